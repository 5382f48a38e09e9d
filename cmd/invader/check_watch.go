package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"invader/packs"
)

// settling lets an editor finish a save of several steps.
const settling = 100 * time.Millisecond

// watchChecks checks now and after every save, until it is stopped.
func watchChecks(stopped context.Context, out io.Writer, pack string, all []string) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for saves: %w", err)
	}
	defer watcher.Close()
	named := slices.DeleteFunc(append([]string{pack}, all...), func(name string) bool { return name == "" })
	due := time.NewTimer(0)
	for {
		select {
		case <-stopped.Done():
			return nil
		case err := <-watcher.Errors:
			fmt.Fprintln(out, "A save may have been missed:", err)
			due.Reset(settling)
		case e := <-watcher.Events:
			if isSave(e, named) {
				due.Reset(settling)
			}
		case now := <-due.C:
			for _, folder := range packs.Folders(named) {
				if err := watcher.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
					fmt.Fprintf(out, "Saves in %q will be missed: %v\n", folder, err)
				}
			}
			if err := check(out, pack, all); err != nil {
				fmt.Fprintln(out, err)
			}
			const waiting = "-- Checked at %s. Save to check again; Ctrl+C stops.\n\n"
			if _, err := fmt.Fprintf(out, waiting, now.Format(time.TimeOnly)); err != nil {
				return err
			}
		}
	}
}

// isSave tells a change to a rule file or a folder from one to an editor's scratch files.
func isSave(e fsnotify.Event, named []string) bool {
	name := filepath.Base(e.Name)
	if slices.ContainsFunc(named, func(path string) bool { return filepath.Base(path) == name }) {
		return true
	}
	if strings.HasPrefix(name, ".") {
		return false
	}
	info, err := os.Stat(e.Name)
	return strings.EqualFold(filepath.Ext(name), ".toml") || err == nil && info.IsDir() && e.Has(fsnotify.Create)
}

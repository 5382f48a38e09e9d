package history

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"invader/internal/textfile"
)

// file is a save that is open for appending, under its lock.
type file struct {
	path string
	lock *flock.Flock
	out  *os.File
	size int64

	dirty  chan struct{} // asks for a sync
	synced chan struct{} // closed when there will be no more
}

var errTooLarge = fmt.Errorf("a save holds at most %d MB", MaxSaveSize>>20)

func unwritable(path string, err error) error {
	fix := "free some space"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		fix = "make its folder"
	case errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		fix = "make it and its folder writable"
	case errors.Is(err, errTooLarge):
		fix = "start a new game from what `show` prints"
	}
	// The cause comes last, after the names of locks and temporary files.
	parts := strings.Split(err.Error(), ": ")
	return textfile.Problem{File: path, What: "cannot be written: " + parts[len(parts)-1], Fix: "nothing was changed; " + fix + " or use another folder, and try again"}
}

// claim locks a save against a second copy of the program.
func claim(path string) (*file, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	got, err := lock.TryLock()
	if err != nil {
		return nil, unwritable(path, err)
	}
	// A copy that was just closing removes the lock's file, and a lock on that keeps nobody out.
	if !got || !isAt(lock, lock.Path()) {
		return nil, errors.Join(textfile.Problem{File: path, What: "this game is open in another copy of invader", Fix: "quit that one first"}, lock.Unlock())
	}
	return &file{path: path, lock: lock}, nil
}

// isAt tells whether an open file is still the one at a path.
func isAt(open interface{ Stat() (fs.FileInfo, error) }, path string) bool {
	held, heldErr := open.Stat()
	named, namedErr := os.Stat(path)
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// replace writes a whole file or leaves the old one.
func replace(path string, text []byte) error {
	if len(text) > MaxSaveSize {
		return unwritable(path, errTooLarge)
	}
	if err := atomic.WriteFile(path, bytes.NewReader(text)); err != nil {
		return unwritable(path, err)
	}
	return nil
}

// open makes text the file's contents in place of old, and readies it for appending.
func (f *file) open(old, text []byte) (err error) {
	if !bytes.Equal(old, text) {
		// Replacing a file would get round its being read-only.
		if probe, err := os.OpenFile(f.path, os.O_WRONLY, 0); err == nil {
			_ = probe.Close() // nothing was written
		} else if !errors.Is(err, fs.ErrNotExist) {
			return unwritable(f.path, err)
		}
		if err := replace(f.path, text); err != nil {
			return err
		}
	}
	out, err := os.OpenFile(f.path, os.O_WRONLY, 0)
	if err != nil {
		return unwritable(f.path, err)
	}
	_ = f.shut() // any earlier file has been deleted
	f.out, f.size, f.dirty, f.synced = out, int64(len(text)), make(chan struct{}, 1), make(chan struct{})
	go f.sync()
	return nil
}

// sync makes writes outlive a power cut. They already outlive a kill, so no key waits for it.
func (f *file) sync() {
	defer close(f.synced)
	for range f.dirty {
		_ = f.out.Sync() // some file systems cannot
	}
}

// append adds lines, or leaves the file as it was.
func (f *file) append(text []byte) error {
	if f.size+int64(len(text)) > MaxSaveSize {
		return unwritable(f.path, errTooLarge)
	}
	if _, err := f.out.WriteAt(text, f.size); err != nil {
		_ = f.out.Truncate(f.size) // if this fails too, the next write covers the torn line
		return unwritable(f.path, err)
	}
	f.size += int64(len(text))
	select {
	case f.dirty <- struct{}{}:
	default:
	}
	return nil
}

// shut stops appending, and keeps the lock.
func (f *file) shut() error {
	if f.out == nil {
		return nil
	}
	close(f.dirty)
	<-f.synced
	return f.out.Close()
}

func (f *file) close() error {
	err := f.shut()
	_ = os.Remove(f.lock.Path()) // Windows refuses, and a lock file left behind does no harm
	return errors.Join(err, f.lock.Unlock())
}

// unusedPath is stem+suffix, or that with a number if it is taken.
func unusedPath(stem, suffix string) string {
	path := stem + suffix
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprint(stem, "-", n, suffix)
	}
}

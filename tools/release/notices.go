package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](md|txt|mit|apache))?$`)

// library is Go or a module, with the folders of it that are compiled in.
type library struct {
	name, root string
	folders    []string
}

// libraries lists Go, and then each module that is in one system's binary.
func libraries(env []string) ([]library, error) {
	const format = `{{if and .Module (not .Module.Main)}}{{.Module}}|{{.Module.Dir}}|{{.Dir}}{{"\n"}}{{end}}`
	toolchain, err := output(env, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	listed, err := output(env, "go", "list", "-deps", "-f", format, "./cmd/invader")
	name, root, _ := strings.Cut(toolchain, "\n")
	all := []library{{name: name, root: root}}
	for _, line := range slices.Sorted(strings.Lines(listed)) {
		fields := strings.Split(strings.TrimSpace(line), "|")
		if fields[0] != all[len(all)-1].name {
			all = append(all, library{name: fields[0], root: fields[1]})
		}
		last := &all[len(all)-1]
		last.folders = append(last.folders, fields[2])
	}
	return all, err
}

// notices is the text of every licence and notice in some libraries. One that has none is an error.
func notices(libraries []library) (text []byte, err error) {
	for _, l := range libraries {
		before := len(text)
		for _, folder := range slices.Compact(slices.Sorted(slices.Values(append(l.folders, l.root)))) {
			entries, err := os.ReadDir(folder)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if !noticeName.MatchString(entry.Name()) {
					continue
				}
				path := filepath.Join(folder, entry.Name())
				notice, err := os.ReadFile(path)
				if err != nil {
					return nil, err
				}
				within := filepath.ToSlash(strings.TrimPrefix(path, l.root+string(filepath.Separator)))
				text = fmt.Appendf(text, "==== %s: %s\n\n%s\n", l.name, within, notice)
			}
		}
		if len(text) == before {
			return nil, fmt.Errorf("%s has no licence file in %s", l.name, l.root)
		}
	}
	return text, nil
}

package main

import (
	"io"
	"os"
	"path/filepath"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"invader/internal/names"
	"invader/internal/textfile"
)

// standardOutput stands for it where a flag takes a file.
const standardOutput = "-"

// printable passes text on without the characters that could steer a terminal, whichever name they came in.
func printable(w io.Writer) io.Writer {
	return transform.NewWriter(w, runes.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && names.Unprintable(r) {
			return utf8.RuneError
		}
		return r
	}))
}

// refuseOthers keeps what the program did not write from being lost.
func refuseOthers(name string, ours func(io.Reader) bool) error {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		old, err := os.Open(name)
		if err != nil {
			return textfile.Unreadable(name, err)
		}
		defer old.Close()
		if !ours(old) {
			return textfile.Problem{
				File: name,
				What: "holds something other than what this command wrote",
				Fix:  "name another file, or remove this one",
			}
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	a, _ = filepath.Abs(a) // with no working folder, neither can be written
	b, _ = filepath.Abs(b)
	return a == b
}

// create opens a file for writing, unless that would lose something that the program did not write.
func create(name string, ours func(io.Reader) bool) (*os.File, error) {
	if err := refuseOthers(name, ours); err != nil {
		return nil, err
	}
	file, err := os.Create(name)
	if err != nil {
		return nil, textfile.Unwritable(name, err)
	}
	return file, nil
}

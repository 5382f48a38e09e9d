package main

import (
	"io"
	"os"

	"invader/internal/textfile"
)

// standardInput stands for it where a command takes a file.
const standardInput = "-"

// openInput opens the file of a name, which may stand for the standard input.
func openInput(name string, standard io.Reader) (io.ReadCloser, error) {
	if name == standardInput {
		return io.NopCloser(standard), nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, textfile.Unreadable(name, err)
	}
	return file, nil
}

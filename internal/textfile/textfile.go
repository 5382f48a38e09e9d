// Package textfile reads the text files that people write, says where they are wrong, and writes files safely.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"invader/internal/names"
)

// Problem is something wrong in a file. Line is 0 if it is the whole file.
type Problem struct {
	File      string
	Line      int
	What, Fix string
}

func (p Problem) Error() string {
	text := p.File
	if p.Line > 0 {
		text += fmt.Sprint(":", p.Line)
	}
	text += ": " + p.What
	if p.Fix != "" {
		text += "; " + p.Fix
	}
	return names.Printable(text)
}

// Problems is all that one run found, a line each.
type Problems []Problem

func (ps Problems) Error() string {
	return strings.Join(names.Each(slices.Values(ps), Problem.Error), "\n")
}

// Decode reads UTF-8, or the UTF-16 that a byte-order mark announces.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Read reads a whole text of at most limit bytes.
func Read(name string, r io.Reader, limit int) (string, error) {
	text, err := io.ReadAll(io.LimitReader(Decode(r), int64(limit)+1))
	switch {
	case err != nil:
		return "", Unreadable(name, err)
	case len(text) > limit:
		return "", Problem{
			File: name, What: fmt.Sprintf("the file is larger than %d MB", limit>>20),
			Fix: "split it, or check that it is the right file",
		}
	}
	return string(text), nil
}

// Unreadable explains why a file could not be opened or read.
func Unreadable(name string, err error) Problem {
	return Problem{File: name, What: "cannot be read: " + cause(err), Fix: "check the path"}
}

// cause is an error's words without the paths that it names.
func cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

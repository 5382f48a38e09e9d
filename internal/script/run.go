package script

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/textfile"
)

// MaxLines is the most lines in one script.
const MaxLines = 200_000

// Printer shows what a command told the player.
type Printer func([]narrate.Entry) error

// Text prints paragraphs to read aloud. The player's own `set` needs no echo.
func Text(w io.Writer) Printer {
	return func(entries []narrate.Entry) error {
		if len(entries) == 1 && entries[0].Event == "set" {
			return nil
		}
		for _, paragraph := range narrate.Aloud(entries) {
			if _, err := fmt.Fprintln(w, paragraph); err != nil {
				return err
			}
		}
		return nil
	}
}

// JSON prints one event a line.
func JSON(w io.Writer) Printer {
	encoder := json.NewEncoder(w)
	return func(entries []narrate.Entry) error {
		for _, e := range entries {
			if err := encoder.Encode(e); err != nil {
				return err
			}
		}
		return nil
	}
}

// LineError is what stopped a script, and where.
type LineError struct {
	File string
	Line int
	Err  error
}

func (e *LineError) Error() string {
	if problems, ok := errors.AsType[textfile.Problems](e.Err); ok {
		return fmt.Sprint(problems, "\n", textfile.Problem{File: e.File, Line: e.Line, What: "the rules do not load", Fix: "mend what is listed above"})
	}
	return textfile.Problem{File: e.File, Line: e.Line, What: e.Err.Error()}.Error()
}

func (e *LineError) Unwrap() error { return e.Err }

// Lines reads a script or a dialogue line by line.
func Lines(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(textfile.Decode(r))
	lines.Buffer(nil, game.MaxLine)
	lines.Split(anyLineEnd)
	return lines
}

// anyLineEnd is bufio.ScanLines, with a bare CR ending a line too.
func anyLineEnd(data []byte, atEOF bool) (int, []byte, error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// Run runs a script up to its first line that fails.
func (s *Session) Run(name string, r io.Reader, show Printer) error {
	lines, n := Lines(r), 1
	for ; lines.Scan(); n++ {
		if n > MaxLines {
			return &LineError{name, n, fmt.Errorf("the script is longer than %d lines; split it", MaxLines)}
		}
		entries, err := s.Exec(lines.Text())
		if err != nil {
			return &LineError{name, n, err}
		}
		if err := show(entries); err != nil {
			return err
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return &LineError{name, n, game.ErrLongLine}
	case err != nil:
		return textfile.Unreadable(name, err)
	}
	return nil
}

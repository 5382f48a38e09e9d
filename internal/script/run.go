package script

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/textfile"
	"invader/rules/event"
)

// MaxLines is the most lines in one script.
const MaxLines = 200_000

// Printer shows what a command told the player.
type Printer func([]narrate.Entry) error

// paragraphs is what a command has to be read aloud. The player's own `set` needs no echo.
func paragraphs(entries []narrate.Entry) []string {
	if len(entries) == 1 && entries[0].Event == event.Corrected {
		return nil
	}
	return narrate.Aloud(entries)
}

// Text prints paragraphs to read aloud.
func Text(w io.Writer) Printer {
	return func(entries []narrate.Entry) error {
		for _, paragraph := range paragraphs(entries) {
			if _, err := fmt.Fprintln(w, paragraph); err != nil {
				return err
			}
		}
		return nil
	}
}

// Silent prints nothing.
func Silent([]narrate.Entry) error { return nil }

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
		return fmt.Sprint(problems, "\n", textfile.Problem{
			File: e.File, Line: e.Line, What: "the rules do not load", Fix: "mend what is listed above",
		})
	}
	return textfile.Problem{File: e.File, Line: e.Line, What: e.Err.Error()}.Error()
}

func (e *LineError) Unwrap() error { return e.Err }

// ScanLines reads lines that end in LF, CRLF or CR. It gives one that is too
// long in part, for notation.Cut to refuse, and passes over the rest of it.
func ScanLines(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, 2*notation.MaxLine)
	afterCR, tooLong := false, false
	lines.Split(func(data []byte, atEOF bool) (used int, line []byte, err error) {
		for line == nil && used < len(data) {
			rest := data[used:]
			switch end := bytes.IndexAny(rest, "\r\n"); {
			case afterCR && rest[0] == '\n':
				used, afterCR = used+1, false
			case end >= 0:
				if !tooLong {
					line = rest[:end]
				}
				used, afterCR, tooLong = used+end+1, rest[end] == '\r', false
			case tooLong:
				used = len(data)
			case atEOF || len(rest) > notation.MaxLine:
				line, used, afterCR, tooLong = rest, len(data), false, true
			default:
				return used, nil, nil
			}
		}
		return used, line, nil
	})
	return lines
}

// Run runs a script up to its first line that fails.
func (s *Session) Run(name string, r io.Reader, show Printer) error {
	lines := ScanLines(textfile.Decode(r))
	for n := 1; lines.Scan(); n++ {
		if n > MaxLines {
			return &LineError{name, n, fmt.Errorf("the script is longer than %d lines; split it", MaxLines)}
		}
		entries, err := s.Exec(lines.Text())
		if err != nil {
			return &LineError{name, n, err}
		}
		if line, _ := notation.Cut(lines.Text()); line.Verb() == "expect" || line.Verb() == "!" {
			s.Checks++
		}
		if err := show(entries); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return textfile.Unreadable(name, err)
	}
	return nil
}

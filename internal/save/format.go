package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"
)

// Version is the save format's. docs/saves.md describes it.
const Version = 2

const formatName = "invader-save"

// A save is JSON lines, each {"sum":"…","link":{…},"body":{…}}. The sum is the
// CRC-32 of the rest of the line. Only the small Links are read on opening. The
// header is written twice, since no step can be read without it.

const (
	sumOpen  = `{"sum":"`
	linkOpen = `","link":`
	bodyOpen = `,"body":`
	sumEnd   = len(sumOpen) + 8

	lineFrame = 100 // about how much a line adds to its body
)

func appendLine(out []byte, l Link, body []byte) []byte {
	head, _ := json.Marshal(l) // plain numbers cannot fail
	start := len(out)
	out = append(append(out, sumOpen+"00000000"+linkOpen...), head...)
	if body != nil {
		out = append(append(out, bodyOpen...), body...)
	}
	out = append(out, '}')
	copy(out[start:], sumOf(out[start+sumEnd:]))
	return append(out, '\n')
}

// sumOf is the start of the line that goes on with rest.
func sumOf(rest []byte) string { return fmt.Sprintf("%s%08x", sumOpen, crc32.ChecksumIEEE(rest)) }

// parseLine reads a line's link, and tells whether the line is whole.
func parseLine(line []byte) (l Link, body []byte, ok bool) {
	line = bytes.TrimSpace(line)
	if len(line) <= sumEnd+len(linkOpen) {
		return l, nil, false
	}
	sum, rest := line[:sumEnd], line[sumEnd:]
	head, body, _ := bytes.Cut(rest[len(linkOpen):len(rest)-1], []byte(bodyOpen))
	err := json.Unmarshal(head, &l)
	return l, body, err == nil && string(sum) == sumOf(rest)
}

// pieces visits a save's lines with their numbers. A sum starts a new one even
// where the line end before it is lost, as no JSON string can hold one.
func pieces(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		number := 0
		for line := range bytes.Lines(text) {
			number++
			for line = bytes.TrimSpace(line); len(line) > 0; {
				end := 1 + bytes.Index(line[1:], []byte(sumOpen))
				if end == 0 {
					end = len(line)
				}
				if !yield(number, line[:end]) {
					return
				}
				line = line[end:]
			}
		}
	}
}

// Text is the whole save.
func (l *Log) Text() ([]byte, error) {
	header, _ := json.Marshal(l.Header) // plain strings cannot fail
	text := appendLine(nil, Link{Format: formatName, Version: Version}, header)
	return encode(append(text, text...), l.Lines)
}

// encode appends the text of some lines.
func encode(out []byte, lines []*Line) ([]byte, error) {
	size := 0
	for _, line := range lines {
		if line.body == nil && line.Compose != nil {
			body, err := line.Compose()
			if err == nil {
				line.body, err = json.Marshal(body)
			}
			if err != nil {
				return nil, err
			}
		}
		size += lineFrame + len(line.body)
	}
	out = slices.Grow(out, size)
	for _, line := range lines {
		out = appendLine(out, line.Link, line.body)
	}
	return out, nil
}

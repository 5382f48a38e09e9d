package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"invader/internal/game"
	"invader/internal/names"
)

// Version is the save format's. docs/saves.md describes it.
const Version = 1

const formatName = "invader-save"

// A save is JSON lines, each {"sum":"…","link":{…},"body":{…}}. The sum is the
// CRC-32 of the rest of the line. Only the small links are read on opening.

// link is a line's place in the history.
type link struct {
	Format  string `json:"format,omitempty"` // on the first line only
	Version int    `json:"version,omitempty"`

	Step   int  `json:"step,omitempty"`
	Parent int  `json:"parent,omitempty"`
	Head   bool `json:"head,omitempty"`
	After  int  `json:"after,omitempty"` // the head that undo goes back to

	At int `json:"at,omitempty"` // an undo or a redo, to this head
}

// record is a line after the first.
type record struct {
	link
	step *step
}

// header is the first line's body.
type header struct {
	game.Recipe
	Opening string      `json:"opening"`
	Files   []game.File `json:"files"`
}

// body is a step's.
type body struct {
	Step
	State game.Record `json:"state"`
}

const (
	sumOpen  = `{"sum":"`
	linkOpen = `","link":`
	bodyOpen = `,"body":`
	sumEnd   = len(sumOpen) + 8
)

func appendLine(out []byte, l link, body []byte) []byte {
	head, _ := json.Marshal(l) // plain numbers cannot fail
	rest := append([]byte(linkOpen), head...)
	if body != nil {
		rest = append(append(rest, bodyOpen...), body...)
	}
	rest = append(rest, '}')
	return fmt.Appendf(out, "%s%08x%s\n", sumOpen, crc32.ChecksumIEEE(rest), rest)
}

// parseLine reads a line's link, and tells whether the line is whole.
func parseLine(line []byte) (l link, body []byte, ok bool) {
	line = bytes.TrimSpace(line)
	if len(line) <= sumEnd+len(linkOpen) {
		return l, nil, false
	}
	sum, rest := line[:sumEnd], line[sumEnd:]
	head, body, _ := bytes.Cut(rest[len(linkOpen):len(rest)-1], []byte(bodyOpen))
	err := json.Unmarshal(head, &l)
	return l, body, err == nil && string(sum) == fmt.Sprintf("%s%08x", sumOpen, crc32.ChecksumIEEE(rest))
}

func (h *History) headerLine() ([]byte, error) {
	g := h.Game
	text, err := json.Marshal(header{g.Rules.Recipe, g.Opening().Text(g), g.Rules.Files})
	return appendLine(nil, link{Format: formatName, Version: Version}, text), err
}

// encode appends the lines of some records.
func (h *History) encode(out []byte, records []record) ([]byte, error) {
	for _, r := range records {
		var text []byte
		if s := r.step; s != nil {
			if err := h.seal(s); err != nil {
				return nil, err
			}
			text = s.body
		}
		out = appendLine(out, r.link, text)
	}
	return out, nil
}

// seal gives a step its saved form.
func (h *History) seal(s *step) error {
	if s.body != nil {
		return nil
	}
	g, err := h.gameAt(s)
	if err != nil {
		return err
	}
	state, err := g.Record()
	if err == nil {
		s.body, err = json.Marshal(body{s.Step, state})
	}
	return err
}

// read fills in a saved step's words.
func (s *step) read() error {
	if s.Exact != "" {
		return nil
	}
	if err := json.Unmarshal(s.body, &s.Step); err != nil {
		return s.unreadable(err)
	}
	// A save is a file like any other: nothing in it may steer the terminal.
	texts := []*string{&s.Typed, &s.Exact}
	for i := range s.Entries {
		e := &s.Entries[i]
		texts = append(texts, &e.Text)
		for j := range e.Why {
			texts = append(texts, &e.Why[j])
		}
	}
	for _, text := range texts {
		*text = names.Printable(*text)
	}
	return nil
}

// restore gives a game a saved step's state.
func (s *step) restore(g *game.Game) error {
	var saved struct {
		State game.Record `json:"state"`
	}
	err := json.Unmarshal(s.body, &saved)
	if err == nil {
		err = g.Restore(&saved.State)
	}
	if err != nil {
		return s.unreadable(err)
	}
	return nil
}

func (s *step) unreadable(err error) error {
	return fmt.Errorf("step %d of the save cannot be read: %w", s.id, err)
}

package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
)

// Version is the save format's. docs/saves.md describes it.
const Version = 1

const formatName = "invader-save"

// A save is JSON lines, each {"sum":"…","link":{…},"body":{…}}. The sum is the
// CRC-32 of the rest of the line. Only the small links are read on opening. The
// header is written twice, since no step can be read without it.

// link is a line's place in the history.
type link struct {
	Format  string `json:"format,omitempty"` // on the header only
	Version int    `json:"version,omitempty"`

	Step   int  `json:"step,omitempty"`
	Parent int  `json:"parent,omitempty"`
	Head   bool `json:"head,omitempty"`
	After  int  `json:"after,omitempty"` // the head that undo goes back to

	At int `json:"at,omitempty"` // an undo or a redo, to this head
}

// record is a line after the header.
type record struct {
	link
	step *step
}

// header is the body of the first two lines.
type header struct {
	game.Recipe
	Opening string      `json:"opening"`
	Files   []game.File `json:"files"`
}

// body is a step's.
type body struct {
	Step
	State notation.Record `json:"state"`
}

const (
	sumOpen  = `{"sum":"`
	linkOpen = `","link":`
	bodyOpen = `,"body":`
	sumEnd   = len(sumOpen) + 8

	lineFrame = 100 // about how much a line adds to its body
)

func appendLine(out []byte, l link, body []byte) []byte {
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
func parseLine(line []byte) (l link, body []byte, ok bool) {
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

// text is the whole save.
func (h *History) text() (text []byte, err error) {
	if g := h.Game; h.header == nil {
		if h.header, err = json.Marshal(header{g.Rules.Recipe, notation.Spell(g, g.Opening()), g.Rules.Files}); err != nil {
			return nil, err
		}
	}
	size := 2 * (len(h.header) + lineFrame)
	for _, r := range h.journal {
		if size += lineFrame; r.step != nil {
			if err := h.seal(r.step); err != nil {
				return nil, err
			}
			size += len(r.step.body)
		}
	}
	text = appendLine(make([]byte, 0, size), link{Format: formatName, Version: Version}, h.header)
	return h.encode(append(text, text...), h.journal)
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
	state, err := notation.RecordOf(g)
	if err == nil {
		s.body, err = json.Marshal(body{s.Step, state})
	}
	if err != nil || s.state != nil {
		return err
	}
	// An old step now needs only its saved form. A long script is sealed in
	// order, so handing the state on spares a replay for each step.
	if h.sealed != nil {
		h.sealed.state = nil
	}
	s.Step, s.state, h.sealed = Step{}, new(g.State()), s
	return nil
}

// read fills in a saved step's words.
func (s *step) read() error {
	if s.Exact != "" {
		return nil
	}
	if err := json.Unmarshal(s.body, &s.Step); err != nil {
		s.Step = Step{}
		return s.unreadable(err)
	}
	// A save is a file like any other: nothing in it may steer the terminal.
	defuse(&s.Typed, &s.Exact)
	for i := range s.Entries {
		e := &s.Entries[i]
		defuse(&e.Text, &e.Source, &e.Side, &e.From, &e.To, &e.Cause)
		e.Inspection = nil
		defuseAll(e.Why, e.Rules, e.Units, e.Candidates)
	}
	return nil
}

func defuse(texts ...*string) {
	for _, text := range texts {
		*text = names.Printable(*text)
	}
}

func defuseAll(lists ...[]string) {
	for _, list := range lists {
		for i := range list {
			defuse(&list[i])
		}
	}
}

// restore gives a game a saved step's state.
func (s *step) restore(g *game.Game) error {
	var saved struct {
		State notation.Record `json:"state"`
	}
	err := json.Unmarshal(s.body, &saved)
	if err == nil {
		err = notation.Restore(g, &saved.State)
	}
	if err != nil {
		return s.unreadable(err)
	}
	return nil
}

func (s *step) unreadable(err error) error {
	return fmt.Errorf("line %d of the save cannot be read: %s", s.line, names.Printable(err.Error()))
}

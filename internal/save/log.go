// Package save is the file that a game is kept in: its format, its lock, its mending and its folder.
// docs/saves.md describes it. It plays no game.
//
// A log is all that a save holds: a header with the rules and the set-up, and then lines. A line
// is a step, or an undo or redo. Its link is its place among the others, and is read on opening;
// a step's body, which is its words and the state after it, is read only when it is wanted.
package save

import (
	"cmp"
	"encoding/json"
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
)

// Log is a game's lines, and the file that they go to once it is kept.
type Log struct {
	Header Header
	Lines  []*Line
	// Notice says what was wrong with the save when it was opened, if anything.
	Notice string

	version int    // of the file that it was read from, until that is written anew
	damaged int    // the number of a line that cannot be read
	path    string // that every line is saved to, if any
	file    *file  // nil while path cannot be used
	rescued string // where the game is kept while another file is at path
}

// Header is what no step can be read without.
type Header struct {
	game.Recipe
	Replay  int         `json:"replay,omitempty"` // how many games with this opening the player had finished before
	Opening string      `json:"opening"`
	Files   []game.File `json:"files"`
}

// Link is a line's place in the log.
type Link struct {
	Format  string `json:"format,omitempty"` // on the header only
	Version int    `json:"version,omitempty"`

	Step   int  `json:"step,omitempty"`
	Parent int  `json:"parent,omitempty"`
	Head   bool `json:"head,omitempty"`
	After  int  `json:"after,omitempty"` // the head that undo goes back to

	At int `json:"at,omitempty"` // an undo or a redo, to this head
}

// Line is a step, an undo or a redo.
type Line struct {
	Link
	Number int // in the file that it was read from
	// Compose gives a new step's body. It is not called unless the game is kept.
	Compose func() (Body, error)
	body    []byte
}

// Words is what was said in a step, by the player and to them.
type Words struct {
	Typed   string          `json:"typed"`
	Exact   string          `json:"exact"` // with nothing left to the seed
	Card    bool            `json:"card,omitempty"`
	Entries []narrate.Entry `json:"entries,omitempty"`
	Marks   []Mark          `json:"marks,omitempty"` // of the rounds that it ended
}

// Mark is how the player stood as a round ended. Round 0 is the set-up.
type Mark struct {
	Round    int         `json:"round"`
	Score    int         `json:"score,omitempty"`
	Income   int         `json:"income,omitempty"` // the points that their areas give in a round
	Held     board.Areas `json:"held,omitempty"`
	Standing int         `json:"standing,omitempty"`
}

// Body is a step's words, and the state after it.
type Body struct {
	Words
	NoBoard bool            `json:"no_board,omitempty"` // the game was being played on the screen alone
	State   notation.Record `json:"state"`
}

// Read decodes a saved step.
func (l *Line) Read() (b Body, err error) {
	if err := json.Unmarshal(l.body, &b); err != nil {
		return Body{}, l.Unreadable(err)
	}
	b.defuse()
	return b, nil
}

// ReadWords decodes only what was said, and passes over the state, which is most of a line.
func (l *Line) ReadWords() (w Words, err error) {
	if err := json.Unmarshal(l.body, &w); err != nil {
		return Words{}, l.Unreadable(err)
	}
	w.defuse()
	return w, nil
}

func (w *Words) defuse() {
	defuse(&w.Typed, &w.Exact)
	for i := range w.Entries {
		e := &w.Entries[i]
		defuse(&e.Text, &e.Source, &e.Side, &e.From, &e.To, &e.Cause)
		defuseAll(e.Why, e.Rules, e.Units, e.Candidates)
		e.Inspection = nil
	}
}

// Unreadable blames an error on the line.
func (l *Line) Unreadable(err error) error {
	return fmt.Errorf("line %d of the save cannot be read: %s", l.Number, names.Printable(err.Error()))
}

// defuse keeps a save's words from steering the terminal.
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

// Append adds lines to the log, and to its file if it has one. If it fails, nothing has changed.
func (l *Log) Append(lines ...*Line) error {
	if l.path != "" {
		text, err := encode(nil, lines)
		if err == nil && (l.version < Version || !l.file.intact()) {
			err = l.rewrite()
		}
		if err == nil {
			err = l.file.append(text)
		}
		if err != nil {
			return err
		}
	}
	l.Lines = append(l.Lines, lines...)
	return nil
}

// Path is the file that the game is saved in, or "".
func (l *Log) Path() string { return cmp.Or(l.rescued, l.path) }

// Package history is a game with its past: do, undo and redo, second thoughts, and the script that retells it.
//
// A step is one command that was carried out. Steps form a tree: each has the parent that it was
// applied to. The heads are the steps that undo and redo move between. The two differ only after
// a second thought (a slip, a reroll or an override), which replays some steps and is undone as one.
// Every step, undo and redo is a line of the log, which package save keeps in a file.
package history

import (
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/save"
	"invader/rules"
	"invader/rules/event"
)

// History is a game and every step that it has taken.
type History struct {
	Game *game.Game
	*save.Log
	NoBoard bool // the game is played on the screen alone; each step saves this, and the newest counts

	heads    heads
	steps    int
	recent   []*step // the last steps, which keep their State
	composed *step   // an old step that keeps its State while the next is saved
	narrator *narrate.Narrator
	marker   marker
}

// Step is what was said in a step.
type Step = save.Words

type step struct {
	Step
	given, exact game.Command // as the player gave it, and with nothing left to the seed

	id     int
	depth  int // how many steps were played here to reach it
	parent *step
	state  *game.State // dropped from most old steps
	saved  *save.Line  // if it came from a file; its words and commands are read when they are wanted
}

// One step in so many keeps its State for good, which bounds both memory and replay.
const keepEvery = 64

func newHistory(r *game.Rules) *History {
	h := &History{Game: game.New(r), Log: &save.Log{}, heads: heads{at: nowhere}}
	h.Game.Recording = true
	h.narrator = narrate.New(h.Game)
	h.Game.Listen(h.narrator)
	h.marker.game = h.Game
	h.Game.Engine.Ears.Add(&h.marker)
	return h
}

// Start begins a game with a `new` command. It is not saved until Keep or KeepNew.
func Start(r *game.Rules, c game.Command) (*History, []narrate.Entry, error) {
	h := newHistory(r)
	entries, err := h.Do(c)
	if err == nil {
		h.Header = save.Header{Recipe: r.Recipe, Opening: notation.Spell(h.Game, h.Game.Opening()), Files: r.Files}
	}
	return h, entries, err
}

// Do carries out a command and saves it. One that fails, or cannot be saved, changes nothing.
func (h *History) Do(c game.Command) ([]narrate.Entry, error) {
	before := h.Game.State()
	s, told, err := h.play(h.head(), c)
	if err == nil {
		err = h.commit(s)
	}
	if err != nil {
		h.Game.Restore(&before)
		return nil, err
	}
	return told, nil
}

func (h *History) head() *step {
	if h.heads.at == nowhere {
		return nil
	}
	return h.heads.here().step
}

func refuse(what, fix string) error { return &rules.Refusal{What: what, Fix: fix} }

var errSecondStart = refuse("a game has one `new`, at its start", "give `new` on a line of its own")

var errTooMuchLuck = refuse("that command rolls, picks and draws more than one line of a save holds",
	"play fewer cards at a time, or make the rule do less")

func starts(c game.Command) bool {
	_, is := c.Move.(*game.Start)
	return is
}

// play applies a command to the game, which must stand at parent, and gives its step and all that it told.
func (h *History) play(parent *step, c game.Command) (*step, []narrate.Entry, error) {
	g := h.Game
	if starts(c) != (parent == nil) {
		return nil, nil, errSecondStart
	}
	played, warning := g.Played, h.warning(c.Move)
	err := g.Apply(c)
	entries, marks := h.narrator.Take(), h.marker.take()
	if err != nil {
		return nil, nil, err
	}
	set, isSet := c.Move.(*notation.Set)
	if isSet {
		entries = append(entries, h.narrator.Noted(set.Fact))
	}
	if warning != "" && len(entries) > 0 {
		entries[0].Text += " " + warning
	}
	if parent == nil {
		for _, note := range g.Rules.Notes {
			entries = append(entries, narrate.Entry{Event: event.Remark, Role: narrate.Note, Text: note})
		}
	}
	c.Luck.OwnDice, c.Luck.OwnCards = false, false // they have been rolled and drawn
	s := &step{given: c, exact: g.Exact(c), parent: parent, state: new(g.State())}
	s.Typed, s.Exact = notation.Spell(g, c), notation.Spell(g, s.exact)
	if len(s.Exact) > notation.MaxLine { // the seed gives the same luck again, so it need not be spelt out
		s.exact.Luck = c.Luck
		s.Exact = notation.Spell(g, s.exact)
	}
	if len(s.Exact) > notation.MaxLine {
		return nil, nil, errTooMuchLuck
	}
	s.Card, s.Entries = g.Played > played && !isSet, slices.Clone(entries)
	s.Marks = marks
	for i := range s.Entries {
		s.Entries[i].Inspection = nil // it is large, and can be made from the state
	}
	return s, entries, nil
}

// warning is what speaks against a move that the player is free to report all the same.
func (h *History) warning(m rules.Move) string {
	v := narrate.VoiceOf(h.Game)
	switch m := m.(type) {
	case *rules.Attack:
		return v.Barred(m.Area)
	case *notation.Set:
		if f, ok := m.Fact.(*notation.AreaFact); ok && f.Side == board.Player {
			return v.Barred(f.Area)
		}
	}
	return ""
}

// commit saves a run of new steps, and makes the last one the head.
func (h *History) commit(steps ...*step) error {
	var lines []*save.Line
	for i, s := range steps {
		s.id = h.steps + i + 1
		link := save.Link{Step: s.id, Head: i == len(steps)-1}
		if s.parent != nil {
			link.Parent, s.depth = s.parent.id, s.parent.depth+1
			if link.Head {
				link.After = h.head().id
			}
		}
		lines = append(lines, &save.Line{Link: link, Compose: func() (save.Body, error) { return h.compose(s) }})
	}
	if err := h.Append(lines...); err != nil {
		return err
	}
	h.steps += len(steps)
	h.heads.add(steps[len(steps)-1])
	h.recent = append(h.recent, steps...)
	for ; len(h.recent) > keepEvery; h.recent = h.recent[1:] {
		if old := h.recent[0]; old.depth%keepEvery != 0 {
			old.state = nil
		}
	}
	return nil
}

// gameAt is a separate game as it stood after a step. A step whose state was
// dropped, or whose saved state is refused, is played again from an earlier one.
func (h *History) gameAt(s *step) (*game.Game, error) {
	g := h.Game.Fork()
	var replay []*step
	for ; s.state == nil; s = s.parent {
		if s.saved != nil {
			err := s.restore(g)
			if err == nil {
				break
			}
			if s.parent == nil {
				return nil, err
			}
		}
		replay = append(replay, s)
	}
	if s.state != nil {
		g.Restore(s.state)
	}
	for _, s := range slices.Backward(replay) {
		err := s.parse(g)
		if err == nil {
			err = g.Apply(s.exact)
		}
		if err != nil {
			return nil, err
		}
	}
	return g, nil
}

// Steps visits the steps that led to the position, the latest first. It stops
// early at a step that a damaged save has lost.
func (h *History) Steps(yield func(Step) bool) {
	for s := h.head(); s != nil && s.read() == nil && yield(s.Step); s = s.parent {
	}
}

// Scratch is a copy to try things on. It saves nothing.
func (h *History) Scratch() *History {
	scratch := newHistory(h.Game.Rules)
	scratch.Header, scratch.Game.Setup, scratch.Game.Dealing = h.Header, h.Game.Setup, h.Game.Dealing
	scratch.Game.Restore(new(h.Game.State()))
	scratch.heads, scratch.steps = heads{slices.Clone(h.heads.all), h.heads.at}, h.steps
	return scratch
}

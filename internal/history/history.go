// Package history is a game with its past: undo and redo, second thoughts, and the save file.
package history

import (
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
)

// History is a game and every step that it has taken.
//
// Steps form a tree: each has the parent that it was applied to. The heads are
// the steps that undo and redo move between. The two differ only after a second
// thought, which replays some steps and is undone as one.
type History struct {
	Game *game.Game
	// Notice says what was wrong with the save when it was opened, if anything.
	Notice string

	header   []byte // the first line's body, once it is known
	heads    heads
	steps    int
	journal  []record
	recent   []*step // the last steps, which keep their State
	sealed   *step   // an old step that keeps its State while the next is sealed
	narrator *narrate.Narrator

	path    string // that every step is saved to, if any
	file    *file  // nil while path cannot be used
	rescued string // where the game is kept while another file is at path
}

// Step is one command that was carried out.
type Step struct {
	Typed   string          `json:"typed"`
	Exact   string          `json:"exact"` // with nothing left to the seed
	Card    bool            `json:"card,omitempty"`
	Entries []narrate.Entry `json:"entries,omitempty"`
}

type step struct {
	Step
	id      int
	depth   int // how many steps were played here to reach it
	line    int // in the save that it was read from
	parent  *step
	state   *game.State  // dropped from most old steps
	command game.Command // to find the state again, if it was played here
	body    []byte       // or else the saved form, not yet read
}

// One step in so many keeps its State for good, which bounds both memory and replay.
const keepEvery = 64

func newHistory(r *game.Rules) *History {
	h := &History{Game: game.New(r), heads: heads{at: nowhere}}
	h.Game.Recording = true
	h.narrator = narrate.New(h.Game)
	h.Game.Listen(h.narrator)
	return h
}

// Start begins a game with a `new` command. It is not saved until Keep or KeepNew.
func Start(r *game.Rules, c game.Command) (*History, []narrate.Entry, error) {
	h := newHistory(r)
	entries, err := h.Do(c)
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

var errSecondStart = &rules.Refusal{What: "a game has one `new`, at its start", Fix: "give `new` on a line of its own"}

// play applies a command to the game, which must stand at parent, and gives its step and all that it told.
func (h *History) play(parent *step, c game.Command) (*step, []narrate.Entry, error) {
	g := h.Game
	if _, starts := c.Move.(*game.Start); starts != (parent == nil) {
		return nil, nil, errSecondStart
	}
	played, warning := g.Played, h.warning(c.Move)
	err := g.Apply(c)
	entries := h.narrator.Take()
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
	state, card := g.State(), g.Played > played && !isSet
	return &step{
		Step:   Step{Typed: notation.Spell(g, c), Exact: notation.Spell(g, g.Exact(c)), Card: card, Entries: remembered(entries)},
		parent: parent, state: &state, command: c,
	}, entries, nil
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

// remembered is entries without their inspections, which are large and can be made from the state.
func remembered(entries []narrate.Entry) []narrate.Entry {
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].Inspection = nil
	}
	return entries
}

// commit saves a run of new steps, and makes the last one the head.
func (h *History) commit(steps ...*step) error {
	records := make([]record, len(steps))
	for i, s := range steps {
		s.id = h.steps + i + 1
		records[i] = record{link{Step: s.id}, s}
		if s.parent != nil {
			records[i].Parent, s.depth = s.parent.id, s.parent.depth+1
		}
	}
	last := &records[len(records)-1]
	last.Head = true
	if after := h.head(); after != nil {
		last.After = after.id
	}
	if err := h.write(records); err != nil {
		return err
	}
	h.steps += len(steps)
	h.heads.add(last.step)
	for h.recent = append(h.recent, steps...); len(h.recent) > keepEvery; h.recent = h.recent[1:] {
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
		if s.body != nil {
			if err := s.restore(g); err == nil {
				break
			} else if s.parent == nil {
				return nil, err
			}
		}
		replay = append(replay, s)
	}
	if s.state != nil {
		g.Restore(s.state)
	}
	for _, s := range slices.Backward(replay) {
		if err := s.playAgain(g); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (s *step) playAgain(g *game.Game) error {
	if s.command.Move != nil {
		return g.Apply(s.command)
	}
	if err := s.read(); err != nil {
		return err
	}
	c, err := notation.ParseText(g, s.Exact)
	if _, starts := c.Move.(*game.Start); starts {
		err = errSecondStart
	}
	if err == nil {
		err = g.Apply(c)
	}
	if err != nil {
		return s.unreadable(err)
	}
	return nil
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
	scratch.Game.Setup = h.Game.Setup
	scratch.Game.Restore(new(h.Game.State()))
	scratch.heads, scratch.steps = heads{slices.Clone(h.heads.all), h.heads.at}, h.steps
	return scratch
}

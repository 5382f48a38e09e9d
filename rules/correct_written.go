package rules

import (
	"invader/internal/board"
	"invader/rules/lang"
)

// SetCounter corrects a counter.
type SetCounter struct {
	Counter *lang.Counter
	Owners  [2]lang.Value
	Value   int
}

// Apply implements Move.
func (m SetCounter) Apply(e *Engine) error {
	c, cell := m.Counter, e.Program.Cell(m.Counter, m.Owners)
	switch value := lang.Value(m.Value); {
	case c.Option:
		return e.Words.Refuse("%s was chosen at set-up; start anew with option=%[1]s:VALUE", c.ID)
	case cell < 0:
		return e.Words.Refuse("only {a invader} has %s; name one", c.ID)
	case value < c.Min || value > c.Max:
		return e.Words.Refuse("%s cannot be %d; use %d to %d", c.ID, value, c.Min, c.Max)
	}
	return e.Correct(func() error {
		store := e.Store()
		store[cell] = int16(m.Value)
		e.Kept = e.Program.Keep(store, e.Kept)
		return nil
	})
}

// SetPile corrects what lies in one of a deck's piles.
type SetPile struct {
	Deck   *lang.Deck
	Pile   lang.Pile
	Layers []lang.Set // from the top down
	Seen   lang.Set   // see lang.Deck.Seen
}

// Apply implements Move.
func (m *SetPile) Apply(e *Engine) error {
	return e.Correct(func() error {
		store := e.Store()
		m.Deck.Stack(store, m.Pile, m.Layers, m.Seen)
		e.Kept = e.Program.Keep(store, e.Kept)
		return nil
	})
}

// Correct makes a correction, and refuses one that would mislead the rule that waits for an answer.
// After a refusal the position is to be put back.
func (e *Engine) Correct(change func() error) error {
	if !e.Turn.Rest.Asking() {
		return change()
	}
	if err := change(); err != nil || !e.Turn.Rest.Asking() {
		return err
	}
	if !e.Machine().StillAsks() {
		return e.Words.Refuse("that would change what the waiting question is about; " +
			"answer it first, or `undo` to before it")
	}
	return nil
}

// Members is all of a type that a script can name in this game.
func (e *Engine) Members(of lang.Type) (all lang.Set) {
	if own := e.Program.Members(of); own != nil {
		return board.FirstN[uint8](len(own))
	}
	switch of {
	case lang.Side:
		return lang.Set(e.Sides | board.Only(board.Player))
	case lang.Unit, lang.Resource, lang.Reason:
		for v := range uint8(lang.MaxMembers) {
			all.Put(v, e.MemberID(of, lang.Value(v)) != "")
		}
		return all
	}
	return (*host)(e).All(of, 0)
}

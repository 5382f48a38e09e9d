// Package lang holds compiled rules and runs them.
//
// A Program is a checked tree of Steps and Exprs, and never changes. A Machine runs it against
// a Host, which owns the board and all luck, and lends the language its Words and Verbs.
//
// Every value is one integer: a number, a truth, a member's id, or a set as a mask. Each
// running rule has a row of slots for its members, named values and what its loops have
// left. So a run that stops, at a question or at a verb that must wait, is just a step and a
// row for each unfinished rule: a Paused. That and the Store, which holds counters and cards,
// are all the state there is. Both are flat and comparable.
//
// A run allocates nothing, and works out no explanation, unless the Machine has a listener.
package lang

import (
	"invader/dice"
	"invader/internal/board"
)

// Value is a number, a truth (0 or 1), a member, a Set, or a place in Program.Lists.
type Value int64

// None is the member that is not there, such as a faction that is not seated.
const None Value = -1

// Set is some members, or one page of them.
type Set = board.Set[uint8]

// Type is what a Value means.
type Type uint8

// The types. A pack's own sets and decks follow FirstOwn.
const (
	Number Type = iota
	Truth
	Side     // a board.Side
	Area     // a board.Area
	Planet   // a board.Planet
	Path     // a board.Path
	Figure   // a unit on the table; see FigureOf
	Unit     // a kind of unit
	Resource // a board.Resource
	Building // one side's; the host numbers them
	Place    // a board.Place; an area or a path will do for one
	Reason   // why nothing happens
	FirstOwn

	SetOf  Type = 1 << 6 // added to a member's type
	ListOf Type = 1 << 7 // likewise; a list has an order, and may repeat itself
)

// Member is the type of a set's or a list's members.
func (t Type) Member() Type { return t &^ (SetOf | ListOf) }

// IsMember tells whether a value of the type names one thing, and so may be None.
func (t Type) IsMember() bool { return t > Truth && t < SetOf }

// Pages is how many masks a set of the type takes.
func (t Type) Pages() int {
	if t.Member() == Figure {
		return FigurePages
	}
	return 1
}

// zero is what a property of None is.
func (t Type) zero() Value {
	if t.IsMember() {
		return None
	}
	return 0
}

// Host is the game, as rules see it.
type Host interface {
	// All is a page of the invaders, planets, paths or figures in play, or of the board's areas.
	All(t Type, page int) Set
	// Named is the member in play that has the i-th of Vocabulary.Names[t], or None. Self may be Nobody.
	// It is not asked for units or reasons, which count from 1.
	Named(t Type, i int, self board.Side) Value
	// Name is what to call a member of one of the host's types, or "" if there is no such member.
	Name(t Type, v Value) string
	// Kind is what a figure on the table is.
	Kind(figure Value) board.Unit
	// Neighbours is the areas next to one of the board's. A linked map never asks.
	Neighbours(a board.Area) board.Areas

	// Roll throws dice for a step, which is nil outside one.
	Roll(s *Step, d dice.Dice) int
	// Pick returns one of the candidates, of which there is at least one; or None, and the step does nothing.
	Pick(c *Choice) Value
	// Draw returns one of the cards that could be on top of a deck.
	Draw(d *Deck, cards Set) Value
	// Begin is told that a step calls one of the host's own orders.
	Begin(task int, self board.Side)
}

// Choice is a pick to be made. It is valid only during the call.
type Choice struct {
	Step    *Step
	Type    Type
	Self    Value   // or None
	Among   []Value // in board or file order; may be left empty if Set has them
	Weights []int   // above 0, one for each candidate; empty for an even pick
	Set     Set     // the candidates, unless they are figures
}

// Vocabulary is what a host adds to the language.
type Vocabulary struct {
	Words []Word
	Verbs []Verb
	Names map[Type][]string // folded
}

// Word is a value that the host works out: round, level(BUILDING), or a property such as holder.
// Properties of different types may share a name.
type Word struct {
	Name     string
	Property bool   // of its only argument
	Self     bool   // the innermost side goes before the written arguments
	Anyone   bool   // with Self: where there is no side, Nobody will do
	Args     []Type // at most three, counting Self; not counting it here
	Result   Type
	Phrase   string // for sentences, with {1}, {2} and {3} for what Get is given
	// Get is never given None. What follows its arguments means nothing.
	Get Getter
	// Having, if a property has it, is those of some members for which Get gives v. It makes `where` mask algebra.
	Having func(h Host, among Set, v Value) Set
}

// Getter gives a word's value for its arguments.
type Getter func(h Host, a, b, c Value) Value

// Doer carries out a verb. It is never given None, and what follows its arguments means nothing.
// If it waits, the run stops, and Resume goes on after it.
type Doer func(h Host, s *Step, a, b, c Value) (wait bool)

// Verb is an effect that the host carries out, such as `place UNIT,… at PLACE`.
type Verb struct {
	Name   string
	Self   bool     // self goes before the written arguments
	Args   []Type   // at most three, counting Self; not counting it here
	Links  []string // the word written before each argument, or ""; may be short
	Phrase string   // as a Word's
	Aside  bool     // it never waits, and is safe in the middle of a move
	Do     Doer
	// Calls stands in place of Do, for a verb with Self and no Args. It gives the row that it has rolled,
	// to carry out for self, or nil.
	Calls func(h Host, s *Step, self Value) *Rule
}

// Package event is what the rules tell and ask. They tell a Listener of each event, which
// cites its numbered rule, and they ask a Decider for each card, roll, pick and choice.
package event

import (
	"invader/internal/board"
	"invader/rules/combat"
)

// Event is one thing that a rule did. Its Kind says which fields it fills.
type Event struct {
	Kind       Kind
	Rule       Rule
	Also       Rules
	Side       board.Side
	From, To   board.Place
	Unit, Into board.Unit
	Units      board.Force

	Task      board.Task
	Topic     Topic
	Building  board.Building
	Extra     bool // no building made the unit
	Fate      combat.Fate
	Hindrance Hindrance
	Ending    Ending
	Mission   Mission
	Result    Result
	Report    Report
	Faction   board.Faction
	Resource  board.Resource
	Item      uint8 // a module, a technology or an event card, by its place in the book

	Card     int16 // its place in the deck, or NotInDeck
	Total    int16
	Skirmish int16
	Points   int16
	Funds    int16
	Proposal int16 // its place in the plan, or NotInPlan
	Areas    board.Areas
	Options  Options
}

// The Card that was stated and not drawn, and the Proposal of an answer that was left to chance.
const NotInDeck, NotInPlan = -1, -1

// Hindrance is why nothing happened.
type Hindrance uint8

// The hindrances.
const (
	Unhindered Hindrance = iota
	NoBaseSite
	Besieged
	NoFigure
	NoRoom
	LinesFull
	EmptyLine
	NoMarchers
	NoTarget
	AllyThere
	Waiting
	AllResearched
	NothingToDeplete
)

// Names spells each Hindrance as JSON does.
func (Hindrance) Names() []string {
	return []string{
		"", "no-base-site", "besieged", "no-figure", "no-room", "lines-full", "empty-line", "no-marchers",
		"no-target", "ally-there", "waiting", "all-researched", "nothing-to-deplete",
	}
}

func (h Hindrance) String() string { return h.Names()[h] }

// Ending is how a game has ended.
type Ending uint8

// The endings.
const (
	NotOver Ending = iota
	EnoughPoints
	TooFewPoints
	WipedOut
	Starved
	WrittenWin // by one of the pack's own endings
	WrittenLoss
	Undecided // the last round came, in a game with no points
)

// Names spells each Ending as JSON does.
func (Ending) Names() []string {
	return []string{"", "enough-points", "too-few-points", "wiped-out", "starved", "won", "lost", "undecided"}
}

func (e Ending) String() string { return e.Names()[e] }

// Won tells whether it is the player's win.
func (e Ending) Won() bool { return e == EnoughPoints || e == WrittenWin }

// Package rules carries out the rulebook on a position: set-up, the three
// orders, battles, rounds and victory. It asks a Decider for every roll and
// choice, and tells a Listener what it did.
package rules

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/paths"
	"invader/research"
	"invader/rules/combat"
	"invader/rules/event"
)

// Book is a checked rule set: a pack with its overlays.
type Book struct {
	Name, About string
	Words       *Words
	factions.Catalogue
	Research     []research.Table // by faction
	ResearchDice dice.Dice        // of a faction that has none of its own
	Combat       combat.Tables
	Tiles        []paths.Tile
	Deal         paths.Deal
	Resources    []Resource
	Deck         Deck
	Credits      Credits
	Economy      Economy
	HQ           *Headquarters // nil without that overlay

	Invaders       int // the most that are seated unless the player names them
	Colours        int // of each faction's figures in the box
	InvaderColours int
	Target         int // points to win
	Overrun        int // attackers beyond an area's limit
	EndCards       int
	OrdersPerRound int
	UsualRounds    int
	ActiveBuilds   bool // only the active path makes a production
	TwoStep        bool // an area is partly depleted first
	Shields        bool
	ShieldAid      combat.Hand // what the shield adds to the player's cards at their bases (P13)
	ResourceCards  bool        // P10 is in force
}

// Resource is something that areas yield. The first one scores.
type Resource struct {
	factions.Name
	One    string // its name after "1", if that differs
	Symbol string
}

// Deck is the action deck.
type Deck struct {
	Cards     []ActionCard
	Letters   int
	Orders    int // the most on one card
	Buildings int // how many building letters a card bears
	Choices   int // among how many buildings
}

// ActionCard is a card with its name.
type ActionCard struct {
	board.Card
	ID     string
	Source board.Source
}

// Credits says whose the rules are, and what the player does outside them.
type Credits struct {
	Whose    [4]string // by Source
	Rules    [event.RuleCount]Credit
	Settings map[Setting]board.Source // whose each value is, where the pack tells
	SetUp    []string                 // the player's own set-up steps
	Round    string                   // the reminder that opens a round
	Regroup  []string                 // the player's own regroup steps
	BaseLost string                   // the reminder after the player loses a base
	Crossing string                   // what a retreat over a route needs
	EndCard  string
	Notice   string
}

// Credit is a rule's source, with a note on any part that has another.
type Credit struct {
	Source board.Source
	Note   string
}

// Economy is the player's side in brief, for the simulated player.
type Economy struct {
	Income        board.Cost
	BaseCost      board.Cost
	UnitsPerBuild int
	Colour        string
	Emblem        string
}

// InForce is the rules that this book gives any work to, commanders aside.
func (b *Book) InForce() event.Rules {
	last := event.D1
	if b.HQ != nil {
		last = event.RuleCount
	}
	used := also(event.A7, b.Shields) | also(event.P13, b.Shields) | also(event.P10, b.ResourceCards)
	for i := range b.Factions {
		f := &b.Factions[i]
		used |= also(event.B5, f.EarlyMorphs != nil) | also(event.B6, f.Fusions != nil) | also(event.B7, f.LateMorphs != nil)
	}
	const optional = 1<<event.NoRule | 1<<event.A7 | 1<<event.B5 | 1<<event.B6 | 1<<event.B7 | 1<<event.P10 | 1<<event.P13
	return board.FirstN[event.Rule](int(last))&^optional | used
}

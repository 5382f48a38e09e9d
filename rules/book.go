// Package rules carries out the rulebook on a position: set-up, the three
// orders, battles, rounds and victory. It asks a Decider for every roll and
// choice, and tells a Listener what it did.
package rules

import (
	"cmp"
	"slices"

	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/paths"
	"invader/research"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/lang"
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
	Economy      Economy
	Kits         []*Kit // by faction
	Clock        Clock
	Fixed        Setup // the galaxy, home and last round, as far as the rules name them
	Written

	Invaders       int // the most that are seated unless the player names them
	Colours        int // of each faction's figures in the box
	InvaderColours int
	Target         int // points to win; 0 where only the pack's own endings decide
	Overrun        int // attackers beyond an area's limit
	EndCards       int
	OrdersPerRound int
	UsualRounds    int
	Shields        bool
	ShieldAid      combat.Hand // what the shield adds to the player's cards at their bases (P13)
	ResourceCards  bool        // P10 is in force

	Credits Credits
}

// Resource is something that areas yield. The first one scores.
type Resource struct {
	factions.Name
	One    string // its name after "1", if that differs
	Symbol string
}

// Count writes "1 mineral" or "3 minerals".
func (r *Resource) Count(n int) string { return names.Count(n, cmp.Or(r.One, r.Title), r.Title) }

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
	Do     *lang.Rule // after its orders; or nil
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
	EndStep  int // the one of Regroup that has End cards played, or -1
	Notice   string
}

// Credit is a rule's source, with a note on any part that has another.
type Credit struct {
	Source board.Source
	Note   string
	Parts  string // those that have another source
}

// InForce tells whether this book gives a rule any work. Commanders and headquarters are not its own.
func (b *Book) InForce(rule event.Rule) bool {
	anyFaction := func(has func(factions.Faction) bool) bool { return slices.ContainsFunc(b.Factions, has) }
	if !b.HasBoard() {
		return false
	}
	switch rule {
	case event.T5, event.T6:
		return b.Target > 0
	case event.A7, event.P13:
		return b.Shields
	case event.P10:
		return b.ResourceCards
	case event.P2, event.P3, event.P5, event.P7, event.P9:
		return b.Economy.ByWorkers
	case event.B5:
		return anyFaction(func(f factions.Faction) bool { return f.EarlyMorphs != nil })
	case event.B6:
		return anyFaction(func(f factions.Faction) bool { return f.Fusions != nil })
	case event.B7:
		return anyFaction(func(f factions.Faction) bool { return f.LateMorphs != nil })
	}
	return rule > event.NoRule && rule < event.D1
}

// HasBoard tells whether the pack has factions and planets. One without has only its written rules.
func (b *Book) HasBoard() bool { return len(b.Factions) > 0 }

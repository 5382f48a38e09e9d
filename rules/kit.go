package rules

import (
	"cmp"

	"invader/factions"
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/lang"
)

// The limits on the player's side, which keep it one flat value.
const (
	MaxCards   = 64 // of one faction's, and of events
	MaxModules = 8
	MaxPlanned = 20 // orders in a round
	MaxParts   = 4  // units that make another
	MaxWorkers = 99
)

// Ids of the player's side, each a place in a list of the book's.
type (
	// Card is a combat card, or an event card.
	Card uint8
	// Cards is a pile of them, which has no order.
	Cards = board.Set[Card]
	// ModuleID is a module of the player's faction.
	ModuleID uint8
	// TechnologyID is a technology of the player's faction.
	TechnologyID uint8
)

// Economy is the numbers of the player's side.
type Economy struct {
	Income        board.Cost // banked each round, or else the permanent cards (P4)
	BaseCost      board.Cost
	UnitsPerBuild int
	Colour        string
	Emblem        string

	ByWorkers              bool   // the pack has P1 to P14, for each faction with a Kit
	Fallback               string // why no faction has one after all, if an overlay is the cause
	Workers, Transports    Piece
	MostBases              int
	PlainOrders            int // of each kind
	GoldOrders             int
	ResearchCards          int
	GoldUnits, GoldSavings int // more units in a gold build, and resources less
	GoldCards, GoldAttack  int // more in a gold move's battle
}

// Piece is something of the player's that has a price, and a limit in the box.
type Piece struct {
	Cost board.Cost
	Most int
}

// Kit is what the player of one faction has beside figures and buildings.
type Kit struct {
	Cards            []combat.Card
	Starting         Cards // the rest come with technologies
	Standard         Cards // the rest are reinforcements
	Technologies     []Technology
	Modules          []Module
	ModuleSpaces     int
	HandLimit        int
	Draws            [2]int // as a battle opens, by the camp that attacks
	Refill           int    // drawn after placing cards
	UnitsPerBuilding int    // takes the place of UnitsPerBuild, unless it is 0
	MovesBase        bool
}

// Module is an addition to the player's bases.
type Module struct {
	factions.Name
	Piece
	Units      int // added to the build limit
	GoldOrders int
	Shield     bool
	Source     board.Source
}

// Technology is what a research order buys (P9).
type Technology struct {
	factions.Name
	Cost    board.Cost
	Cards   Cards
	Recipes []Recipe
	Source  board.Source
}

// Recipe makes a unit of others (P7).
type Recipe struct {
	Unit  board.Unit
	Parts board.Force
}

// Clock is the event deck (P14).
type Clock struct {
	Cards  []EventCard
	Stages []EventStage // from the top
	Ends   Cards
	Size   int
}

// EventStage is a layer of the event deck: so many of some cards.
type EventStage struct {
	Cards Cards
	Dealt int
}

// EventCard is a card of the event deck.
type EventCard struct {
	factions.Name
	Text   string
	Do     *lang.Rule // or nil
	Source board.Source
}

// Kit is that of the player's faction; nil if it has only the banked economy.
func (t Table) Kit() *Kit { return t.Kits[t.Seats[board.Player].Faction] }

// WhyBanked says why a faction has the banked economy in a pack that is made for the other; "" if that is not so.
func (b *Book) WhyBanked(f board.Faction) string {
	if !b.Economy.ByWorkers || b.Kits[f] != nil {
		return ""
	}
	why := cmp.Or(b.Economy.Fallback, b.Factions[f].Title+" has no combat deck")
	return "The simple banked economy serves in place of P1 to P14, because " + why + "."
}

// CombatCardID spells one of the player's combat cards. Copies share an id.
func (t Table) CombatCardID(c Card) string { return t.Kit().Cards[c].ID }

// EventID spells an event card. Copies share an id.
func (b *Book) EventID(c Card) string { return b.Clock.Cards[c].ID }

// FindCard is the first card of a pile that has an id.
func FindCard(pile Cards, id func(Card) string, wanted string) (Card, bool) {
	for c := range pile.All() {
		if id(c) == wanted {
			return c, true
		}
	}
	return 0, false
}

// Recipe finds how the player makes a unit of others, and the technology that it needs; nil if there is no way.
func (k *Kit) Recipe(u board.Unit) (*Recipe, TechnologyID) {
	for id := range k.Technologies {
		for i := range k.Technologies[id].Recipes {
			if recipe := &k.Technologies[id].Recipes[i]; recipe.Unit == u {
				return recipe, TechnologyID(id)
			}
		}
	}
	return nil, 0
}

package rules

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/paths"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/lang"
)

// Position is everything on the table, as one flat value.
type Position struct {
	Seats [board.MaxSides]Seat
	Sides board.Set[board.Side] // the invaders
	Cards board.Areas           // whose resource cards the player holds (P10)
	Army  Army
	Purse Purse
	Order Order
	Own   Own

	Score     int
	Round     int
	LastRound int // the game ends by itself at this round's regroup; 0 for never
	Ends      int // End cards played
	Played    int // action cards in the whole game
	Dealt     int // action cards this round
	Undrawn   dice.Deck
	Shield    bool
	Ordered   bool // the player is known to have given their order for the coming card
	Ending    event.Ending
	EndedBy   uint16    // which of the program's endings, if it is a written one
	Kept      lang.Kept // counters, options and the cards of the pack's own decks

	Turn   Turn
	Battle Battle

	paths.Board
}

// Seat is a side's faction and what it has off the board.
type Seat struct {
	Faction   board.Faction
	Active    board.Path
	Commanded bool // an agent sits there, and not a person or the book
	factions.Stock
	Bonus [lang.NumStats]int8 // what the modifiers add just now
}

// Battle is the open battle. The invader's team is in the order sent, or dearest
// first when it defends. The player's is empty until their units are listed.
type Battle struct {
	Open     bool
	Area     board.Area
	Side     board.Side
	Attacker combat.Camp
	Line     board.Place   // the path that took part, if any
	Op       event.Mission // the operation that fights, if it is one
	Gold     bool          // a gold order opened it (P8)
	Fight    combat.Fight
}

// Invaders is the invader's units in the battle.
func (b *Battle) Invaders() *board.Force { return &b.Fight.Teams[combat.Invader].Units }

// Players is the player's units in the battle, if listed.
func (b *Battle) Players() *board.Force { return &b.Fight.Teams[combat.Player].Units }

// AtHome tells whether the player fights with the units that stand in the battle's area.
func (b *Battle) AtHome() bool { return b.Attacker == combat.Invader || b.Op != event.NoMission }

// SideOf is the side that a camp is.
func (b *Battle) SideOf(c combat.Camp) board.Side {
	if c == combat.Player {
		return board.Player
	}
	return b.Side
}

// Over tells whether the game has ended.
func (p *Position) Over() bool { return p.Ending != event.NotOver }

// Won tells whether the player has won.
func (p *Position) Won() bool { return p.Ending.Won() }

// Occupied is the paths that a side's orders run on (O2).
func (p *Position) Occupied(side board.Side) board.Paths {
	return p.Lined(side) | board.Only(p.Seats[side].Active)
}

// AlliedPaths is the paths that the other invaders occupy.
func (p *Position) AlliedPaths(side board.Side) (taken board.Paths) {
	for ally := range (p.Sides &^ board.Only(side)).All() {
		taken |= p.Occupied(ally)
	}
	return taken
}

// TakenPaths is the paths that any invader occupies.
func (p *Position) TakenPaths() (taken board.Paths) {
	for side := range p.Sides.All() {
		taken |= p.Occupied(side)
	}
	return taken
}

// Owner is the invader that has a line on a path or has it as its active one.
func (p *Position) Owner(path board.Path) board.Side {
	for side := range p.Sides.All() {
		if p.Occupied(side).Has(path) {
			return side
		}
	}
	return board.Nobody
}

// SideOf is the side that plays a faction, or Nobody.
func (p *Position) SideOf(f board.Faction) board.Side {
	for side := board.Player; side == board.Player || p.Sides.Has(side); side++ {
		if p.Seats[side].Faction == f {
			return side
		}
	}
	return board.Nobody
}

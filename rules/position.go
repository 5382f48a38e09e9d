package rules

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/combat"
	"invader/internal/event"
	"invader/paths"
)

// Position is everything on the table, as one flat value.
type Position struct {
	paths.Board
	Seats  [event.MaxSides]Seat
	Sides  event.Set[event.Side] // the invaders
	Shield bool
	Cards  event.Areas // whose resource cards the player holds (P10)
	Army   Army

	Score     int
	Round     int
	LastRound int // the game ends by itself at this round's regroup; 0 for never
	Ends      int // End cards played
	Played    int // action cards in the whole game
	Dealt     int // action cards this round
	Undrawn   dice.Deck
	Ending    event.Cause // NoCause until the game is over

	Turn   Turn
	Battle Battle
	Corps  [event.MaxSides]Corps
}

// Seat is a side's faction and what it has off the board.
type Seat struct {
	Faction event.Faction
	Active  event.Path
	Thinks  bool // a commander takes the book's fixed choices
	factions.Stock
}

// Turn is the card being resolved, and how far it has come.
type Turn struct {
	Card    event.Card
	Open    bool
	Order   uint8
	Stage   Stage
	Planets event.Planets // yet to act in this order
	Paths   event.Paths   // yet to act
	Spent   event.Paths   // have had their turn
	Fused   bool
}

// Stage is how far an order has come (O2).
type Stage uint8

// The stages.
const (
	Unopened Stage = iota
	OnPlanets
	OnPaths
)

// Battle is the open battle. The invader's team is in the order sent, or dearest
// first when it defends. The player's is empty until their units are listed.
type Battle struct {
	Open     bool
	Area     event.Area
	Side     event.Side
	Attacker combat.Camp
	Line     event.Place // the path that took part, if any
	Op       Mission     // the operation that fights, if it is one
	Fight    combat.Fight
}

// Invaders is the invader's units in the battle.
func (b *Battle) Invaders() *event.Force { return &b.Fight.Teams[combat.Invader].Units }

// Players is the player's units in the battle, if listed.
func (b *Battle) Players() *event.Force { return &b.Fight.Teams[combat.Player].Units }

// AtHome tells whether the player fights with the units that stand in the battle's area.
func (b *Battle) AtHome() bool { return b.Attacker == combat.Invader || b.Op != NoMission }

// SideOf is the side that a camp is.
func (b *Battle) SideOf(c combat.Camp) event.Side {
	if c == combat.Player {
		return event.Player
	}
	return b.Side
}

// Over tells whether the game has ended.
func (p *Position) Over() bool { return p.Ending != event.NoCause }

// Won tells whether the player has won.
func (p *Position) Won() bool { return p.Ending == event.EnoughPoints }

// Occupied is the paths that a side's orders run on (O2).
func (p *Position) Occupied(side event.Side) event.Paths {
	return p.Lined(side) | event.Only(p.Seats[side].Active)
}

// AlliedPaths is the paths that the other invaders occupy.
func (p *Position) AlliedPaths(side event.Side) (taken event.Paths) {
	for ally := range (p.Sides &^ event.Only(side)).All() {
		taken |= p.Occupied(ally)
	}
	return taken
}

// Owner is the invader that has a line on a path or has it as its active one.
func (p *Position) Owner(path event.Path) event.Side {
	for side := range p.Sides.All() {
		if p.Occupied(side).Has(path) {
			return side
		}
	}
	return event.Nobody
}

// SideOf is the side that plays a faction, or Nobody.
func (p *Position) SideOf(f event.Faction) event.Side {
	for side := range (p.Sides | event.Only(event.Player)).All() {
		if p.Seats[side].Faction == f {
			return side
		}
	}
	return event.Nobody
}

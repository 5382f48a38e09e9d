package player

import (
	"invader/internal/board"
	"invader/rules"
)

// Order is one of the player's orders, on one planet: a build, a move or a strike.
type Order struct {
	// A build.
	Recruits []Recruit
	Raise    board.Buildings // at most one
	Base     board.Place
	Shield   bool       // switches the shield on or off
	Funds    board.Cost // what is left after paying

	// A move. The marches into Assault are an attack.
	Marches []March
	Assault board.Place

	Strike Strike
}

// Strike is an area's units striking at an invader's operation. Nobody's is none.
type Strike struct {
	Side board.Side
	Op   rules.Mission
	From board.Area
}

// Recruit is a new unit.
type Recruit struct {
	Unit board.Unit
	To   board.Area
}

// March is one unit's move.
type March struct {
	Unit     board.Unit
	From, To board.Area
}

// Builds tells whether the order buys anything.
func (o *Order) Builds() bool {
	return len(o.Recruits) > 0 || o.Raise != 0 || o.Base != board.Nowhere || o.Shield
}

// Passes tells whether the order does nothing.
func (o *Order) Passes() bool {
	return !o.Builds() && len(o.Marches) == 0 && o.Strike.Side == board.Nobody
}

func (o *Order) clear() { *o = Order{Recruits: o.Recruits[:0], Marches: o.Marches[:0]} }

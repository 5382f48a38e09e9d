package player

import (
	"invader/internal/event"
	"invader/rules"
)

// Order is one of the player's orders, on one planet: a build, a move or a strike.
type Order struct {
	// A build.
	Recruits []Recruit
	Raise    event.Buildings // at most one
	Base     event.Place
	Shield   bool       // switches the shield on or off
	Funds    event.Cost // what is left after paying

	// A move. The marches into Assault are an attack.
	Marches []March
	Assault event.Place

	Strike Strike
}

// Strike is an area's units striking at an invader's operation. Nobody's is none.
type Strike struct {
	Side event.Side
	Op   rules.Mission
	From event.Area
}

// Recruit is a new unit.
type Recruit struct {
	Unit event.Unit
	To   event.Area
}

// March is one unit's move.
type March struct {
	Unit     event.Unit
	From, To event.Area
}

// Builds tells whether the order buys anything.
func (o *Order) Builds() bool {
	return len(o.Recruits) > 0 || o.Raise != 0 || o.Base != event.Nowhere || o.Shield
}

// Passes tells whether the order does nothing.
func (o *Order) Passes() bool {
	return !o.Builds() && len(o.Marches) == 0 && o.Strike.Side == event.Nobody
}

func (o *Order) clear() { *o = Order{Recruits: o.Recruits[:0], Marches: o.Marches[:0]} }

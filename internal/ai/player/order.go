package player

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// Order is one of the player's orders, on one planet: a build, a move or a strike.
type Order struct {
	// A build.
	Planet   board.Planet
	Recruits []rules.Recruit
	Raise    board.Buildings // at most one
	Base     board.Place
	Shield   bool // switches the shield on or off

	// A move. The marches into Assault are an attack.
	Marches []rules.March
	Assault board.Place

	Strike headquarters.Intercept
}

// Builds tells whether the order buys anything.
func (o *Order) Builds() bool {
	return len(o.Recruits) > 0 || o.Raise != 0 || o.Base != board.Nowhere || o.Shield
}

// Passes tells whether the order does nothing.
func (o *Order) Passes() bool {
	return !o.Builds() && len(o.Marches) == 0 && o.Strike.Side == board.Nobody
}

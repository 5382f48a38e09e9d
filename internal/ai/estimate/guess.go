// Package estimate is the agents' rough knowledge: a guess at the player's unlisted units,
// and battle odds that cost far less than fighting the battle out.
//
// A unit's price is the pack's. Its strength is one number made from its combat table.
// A duel is two front-liners face to face. A chance is out of Whole, unless it says per cent.
package estimate

import (
	"invader/internal/board"
	"invader/rules"
)

// UsualWorth is the price of the player's mean starting force.
func UsualWorth(t rules.Table) int {
	f, worth := t.Faction(board.Player), 0
	if len(f.Leaders) == 0 {
		return t.Units[f.Basic].Price
	}
	for i := range f.Leaders {
		worth += t.Worth(f.Leaders[i].Units.Units())
	}
	return worth / len(f.Leaders)
}

// GuessByPrice makes up at most so many units for an area, at about a given price in all, from the
// kinds that the player is known to have. It is empty only if the box has no figure that may stand there.
func GuessByPrice(t rules.Table, a board.Area, most, worth int) (units board.Force) {
	f := t.Faction(board.Player)
	for units.Len() < most && (worth > 0 || units.Len() == 0) {
		room := most - units.Len()
		each := (worth + room - 1) / room
		best, least := board.NoUnit, 0
		for _, u := range f.Units {
			unit := &t.Units[u]
			miss := max(unit.Price-each, each-unit.Price)
			if u != f.Basic && !t.Army.Fielded.Has(unit.Slot) {
				miss = 2*rules.MaxFunds + unit.Price
			} else if t.Combat.Profiles[u].Hits&board.Ground == 0 {
				miss += rules.MaxFunds
			}
			if t.Admits(a, u) && units.Count(u) < t.Supply(board.Player, u) && (best == board.NoUnit || miss < least) {
				best, least = u, miss
			}
		}
		if best == board.NoUnit {
			break
		}
		units.Push(best)
		worth -= t.Units[best].Price
	}
	return units
}

// Count is how many units an area is taken to have. Unlisted ones grow in number as the rounds go by.
func Count(t rules.Table, a board.Area) int {
	if t.Unlisted(a) {
		return min(t.Limit(a), 2+t.Round/4)
	}
	return t.Garrison(a).Len()
}

// Defenders is an area's units, cheapest first. Unlisted ones are guessed, and grow dearer as the rounds go by.
func Defenders(t rules.Table, a board.Area) board.Force {
	if !t.Unlisted(a) {
		return *t.Garrison(a)
	}
	const roundsPerPrice = 4
	n, basic := Count(t, a), t.Units[t.Faction(board.Player).Basic].Price
	guessed := GuessByPrice(t, a, n, n*basic+n*(t.Round-1)/roundsPerPrice)
	var units board.Force
	for _, u := range guessed.Units() {
		units.Rank(u)
	}
	return units
}

// Attack is the Odds of those of an invader's units that would go into one of the player's areas.
// With fewer attackers than defenders it cannot be cleared, though some may be killed.
func (d *Duels) Attack(t rules.Table, units []board.Unit, a board.Area) (win, kills int32) {
	if t.Occupant(a) != board.Player {
		return Whole, 0
	}
	var attackers board.Force
	for _, u := range units {
		if attackers.Len() < t.Limit(a)+t.Overrun && t.Admits(a, u) {
			attackers.Rank(u)
		}
	}
	defenders := Defenders(t, a)
	fighters := int32(d.Fighters(&defenders))
	for d.Fighters(&defenders) > attackers.Len() {
		defenders.Remove(defenders.At(defenders.Len() - 1))
	}
	win, kills = d.Odds(&attackers, &defenders)
	if faced := int32(d.Fighters(&defenders)); faced < fighters {
		return 0, kills * faced / fighters
	}
	return win, kills
}

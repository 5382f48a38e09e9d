// Package estimate is the agents' rough knowledge: a guess at the player's unlisted units,
// and battle odds that cost far less than fighting the battle out.
//
// A unit's price is the pack's. Its strength is one number made from its combat table.
// A duel is two front-liners face to face. A chance is out of Whole, unless it says per cent.
//
// There are two guesses and two odds, as the askers know different things. The simulated player and
// the forecast have a price to go by (GuessByPrice), and a commander only the round (Strengths.Guess).
// The simulated player knows both forces (Duels.Odds), and a commander often does not (Strengths.Odds).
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

// Guess is an area's units. Where they are unlisted, it is the player's basic
// unit, and behind it the strongest that they could have by this round.
func (s Strengths) Guess(t rules.Table, a board.Area) (units board.Force) {
	if !t.Unlisted(a) {
		return *t.Garrison(a)
	}
	f := t.Faction(board.Player)
	for place := range Count(t, a) {
		best := board.NoUnit
		for _, u := range f.Units {
			unit := &t.Units[u]
			inReach := place > 0 && unit.Tier > 0 && unit.Tier <= 1+t.Round/3 && unit.Price <= 1+t.Round/2
			if t.Admits(a, u) && (best == board.NoUnit || (u == f.Basic || inReach) && s[u] > s[best]) {
				best = u
			}
		}
		if best != board.NoUnit {
			units.Push(best)
		}
	}
	return units
}

package rules

import (
	"invader/internal/combat"
	"invader/internal/event"
)

// settlePlayer clears the battle's area and moves the player's survivors. They
// move before any invader does. A reported battle moves them only where the
// player says; a fought one finds them room.
func (e *Engine) settlePlayer(won bool, retreat event.Place, reported bool) {
	b := &e.Battle
	team := &b.Fight.Teams[combat.Player]
	survivors := team.Force(team.Standing())
	present := b.Attacker == combat.Player || e.Occupant(b.Area) == event.Player
	e.Vacate(b.Area)
	switch {
	case won && present && team.Units.Len() == 0:
		e.Occupy(b.Area, event.Player, &survivors)
	case won:
		e.fill(event.Player, b.Area, &survivors)
	}
	if team.Fled != 0 {
		fled := team.Force(team.Fled)
		e.shelter(event.C5, b.Area, &fled, e.Refuges()&e.Around(b.Area))
	}
	to, stated := retreat.Area()
	switch {
	case stated && reported:
		e.arrive(to, &survivors, team.Units.Len() > 0)
	case stated:
		e.shelter(event.C6, b.Area, &survivors, event.Only(to))
	case !reported:
		e.shelter(event.C6, b.Area, &survivors, e.RetreatGround(b.Area))
	}
	e.forget(b.Area, &team.Units)
}

// forget keeps the player's lists within the box after some units have turned up in
// an area. They must have left another, so areas that list too many become unlisted.
func (e *Engine) forget(keep event.Area, arrived *event.Force) {
	for _, u := range arrived.Units() {
		for rest := e.Garrisons(event.Player) &^ event.Only(keep); rest != 0 && e.Supply(event.Player, u) < 0; rest.Remove(rest.First()) {
			if e.Garrison(rest.First()).Count(u) > 0 {
				e.Occupy(rest.First(), event.Player, &event.Force{})
			}
		}
	}
}

// hold puts the player's units into an area that they take without a battle.
func (e *Engine) hold(a event.Area, units *event.Force) {
	if rest := *units; rest.Len() == 0 {
		e.Occupy(a, event.Player, units)
	} else {
		e.fill(event.Player, a, &rest)
		e.shelter(event.C6, a, &rest, e.RetreatGround(a))
		e.forget(a, units)
	}
}

// RetreatGround is the areas that are empty or the player's, on a planet and those next to it.
func (t Table) RetreatGround(from event.Area) event.Areas {
	near := t.Around(from) | t.AreasOf(t.Passable(t.PlanetOf(from)))
	return near & (t.Empty() | t.Held(event.Player)) &^ event.Only(from)
}

// arrive takes the player's word that their units went to an area. The list
// there is kept only if it is known and possible.
func (e *Engine) arrive(to event.Area, units *event.Force, listed bool) {
	if listed && units.Len() == 0 {
		return
	}
	e.Emit(event.Event{Kind: event.Retreated, Rule: event.A10, Side: event.Player, Units: *units, From: e.Battle.Area.Place(), To: to.Place()})
	known := listed && !e.Unlisted(to)
	if known {
		e.fill(event.Player, to, units)
	}
	if !known || units.Len() > 0 {
		e.Occupy(to, event.Player, &event.Force{})
	}
}

// shelter moves the player's units to the one area that takes most of them,
// their own and the same planet first. The rest are destroyed.
func (e *Engine) shelter(rule event.Rule, from event.Area, units *event.Force, areas event.Areas) {
	if units.Len() == 0 {
		return
	}
	to, best := event.Area(0), 0
	for a := range areas.All() {
		if rank := e.shelterRank(from, a, units); rank > best {
			to, best = a, rank
		}
	}
	if best > 0 {
		unlisted := e.Unlisted(to)
		taken := e.fill(event.Player, to, units)
		if unlisted {
			e.Occupy(to, event.Player, &event.Force{})
		}
		e.Emit(event.Event{Kind: event.Retreated, Rule: rule, Side: event.Player, Units: taken, From: from.Place(), To: to.Place()})
	}
	if units.Len() > 0 {
		e.Emit(event.Event{Kind: event.Destroyed, Rule: rule, Side: event.Player, Units: *units, From: from.Place()})
	}
}

// shelterRank is 0 for an area that takes none of the units.
func (t Table) shelterRank(from, a event.Area, units *event.Force) int {
	admitted := 0
	for _, u := range units.Units() {
		if t.Admits(a, u) {
			admitted++
		}
	}
	rank := 4 * min(admitted, t.Room(a))
	if rank > 0 && t.Holder(a) == event.Player {
		rank += 2
	}
	if rank > 0 && t.Around(from).Has(a) {
		rank++
	}
	return rank
}

package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// retreat sends an invader's units, in the order sent, away from the open battle (A10).
func (e *Engine) retreat(units *board.Force) {
	if units.Len() == 0 {
		return
	}
	b := &e.Battle
	e.fallBack(event.A10, units, e.Held(b.Side)&e.Bases(b.Side))
	if path, ok := e.retreatLine(); ok {
		e.Reckon()
		var taken board.Force
		for units.Len() > 0 && e.LineRoom(b.Side, path) > 0 {
			u := units.Take(0)
			e.Join(path, b.Side, taken.Len(), u)
			taken.Push(u)
		}
		if taken.Len() > 0 {
			e.Turn.Spent.Put(path, e.Turn.Open())
			e.tellUnits(event.Retreated, event.A10, b.Side, &taken, b.Area.Place(), path.Place())
		}
	}
	e.scatter(event.A10, units)
}

// withdraw finds room on the planet for an invader's cloaked units (C5).
func (e *Engine) withdraw(units board.Force) {
	side := e.Battle.Side
	e.fallBack(event.C5, &units, e.Held(side)&e.Bases(side))
	e.scatter(event.C5, &units)
}

// retreatLine is the line that took part, or else the faction's first path onto the planet.
func (t Table) retreatLine() (board.Path, bool) {
	b := &t.Battle
	if path, ok := b.Line.Path(); ok && !t.AlliedPaths(b.Side).Has(path) {
		return path, true
	}
	own := t.Occupied(b.Side) & t.Worlds[t.PlanetOf(b.Area)].Paths
	return own.First(), own != 0
}

// scatter fills the faction's other areas and then the empty ones. The rest are destroyed.
func (e *Engine) scatter(rule event.Rule, units *board.Force) {
	b := &e.Battle
	e.fallBack(rule, units, e.Held(b.Side))
	e.fallBack(rule, units, e.Empty())
	if units.Len() > 0 {
		e.Return(e.Stock(b.Side), units.Units()...)
		e.tellUnits(event.Destroyed, rule, b.Side, units, b.Area.Place(), board.Nowhere)
	}
}

// fallBack has those of some areas that are on the battle's planet take units, area by area.
func (e *Engine) fallBack(rule event.Rule, units *board.Force, areas board.Areas) {
	b := &e.Battle
	for a := range (areas & e.Around(b.Area) &^ board.Only(b.Area)).All() {
		if units.Len() == 0 {
			return
		}
		if taken := e.Fill(b.Side, a, units); taken.Len() > 0 {
			e.tellUnits(event.Retreated, rule, b.Side, &taken, b.Area.Place(), a.Place())
		}
	}
}

// Fill moves the dearest units that may enter into an area, while it has room.
func (e *Engine) Fill(side board.Side, a board.Area, units *board.Force) (taken board.Force) {
	for range min(e.Room(a), units.Len()) {
		place, dearest := 0, board.NoUnit
		for i, u := range units.Units() {
			if u > dearest && e.Admits(a, u) {
				place, dearest = i, u
			}
		}
		if dearest == board.NoUnit {
			break
		}
		units.Take(place)
		e.Enter(a, side, dearest)
		taken.Push(dearest)
	}
	return taken
}

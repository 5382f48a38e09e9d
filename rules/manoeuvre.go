package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// unitsAt is an area's or a line's units, and whose they are.
func (t Table) unitsAt(place board.Place) (board.Side, *board.Force) {
	if a, ok := place.Area(); ok {
		return t.Occupant(a), t.Garrison(a)
	}
	path, _ := place.Path()
	return t.Liner(path), t.Line(path)
}

// lift takes units out of an area or a line.
func (e *Engine) lift(from board.Place, units *board.Force) {
	if a, ok := from.Area(); ok {
		for _, u := range units.Units() {
			e.Leave(a, u)
		}
		return
	}
	path, _ := from.Path()
	rest := *e.Line(path)
	for _, u := range units.Units() {
		rest.Remove(u)
	}
	e.SetLine(path, e.Liner(path), &rest)
}

// atMost is the first so many of some units.
func atMost(n lang.Value, units []board.Unit) []board.Unit {
	return units[:max(0, min(n, lang.Value(len(units))))]
}

// moveOn moves up to so many of an invader's units: from the front of a line, or the dearest of an area.
func moveOn(h lang.Host, s *lang.Step, n, source, goal lang.Value) bool {
	e, from, to := engineOf(h), board.Place(source), board.Place(goal)
	side, there := e.unitsAt(from)
	if !side.Invades() || from == to {
		return false
	}
	units := *there
	path, lined := from.Path()
	if !lined {
		units = there.DearestFirst()
	}
	rule := cited(s, event.NoRule)
	target, landing := to.Area()
	if !landing {
		e.lineUp(rule, side, atMost(n, units.Units()), from, to)
		return false
	}
	if lined && e.Shielded().Has(target) {
		return false
	}
	raid := e.raid(rule, side, target)
	raid.room = len(atMost(min(n, lang.Value(raid.room)), units.Units()))
	if e.joinRaid(&raid, from, &units) && lined {
		raid.line = from
		e.Turn.Spent.Add(path)
	}
	e.land(&raid)
	return e.Battle.Open
}

// lineUp moves units to the back of a line, as far as it has room.
func (e *Engine) lineUp(rule event.Rule, side board.Side, units []board.Unit, from, to board.Place) {
	e.Reckon()
	var sent board.Force
	for _, u := range units {
		if e.put(side, u, to) {
			sent.Push(u)
		}
	}
	e.depart(rule, side, &sent, from, to)
}

// joinRaid has those of a place's units that may go join a raid, and tells whether any did.
func (e *Engine) joinRaid(r *raid, from board.Place, units *board.Force) bool {
	sent := board.ForceOf(e.board(r, units.Units(), &board.Force{})...)
	e.depart(r.rule, r.side, &sent, from, r.target.Place())
	return sent.Len() > 0
}

func (e *Engine) depart(rule event.Rule, side board.Side, units *board.Force, from, to board.Place) {
	if units.Len() > 0 {
		e.lift(from, units)
		e.tellUnits(event.Sent, rule, side, units, from, to)
	}
}

// invade sends a planet's units into one area together, leaving no guard.
func (e *Engine) invade(c call) {
	raid := e.raid(cited(c.step, event.NoRule), c.side, board.Area(c.first))
	for a := range (e.Garrisons(c.side) & e.Worlds[c.second].Areas &^ board.Only(raid.target)).All() {
		units := e.Garrison(a).DearestFirst()
		e.joinRaid(&raid, a.Place(), &units)
	}
	e.land(&raid)
}

// activate moves the active marker to a path that is no ally's.
func (e *Engine) activate(c call) {
	path, old := board.Path(c.first), e.Seats[c.side].Active
	if path != old && e.SetActive(c.side, path) == nil {
		e.Emit(event.Event{
			Kind: event.Activated, Rule: cited(c.step, event.NoRule), Side: c.side, From: old.Place(), To: path.Place(),
		})
	}
}

// swapPaths has two paths trade their lines and active markers. It is the one way to take an ally's path.
func swapPaths(h lang.Host, s *lang.Step, first, second, _ lang.Value) bool {
	e, p, q := engineOf(h), board.Path(first), board.Path(second)
	if e.Owner(p) == board.Nobody {
		p, q = q, p
	}
	if p == q || e.Owner(p) == board.Nobody {
		return false
	}
	owner, liner, line, spent := e.Owner(p), e.Liner(p), *e.Line(p), e.Turn.Spent
	e.SetLine(p, e.Liner(q), e.Line(q))
	e.SetLine(q, liner, &line)
	e.Turn.Spent.Put(p, spent.Has(q))
	e.Turn.Spent.Put(q, spent.Has(p))
	for side := range e.Sides.All() {
		switch seat := &e.Seats[side]; seat.Active {
		case p:
			seat.Active = q
		case q:
			seat.Active = p
		}
	}
	e.Emit(event.Event{Kind: event.Swapped, Rule: cited(s, event.NoRule), Side: owner, From: p.Place(), To: q.Place()})
	return false
}

package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// destroying is the verb that takes so many of a place's units off the table, the cheapest or the dearest.
func destroying(dearest bool) lang.Doer {
	return func(h lang.Host, s *lang.Step, n, place, _ lang.Value) bool {
		e, from := engineOf(h), board.Place(place)
		if a, ok := from.Area(); ok && e.Unlisted(a) && n > 0 {
			e.Emit(event.Event{
				Kind: event.Removed, Rule: cited(s, event.NoRule), Side: board.Player, From: from,
				Total: int16(min(n, lang.Value(e.Limit(a)))), Extra: dearest,
			})
			return false
		}
		_, there := e.unitsAt(from)
		units := there.Sorted()
		if dearest {
			units = there.DearestFirst()
		}
		e.box(s, from, board.ForceOf(atMost(n, units.Units())...))
		return false
	}
}

// remove takes those of some named units that are in a place off the table.
func remove(h lang.Host, s *lang.Step, list, place, _ lang.Value) bool {
	e, from := engineOf(h), board.Place(place)
	_, there := e.unitsAt(from)
	rest, found := *there, board.Force{}
	for _, named := range e.Program.Lists[list] {
		if u := board.Unit(named + 1); rest.Remove(u) {
			found.Push(u)
		}
	}
	e.box(s, from, found)
	return false
}

// box puts some of a place's units back in the box.
func (e *Engine) box(s *lang.Step, from board.Place, units board.Force) {
	if units.Len() == 0 {
		return
	}
	side, _ := e.unitsAt(from)
	e.lift(from, &units)
	if side.Invades() {
		e.Return(e.Stock(side), units.Units()...)
	}
	e.tellUnits(event.Removed, cited(s, event.NoRule), side, &units, from, board.Nowhere)
}

func removeBase(h lang.Host, s *lang.Step, area, _, _ lang.Value) bool {
	e, a := engineOf(h), board.Area(area)
	if side := e.Base(a); side != board.Nobody {
		e.SetBase(a, board.Nobody)
		e.Emit(event.Event{Kind: event.Razed, Rule: cited(s, event.NoRule), Side: side, From: a.Place()})
	}
	return false
}

// addPoints changes the player's score, which stops at 0.
func addPoints(h lang.Host, s *lang.Step, points, _, _ lang.Value) bool {
	e := engineOf(h)
	old := e.Score
	e.Score = int(min(max(lang.Value(old)+points, 0), board.MaxPoints))
	if e.Score != old {
		e.Emit(event.Event{Kind: event.Awarded, Rule: cited(s, event.NoRule), Points: int16(e.Score - old)})
	}
	return false
}

// restore has an area yield in full again. Its resource card waits for the regroup (P10).
func restore(h lang.Host, s *lang.Step, area, _, _ lang.Value) bool {
	e, a := engineOf(h), board.Area(area)
	if e.Depletion(a) != Fresh {
		e.Depleted.Remove(a)
		e.Partly.Remove(a)
		e.Emit(event.Event{Kind: event.Renewed, Rule: cited(s, event.NoRule), To: a.Place()})
	}
	return false
}

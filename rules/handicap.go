package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// Bestow gives an invader a unit from the box as its commander's handicap (D1), and tells whether it found
// room: in the active line, or else in another of its lines, or else at one of its bases.
func (e *Engine) Bestow(side board.Side, u board.Unit) bool {
	places := []board.Place{e.Seats[side].Active.Place()}
	for p := range e.Lined(side).All() {
		places = append(places, p.Place())
	}
	for a := range e.Bases(side).All() {
		places = append(places, a.Place())
	}
	e.Reckon()
	for _, to := range places {
		if e.Left(e.Stock(side), u) > 0 && e.put(side, u, to) {
			e.Take(e.Stock(side), u)
			e.Emit(event.Event{Kind: event.Placed, Rule: event.D1, Side: side, Unit: u, To: to})
			return true
		}
	}
	return false
}

package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// Workable is the undepleted resource areas that a side holds.
func (p *Position) Workable(side board.Side) board.Areas {
	return p.Held(side) & p.Live() &^ p.Conquest
}

// Income is what so many workers bring in from some areas, each working one, the richest first (H4).
func (p *Position) Income(areas board.Areas, workers int) (income int) {
	for ; workers > 0 && areas != 0; workers-- {
		best := areas.First()
		for a := range areas.All() {
			if p.Site(a).Amount > p.Site(best).Amount {
				best = a
			}
		}
		areas.Remove(best)
		income += int(p.Site(best).Amount)
	}
	return income
}

// collect pays each invader at the end of a round.
func (e *Engine) collect() {
	for side := range e.Sides.All() {
		e.Grant(side, e.Income(e.Workable(side), e.Corps[side].Workers))
	}
}

// Grant adds to a side's funds.
func (e *Engine) Grant(side board.Side, funds int) {
	if funds > 0 {
		e.Corps[side].Funds = min(MaxFunds, e.Corps[side].Funds+funds)
		e.Emit(event.Event{Kind: event.Funded, Rule: event.H4, Side: side, N: int32(funds)})
	}
}

// Depots is the planets where a side holds a base that has loads left (H11).
func (t Table) Depots(side board.Side) board.Planets {
	planets := t.PlanetsOf(t.Held(side) & t.Bases(side))
	for p := range planets.All() {
		planets.Put(p, int(t.Corps[side].Drawn[p]) < t.HQ.Depot)
	}
	return planets
}

// Near is some planets and those one route away.
func (p *Position) Near(planets board.Planets) board.Planets {
	for planet := range planets.All() {
		planets |= p.Worlds[planet].Routes
	}
	return planets
}

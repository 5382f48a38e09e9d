package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// Carded is the areas that have a resource card (P10).
func (p *Position) Carded() board.Areas { return p.Live() &^ p.Conquest }

// CardsDue is the resource cards that the player has after a regroup, given those before it (P10).
func (e *Engine) CardsDue(cards board.Areas) board.Areas {
	return (cards | e.areasBy(e.GainsCards)) & e.Carded() & e.areasBy(e.KeepsCards)
}

// exchangeCards has the resource cards change hands.
func (e *Engine) exchangeCards() {
	if e.Worked() {
		e.loseWorkers(e.Areas &^ e.areasBy(e.KeepsCards))
	}
	before := e.Cards
	e.Cards = e.CardsDue(before)
	if !e.ResourceCards && !e.Worked() {
		return // the pack has no cards to hand over
	}
	if lost := before &^ e.Cards; lost != 0 {
		e.Emit(event.Event{Kind: event.CardsLost, Rule: event.P10, Side: board.Player, Areas: lost})
	}
	if gained := e.Cards &^ before; gained != 0 {
		e.Emit(event.Event{Kind: event.CardsGained, Rule: event.P10, Side: board.Player, Areas: gained})
	}
}

// SetIncome gives the player an area's resource card, or takes it away.
func (t Table) SetIncome(a board.Area, held bool) error {
	if held && !t.Carded().Has(a) {
		return t.Refuse(NoResourceCard, a)
	}
	t.Cards.Put(a, held)
	return nil
}

// Harvest is the areas that yield in the banked economy: those that it holds on a planet where it has a base.
func (p *Position) Harvest() board.Areas {
	return p.Held(board.Player) & p.Live() &^ p.Conquest & p.AreasOf(p.PlanetsOf(p.Bases(board.Player)))
}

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

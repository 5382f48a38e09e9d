package headquarters

import (
	"invader/internal/board"
	"invader/rules/event"
)

// collect pays each invader at the end of a round.
func (h *Headquarters) collect() {
	for side := range h.Sides.All() {
		h.Grant(side, h.Income(h.Workable(side), h.Corps[side].Workers))
	}
}

// Grant adds to a side's funds.
func (h *Headquarters) Grant(side board.Side, funds int) {
	if funds > 0 {
		h.Corps[side].Funds = min(MaxFunds, h.Corps[side].Funds+funds)
		h.Emit(event.Event{Kind: event.Funded, Rule: event.H4, Side: side, Funds: int16(funds)})
	}
}

// Depots is the planets where a side holds a base that has loads left (H11).
func (h *Headquarters) Depots(side board.Side) board.Planets {
	planets := h.PlanetsOf(h.heldBases(side))
	for p := range planets.All() {
		planets.Put(p, h.Loads(side, p) > 0)
	}
	return planets
}

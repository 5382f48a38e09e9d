package headquarters

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// Interception is an operation that the player could strike at (H5).
type Interception struct {
	Side  board.Side
	Op    event.Mission
	Areas board.Areas // where the player has units within reach
	Units *board.Force
}

// Interceptions visits every operation that the player could strike at.
func (h *Headquarters) Interceptions(yield func(Interception) bool) {
	for side := range h.Sides.All() {
		for op, o := range h.Corps[side].Out {
			areas := h.AreasOf(o.Planets()) & h.Garrisons(board.Player)
			if areas != 0 && !yield(Interception{side, op, areas, &o.Units}) {
				return
			}
		}
	}
}

// Intercept has the player's units in an area strike at an operation. They stay in their area.
type Intercept struct {
	Side board.Side
	Op   event.Mission
	From board.Area
}

// Apply implements rules.Move.
func (m *Intercept) Apply(e *rules.Engine) error {
	h := Of(e)
	if err := h.Ready(); err != nil {
		return err
	}
	o := &h.Corps[m.Side].Ops[m.Op]
	switch {
	case !o.Out():
		return h.Refuse(NoOperation, m.Side, m.Op)
	case !o.Planets().Has(h.PlanetOf(m.From)) || h.Occupant(m.From) != board.Player:
		return h.Refuse(CannotIntercept, m.From, h.Tile(o.At).ID)
	}
	if err := h.Strike(h.PlanetOf(m.From)); err != nil {
		return err
	}
	if o.Mission == event.Mines {
		h.Emit(event.Event{
			Kind: event.Operated, Rule: event.H9, Side: m.Side, Result: event.Swept, Mission: event.Mines,
			From: m.From.Place(), Units: h.loseCheapest(m.From, 1),
		})
	}
	if o.Mission == event.Mines || o.Units.Len() == 0 {
		h.recall(m.Side, o, event.Broken)
		h.CheckEnd()
		return nil
	}
	defenders := o.Units.DearestFirst()
	h.Battle.Op = m.Op
	h.Engage(m.Side, m.From, combat.Player, board.Nowhere, &defenders, h.Garrison(m.From))
	return nil
}

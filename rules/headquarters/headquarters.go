// Package headquarters is the overlay that gives invaders funds and operations (H4 to H12).
// It hooks into the rules' moments, so a game without it neither checks for it nor copies it.
//
// A corps is one invader's funds and operations. An operation is a small force that stands
// beside a planet, in no area. A mission is whatever a commander can start.
package headquarters

import (
	"fmt"

	"invader/factions"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/event"
)

// Headquarters is the overlay in one game.
type Headquarters struct {
	*rules.Engine
	Terms *Terms
	Corps [board.MaxSides]Corps
}

// Attach hooks a headquarters into an engine.
func (t *Terms) Attach(e *rules.Engine) *Headquarters {
	h := &Headquarters{Engine: e, Terms: t}
	e.Hooks, e.Referee = append(e.Hooks, h), h
	return h
}

// Of is an engine's headquarters; nil if it has none.
func Of(e *rules.Engine) *Headquarters { return rules.HookOf[*Headquarters](e) }

// At implements rules.Hook.
func (h *Headquarters) At(moment rules.Moment, side board.Side) {
	switch moment {
	case rules.GameBegins:
		clear(h.Corps[:])
		for side := range h.Sides.All() {
			h.Corps[side].Workers = h.Terms.Workers
		}
	case rules.CardGoesOn:
		h.operate()
	case rules.OrderBegins:
		if h.Seats[side].Commanded {
			h.launchAll(side)
		}
	case rules.RoundEnds:
		h.collect()
	}
}

type snapshot [board.MaxSides]Corps

// Snapshot implements rules.Hook.
func (h *Headquarters) Snapshot() rules.Snapshot { return snapshot(h.Corps) }

// Restore implements rules.Snapshot.
func (s snapshot) Restore(e *rules.Engine) { Of(e).Corps = s }

// bar marks the route that a side blockades, if any (H9).
func (h *Headquarters) bar(side board.Side) {
	var ends board.Planets
	if picket := &h.Corps[side].Ops[event.Blockade]; picket.Out() {
		ends = picket.Planets()
	}
	h.Barred[side-board.FirstInvader] = ends
}

// Detached implements rules.Referee: the figures on operations, and those gone for good.
func (h *Headquarters) Detached(side board.Side) factions.Supply {
	figures := h.Corps[side].Gone
	for op := range event.Operations.All() {
		for _, u := range h.Corps[side].Ops[op].Units.Units() {
			figures[h.Units[u].Slot]++
		}
	}
	return figures
}

// Check implements rules.Referee.
func (h *Headquarters) Check() error {
	for side := range h.Sides.All() {
		if h.Away(side) > h.Terms.Pool {
			return fmt.Errorf("%s has more on operations than the pool allows", h.SideID(side))
		}
	}
	if b := &h.Battle; b.Op != event.NoMission {
		for _, u := range b.Invaders().Units() {
			if b.Invaders().Count(u) > h.Corps[b.Side].Ops[b.Op].Units.Count(u) {
				return fmt.Errorf("the battle has units that its %s lacks", b.Op)
			}
		}
	}
	return nil
}

// Orders implements rules.Referee.
func (h *Headquarters) Orders() (moves []rules.Move) {
	for reach := range h.Interceptions {
		for from := range reach.Areas.All() {
			moves = append(moves, &Intercept{reach.Side, reach.Op, from})
		}
	}
	return moves
}

// The reasons for which it refuses a move.
const (
	NoOperation     rules.Reason = "%s has no %s on the table; check the operation and its {faction}"
	CannotIntercept rules.Reason = "you have no {units} in %s that can reach it; name {a area} of yours on %s"
	OperationFights rules.Reason = "that operation is in the battle; finish the battle first, or `undo` it"
	OverPool        rules.Reason = "at most %d figures may be away on operations (H5); list fewer"
)

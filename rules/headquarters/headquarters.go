// Package headquarters is the overlay that gives invaders funds and operations (H4 to H12).
// It hooks into the rules' moments, so a game without it neither checks for it nor copies it.
//
// A corps is one invader's funds and operations. An operation is a small force that stands
// beside a planet, in no area. A mission is whatever a commander can start, and an
// offer is its cost and where it could go. Times are counted in action cards played.
// An announced mission starts as a round opens, before the player plans, and acts on its last card.
package headquarters

import (
	"invader/internal/board"
	"invader/rules"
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
	e.Hooks = append(e.Hooks, h)
	e.Referee = h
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
		h.paySpoils()
		h.operate()
	case rules.OrdersEnd:
		h.recallScouts()
	case rules.PointsCount:
		h.paySpoils()
	case rules.OrderBegins:
		h.launchAll(side)
	case rules.RoundBegins:
		if h.Round > 1 {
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

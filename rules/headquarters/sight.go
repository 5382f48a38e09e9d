package headquarters

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// Fogless tells whether a side's commander has the fog switched off.
func (h *Headquarters) Fogless(side board.Side) bool {
	return h.Terms.Fogless[h.Seats[side].Faction]
}

// Watched is the planets that a side sees: where it holds an area or has scouts,
// a searcher or hunters that stand by; or all of them while it has a captive (H1).
func (h *Headquarters) Watched(side board.Side) board.Planets {
	c := &h.Corps[side]
	if h.Fogless(side) || c.Captive != board.Nowhere {
		return h.Planets
	}
	planets := h.PlanetsOf(h.Held(side))
	for _, op := range [...]event.Mission{event.Scout, event.Search, event.Hunt} {
		// Hunters with a target go by what was believed.
		if o := &c.Ops[op]; o.Out() && o.Target == board.Nowhere {
			planets.Add(o.At)
		}
	}
	return planets
}

// Blind implements rules.Referee.
func (h *Headquarters) Blind() bool {
	b := &h.Battle
	return b.Open && b.Attacker == combat.Invader && !h.Watched(b.Side).Has(h.PlanetOf(b.Area))
}

// unheld is the planets where a side holds no area, and so has use for scouts (H6).
func (h *Headquarters) unheld(side board.Side) board.Planets {
	return h.Planets &^ h.PlanetsOf(h.Held(side))
}

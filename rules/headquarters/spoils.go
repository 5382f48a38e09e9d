package headquarters

import (
	"invader/internal/board"
	"invader/rules/event"
)

// award moves the player's score, and tells of what did it.
func (h *Headquarters) award(ev event.Event, points int) {
	before := h.Score
	h.Score = min(max(0, before+points), board.MaxPoints)
	ev.Kind, ev.Rule, ev.Points = event.Operated, ev.Mission.Rule(), int16(h.Score-before)
	h.Emit(ev)
}

// takeCaptive holds one of the player's figures at the hunters' nearest base, if the setting is on (H8).
func (h *Headquarters) takeCaptive(side board.Side) {
	c := &h.Corps[side]
	bases := h.heldBases(side)
	if near := bases & h.Around(h.Battle.Area); near != 0 {
		bases = near
	}
	if h.Terms.Captives && bases != 0 && c.Captive == board.Nowhere {
		c.Captive = bases.First().Place()
		h.award(event.Event{Side: side, Result: event.Captured, Mission: event.Hunt, To: c.Captive}, -h.Terms.Ransom)
	}
}

// paySpoils gives the player what the bases that they have taken held.
func (h *Headquarters) paySpoils() {
	for side := range h.Sides.All() {
		h.freeCaptive(side)
		h.sackDepots(side)
	}
}

// freeCaptive lets a captive go once the base that held them is lost (H8).
func (h *Headquarters) freeCaptive(side board.Side) {
	c := &h.Corps[side]
	if a, ok := c.Captive.Area(); ok && !h.heldBases(side).Has(a) {
		c.Captive = board.Nowhere
		h.award(event.Event{Side: side, Result: event.Freed, Mission: event.Hunt, To: a.Place()}, h.Terms.Ransom)
	}
}

// Loads is what is left in the depot of a side's base on a planet (H11).
func (h *Headquarters) Loads(side board.Side, planet board.Planet) int {
	return h.Terms.Depot - int(h.Corps[side].Drawn[planet])
}

// Spoils is the points that the player would gain by taking an area: its base's loads, and a captive there.
func (h *Headquarters) Spoils(a board.Area) (points int) {
	side := h.Base(a)
	if !side.Invades() {
		return 0
	}
	if h.Corps[side].Captive == a.Place() {
		points = h.Terms.Ransom
	}
	return points + h.Terms.Plunder*h.Loads(side, h.PlanetOf(a))
}

// sackDepots empties the depots of a side's bases that the player has taken (H11).
func (h *Headquarters) sackDepots(side board.Side) {
	for a := range (h.Bases(side) & h.Garrisons(board.Player)).All() {
		planet := h.PlanetOf(a)
		if loads := h.Loads(side, planet); loads*h.Terms.Plunder > 0 {
			h.Corps[side].Drawn[planet] += uint8(loads)
			h.plunder(side, a.Place(), loads)
		}
	}
}

// plunder pays the player for loads, taken from a base's area or from a convoy beside a planet.
func (h *Headquarters) plunder(side board.Side, from board.Place, loads int) {
	if h.Terms.Plunder > 0 {
		h.award(event.Event{Side: side, Result: event.Plundered, Mission: event.Convoy, From: from},
			loads*h.Terms.Plunder)
	}
}

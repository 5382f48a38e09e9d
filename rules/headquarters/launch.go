package headquarters

import (
	"invader/internal/board"
	"invader/rules/event"
)

// launchAll starts the missions that a side's commander orders and can pay for, each at most once.
func (h *Headquarters) launchAll(side board.Side) {
	if !h.Seats[side].Commanded {
		return
	}
	untried := board.FirstN[event.Mission](int(event.Missions)) &^ board.Only(event.NoMission)
	for {
		var open board.Set[event.Mission]
		for m := range untried.All() {
			if h.Terms.Missions[m].Cost <= h.Corps[side].Funds || m == event.Hunt {
				offer, ok := h.Offer(side, m)
				open.Put(m, ok && offer.Cost <= h.Corps[side].Funds)
			}
		}
		if open == 0 {
			return
		}
		answer, ok := h.Choose(event.WhichMission, side, board.Nowhere, event.Options(open|board.Only(event.NoMission)))
		if !ok || event.Mission(answer) == event.NoMission {
			return
		}
		untried.Remove(event.Mission(answer))
		h.launch(side, event.Mission(answer))
	}
}

// aimMission asks where a mission goes, and tells whether it was given a place.
func (h *Headquarters) aimMission(
	side board.Side, m event.Mission, offer *Offer,
) (at board.Planet, target board.Place, ok bool) {
	switch {
	case offer.Areas != 0:
		a, ok := h.Choose(event.MissionArea, side, board.Nowhere, event.Options(offer.Areas))
		return h.PlanetOf(board.Area(max(0, a))), board.Area(a).Place(), ok
	case m == event.Scout:
		return h.nextStop(side), board.Nowhere, true
	case offer.Planets == 0:
		return h.Corps[side].Ops[event.Battery].At, board.Nowhere, true
	}
	p, ok := h.Choose(event.MissionPlanet, side, board.Nowhere, event.Options(offer.Planets))
	at = board.Planet(p)
	if !ok || m.Op() != event.Blockade {
		return at, board.Nowhere, ok
	}
	far, ok := h.Choose(event.MissionPlanet, side, at.Place(), event.Options(h.Passable(at)))
	return at, board.Planet(far).Place(), ok
}

func (h *Headquarters) launch(side board.Side, m event.Mission) {
	c := &h.Corps[side]
	offer, _ := h.Offer(side, m)
	at, target, ok := h.aimMission(side, m, &offer)
	if !ok {
		return
	}
	c.Funds -= offer.Cost
	o := &c.Ops[m.Op()]
	launched := event.Event{
		Kind: event.Launched, Rule: m.Rule(), Side: side, Mission: m, From: at.Place(), To: target, Units: offer.Units,
	}
	switch m {
	case event.Shell:
		o.Target = target
		o.Due = h.Played + offer.Arrival
		h.Emit(launched)
		return
	case event.Hire:
		c.Workers++
		launched.From = board.Nowhere
		h.Emit(launched)
		return
	case event.Battery:
		c.Shells = h.Terms.Shells
	case event.Garrison:
		c.Posted++
	case event.Convoy, event.Airlift, event.Reload:
		depots := h.Depots(side) & h.Near(board.Only(at))
		if depots.Has(at) {
			depots = board.Only(at)
		}
		c.Drawn[depots.First()]++
	}
	for _, u := range offer.Units.Units() {
		h.Take(h.Stock(side), u)
		o.Units.Rank(u)
	}
	o.Mission = m
	o.At = at
	o.Target = target
	o.Due = h.Played + offer.Arrival
	h.bar(side)
	launched.Also = event.Rules{event.H5}
	h.Emit(launched)
}

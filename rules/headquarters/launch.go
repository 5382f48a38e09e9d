package headquarters

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Offer is all that an operation says for itself: what it costs, when it would
// arrive, and where it could go. Only a commander starts one.
type Offer struct {
	Cost    int
	Arrival int
	Units   board.Force // the figures that it would take from the box
	Planets board.Planets
	Areas   board.Areas
}

// Offer tells whether a side could start a mission now, funds aside. It looks at none of the player's pieces.
func (h *Headquarters) Offer(side board.Side, m event.Mission) (offer Offer, ok bool) {
	c, terms := &h.Corps[side], &h.Terms.Missions[m]
	o := &c.Ops[m.Op()]
	if !terms.On || h.Round < terms.Round || c.Alert < terms.Alert || h.Played < o.Ready {
		return offer, false
	}
	offer.Cost, offer.Arrival = terms.Cost, terms.Arrival
	switch {
	case m == event.Hire:
		return offer, c.Workers < board.MaxAreas
	case m == event.Shell:
		offer.Areas = h.AreasOf(h.Near(board.Only(o.At))) &^ h.Allied(side)
		return offer, o.Out() && o.Due == 0 && c.Shells > 0
	case m == event.Hunt && o.Out():
		offer.Cost, offer.Areas = terms.Again, h.huntingGround(side, &o.Units)
		return offer, o.Due == 0 && offer.Areas != 0
	case o.Out() || !h.enlisted(side, m, &offer.Units) || h.Away(side)+offer.Units.Len() > h.Terms.Pool:
		return offer, false
	}
	return offer, h.destinations(side, m, &offer)
}

// destinations fills in where a new operation could go, and tells whether there is anywhere.
func (h *Headquarters) destinations(side board.Side, m event.Mission, offer *Offer) bool {
	c := &h.Corps[side]
	bases := h.PlanetsOf(h.Held(side) & h.Bases(side))
	flierFree := !c.Ops[event.Search].Out() && c.Ops[event.Convoy].Mission != event.Airlift && h.Played >= c.Ops[event.Search].Ready
	switch m {
	case event.Scout:
		return true
	case event.Search:
		offer.Planets = h.Planets
		return flierFree && bases != 0
	case event.Hunt:
		offer.Areas = h.huntingGround(side, &offer.Units)
	case event.Blockade, event.Mines:
		for p := range h.Planets.All() {
			offer.Planets.Put(p, h.Passable(p) != 0)
		}
	case event.Battery:
		offer.Planets = bases
	case event.Convoy, event.Airlift:
		offer.Areas = h.AreasOf(h.Near(h.Depots(side))) &^ h.Allied(side)
		return offer.Areas != 0 && (m == event.Convoy || flierFree)
	case event.Reload:
		return c.Ops[event.Battery].Out() && c.Shells < h.Terms.Shells && h.Near(h.Depots(side)).Has(c.Ops[event.Battery].At)
	case event.Garrison:
		offer.Areas = h.Areas &^ h.Allied(side)
	}
	return offer.Planets != 0 || offer.Areas != 0
}

func (h *Headquarters) huntingGround(side board.Side, hunters *board.Force) (areas board.Areas) {
	for p := range h.Paths.All() {
		areas |= h.Worlds[h.Onto(p)].Areas
	}
	return areas & h.Reach(hunters) &^ h.Allied(side)
}

// enlisted picks a mission's figures from the box, and tells whether it has them all.
func (h *Headquarters) enlisted(side board.Side, m event.Mission, units *board.Force) bool {
	f, stock := h.Faction(side), h.Seats[side].Stock
	unlocked := h.Evolved(f, h.Unlocked(f, &stock.Levels))
	take := func(wanted factions.Slots, orBasic bool) bool {
		u := h.Best(f, stock.Stocked(unlocked&wanted))
		if u == board.NoUnit && orBasic && h.Left(&stock, f.Basic) > 0 {
			u = f.Basic
		}
		if u == board.NoUnit || units.Len() == board.MaxForce {
			return false
		}
		h.Take(&stock, u)
		units.Push(u)
		return true
	}
	wants := h.Terms.Missions[m].Units
	if m == event.Garrison && (h.Corps[side].Posted+1)%h.Terms.AntiAirEvery == 0 {
		wants = h.Terms.AntiAir
	}
	for i := range wants {
		for range wants[i].Count {
			if !take(wants[i].In(h.Seats[side].Faction), m != event.Battery) {
				return false
			}
		}
	}
	return m != event.Search && m != event.Airlift || take(h.Fliers(f), false)
}

// launchAll starts the missions that a side's commander orders and can pay for, each at most once.
func (h *Headquarters) launchAll(side board.Side) {
	for untried := board.FirstN[event.Mission](int(event.Missions)) &^ board.Only(event.NoMission); ; {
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
func (h *Headquarters) aimMission(side board.Side, m event.Mission, offer *Offer) (at board.Planet, target board.Place, ok bool) {
	switch {
	case offer.Areas != 0:
		a, ok := h.Choose(event.MissionArea, side, board.Nowhere, event.Options(offer.Areas))
		return h.PlanetOf(board.Area(max(0, a))), board.Area(a).Place(), ok
	case m == event.Scout:
		h.Corps[side].Visited = 0
		return h.nextStop(side), board.Nowhere, true
	case offer.Planets == 0:
		return h.Corps[side].Ops[event.Battery].At, board.Nowhere, true
	}
	p, ok := h.Choose(event.MissionPlanet, side, board.Nowhere, event.Options(offer.Planets))
	if at = board.Planet(p); !ok || m.Op() != event.Blockade {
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
	launched := event.Event{Kind: event.Launched, Rule: m.Rule(), Side: side, Mission: m, From: at.Place(), To: target, Units: offer.Units}
	switch m {
	case event.Shell:
		h.Emit(launched)
		h.fire(side, target)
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
	o.Mission, o.At, o.Target, o.Due = m, at, target, h.Played+offer.Arrival
	h.bar(side)
	launched.Also = event.Rules{event.H5}
	h.Emit(launched)
}

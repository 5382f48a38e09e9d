package rules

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
func (t Table) Offer(side board.Side, m Mission) (offer Offer, ok bool) {
	c, terms := &t.Corps[side], &t.HQ.Terms[m]
	o := &c.Ops[m.Op()]
	if !terms.On || t.Round < terms.Round || c.Alert < terms.Alert || t.Played < o.Ready {
		return offer, false
	}
	offer.Cost, offer.Arrival = terms.Cost, terms.Arrival
	switch {
	case m == Hire:
		return offer, c.Workers < board.MaxAreas
	case m == Shell:
		offer.Areas = t.AreasOf(t.Near(board.Only(o.At))) &^ t.Allied(side)
		return offer, o.Out() && o.Due == 0 && c.Shells > 0
	case m == Hunt && o.Out():
		offer.Cost, offer.Areas = terms.Again, t.huntingGround(side, &o.Units)
		return offer, o.Due == 0 && offer.Areas != 0
	case o.Out() || !t.enlisted(side, m, &offer.Units) || t.Away(side)+offer.Units.Len() > t.HQ.Pool:
		return offer, false
	}
	return offer, t.destinations(side, m, &offer)
}

// destinations fills in where a new operation could go, and tells whether there is anywhere.
func (t Table) destinations(side board.Side, m Mission, offer *Offer) bool {
	c := &t.Corps[side]
	bases := t.PlanetsOf(t.Held(side) & t.Bases(side))
	flierFree := !c.Ops[Search].Out() && c.Ops[Convoy].Mission != Airlift && t.Played >= c.Ops[Search].Ready
	switch m {
	case Scout:
		return true
	case Search:
		offer.Planets = t.Planets
		return flierFree && bases != 0
	case Hunt:
		offer.Areas = t.huntingGround(side, &offer.Units)
	case Blockade, Mines:
		for p := range t.Planets.All() {
			offer.Planets.Put(p, t.Passable(p) != 0)
		}
	case Battery:
		offer.Planets = bases
	case Convoy, Airlift:
		offer.Areas = t.AreasOf(t.Near(t.Depots(side))) &^ t.Allied(side)
		return offer.Areas != 0 && (m == Convoy || flierFree)
	case Reload:
		return c.Ops[Battery].Out() && c.Shells < t.HQ.Shells && t.Near(t.Depots(side)).Has(c.Ops[Battery].At)
	case Garrison:
		offer.Areas = t.Areas &^ t.Allied(side)
	}
	return offer.Planets != 0 || offer.Areas != 0
}

func (t Table) huntingGround(side board.Side, hunters *board.Force) (areas board.Areas) {
	for p := range t.Paths.All() {
		areas |= t.Worlds[t.Onto(p)].Areas
	}
	return areas & t.Reach(hunters) &^ t.Allied(side)
}

// enlisted picks a mission's figures from the box, and tells whether it has them all.
func (t Table) enlisted(side board.Side, m Mission, units *board.Force) bool {
	f, stock := t.Faction(side), t.Seats[side].Stock
	unlocked := t.Evolved(f, t.Unlocked(f, &stock.Levels))
	take := func(wanted factions.Slots, orBasic bool) bool {
		u := t.Best(f, stock.Stocked(unlocked&wanted))
		if u == board.NoUnit && orBasic && t.Left(&stock, f.Basic) > 0 {
			u = f.Basic
		}
		if u == board.NoUnit || units.Len() == board.MaxForce {
			return false
		}
		t.Take(&stock, u)
		units.Push(u)
		return true
	}
	wants := t.HQ.Terms[m].Units
	if m == Garrison && (t.Corps[side].Posted+1)%t.HQ.AntiAirEvery == 0 {
		wants = t.HQ.AntiAir
	}
	for i := range wants {
		for range wants[i].Count {
			if !take(wants[i].In(t.Seats[side].Faction), m != Battery) {
				return false
			}
		}
	}
	return m != Search && m != Airlift || take(t.Fliers(f), false)
}

// launchAll starts the missions that a side's commander orders and can pay for, each at most once.
func (e *Engine) launchAll(side board.Side) {
	for untried := board.FirstN[Mission](int(Missions)) &^ board.Only(NoMission); ; {
		var open board.Set[Mission]
		for m := range untried.All() {
			if e.HQ.Terms[m].Cost <= e.Corps[side].Funds || m == Hunt {
				offer, ok := e.Offer(side, m)
				open.Put(m, ok && offer.Cost <= e.Corps[side].Funds)
			}
		}
		if open == 0 {
			return
		}
		answer, ok := e.choose(event.WhichMission, side, board.Nowhere, uint64(open|board.Only(NoMission)))
		if !ok || Mission(answer) == NoMission {
			return
		}
		untried.Remove(Mission(answer))
		e.launch(side, Mission(answer))
	}
}

// aimMission asks where a mission goes, and tells whether it was given a place.
func (e *Engine) aimMission(side board.Side, m Mission, offer *Offer) (at board.Planet, target board.Place, ok bool) {
	switch {
	case offer.Areas != 0:
		a, ok := e.choose(event.MissionArea, side, board.Nowhere, uint64(offer.Areas))
		return e.PlanetOf(board.Area(max(0, a))), board.Area(a).Place(), ok
	case m == Scout:
		e.Corps[side].Visited = 0
		return e.nextStop(side), board.Nowhere, true
	case offer.Planets == 0:
		return e.Corps[side].Ops[Battery].At, board.Nowhere, true
	}
	p, ok := e.choose(event.MissionPlanet, side, board.Nowhere, uint64(offer.Planets))
	if at = board.Planet(p); !ok || m.Op() != Blockade {
		return at, board.Nowhere, ok
	}
	far, ok := e.choose(event.MissionPlanet, side, at.Place(), uint64(e.Passable(at)))
	return at, board.Planet(far).Place(), ok
}

func (e *Engine) launch(side board.Side, m Mission) {
	c := &e.Corps[side]
	offer, _ := e.Offer(side, m)
	at, target, ok := e.aimMission(side, m, &offer)
	if !ok {
		return
	}
	c.Funds -= offer.Cost
	o := &c.Ops[m.Op()]
	launched := event.Event{Kind: event.Launched, Rule: m.Rule(), Side: side, N: int32(m), From: at.Place(), To: target, Units: offer.Units}
	switch m {
	case Shell:
		e.Emit(launched)
		e.fire(side, target)
		return
	case Hire:
		c.Workers++
		launched.From = board.Nowhere
		e.Emit(launched)
		return
	case Battery:
		c.Shells = e.HQ.Shells
	case Garrison:
		c.Posted++
	case Convoy, Airlift, Reload:
		depots := e.Depots(side) & e.Near(board.Only(at))
		if depots.Has(at) {
			depots = board.Only(at)
		}
		c.Drawn[depots.First()]++
	}
	for _, u := range offer.Units.Units() {
		e.Take(e.stock(side), u)
		o.Units.Rank(u)
	}
	o.Mission, o.At, o.Target, o.Due = m, at, target, e.Played+offer.Arrival
	launched.Also.Add(event.H5)
	e.Emit(launched)
}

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
	c := &h.Corps[side]
	terms := &h.Terms.Missions[m]
	o := &c.Ops[m.Op()]
	if !terms.On || h.Round < terms.Round || c.Alert < terms.Alert || h.Played < o.Ready {
		return offer, false
	}
	if h.Terms.Announced(m) == h.Turn.Open() {
		return offer, false // the others start before an order
	}
	offer = Offer{Cost: terms.Cost, Arrival: h.notice(m)}
	switch {
	case m == event.Hire:
		return offer, c.Workers < board.MaxAreas
	case m == event.Shell:
		offer.Areas = h.AreasOf(h.Near(board.Only(o.At))) &^ h.Allied(side)
		return offer, o.Out() && o.Due == 0 && c.Shells > 0
	case m == event.Hunt && o.Out():
		offer.Cost = terms.Again
		offer.Areas = h.huntingGround(side, &o.Units)
		return offer, o.Due == 0 && offer.Areas != 0
	case o.Out() || !h.enlisted(side, m, &offer.Units) || h.Away(side)+offer.Units.Len() > h.Terms.Pool:
		return offer, false
	}
	return offer, h.destinations(side, m, &offer)
}

// notice is the cards until a mission acts. An announced one waits for the end of the next round to be planned.
func (h *Headquarters) notice(m event.Mission) int {
	switch {
	case !h.Terms.Announced(m):
		return h.Terms.Missions[m].Arrival
	case h.Dealt == 0 && !h.Ordered:
		return h.OrdersPerRound
	}
	return max(0, h.OrdersPerRound-h.Dealt) + h.OrdersPerRound
}

// destinations fills in where a new operation could go, and tells whether there is anywhere.
func (h *Headquarters) destinations(side board.Side, m event.Mission, offer *Offer) bool {
	c := &h.Corps[side]
	bases := h.PlanetsOf(h.heldBases(side))
	flierFree := !c.Ops[event.Search].Out() && c.Ops[event.Convoy].Mission != event.Airlift &&
		h.Played >= c.Ops[event.Search].Ready
	switch m {
	case event.Scout:
		return h.unheld(side) != 0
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
		return c.Ops[event.Battery].Out() && c.Shells < h.Terms.Shells &&
			h.Near(h.Depots(side)).Has(c.Ops[event.Battery].At)
	case event.Garrison:
		offer.Areas = h.Areas &^ h.Allied(side)
	}
	return offer.Planets != 0 || offer.Areas != 0
}

// huntingGround is the areas that some hunters may enter, on the planets that have a path to come by (H8).
func (h *Headquarters) huntingGround(side board.Side, hunters *board.Force) (areas board.Areas) {
	for p := range h.Paths.All() {
		areas |= h.Worlds[h.Onto(p)].Areas
	}
	return areas & h.Reach(hunters) &^ h.Allied(side)
}

// enlisted picks a mission's figures from the box, and tells whether it has them all.
func (h *Headquarters) enlisted(side board.Side, m event.Mission, units *board.Force) bool {
	f := h.Faction(side)
	stock := h.Seats[side].Stock // a copy: nothing leaves the box until the launch
	unlocked := h.Evolved(f, h.Unlocked(f, &stock.Levels))
	if h.Terms.Missions[m].AnyTier {
		unlocked = board.FirstN[uint8](len(f.Units))
	}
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

package headquarters

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// operate has every operation that is due act, before the card's orders, until one
// opens a battle. That one is no longer due afterwards.
func (h *Headquarters) operate() {
	for side := range h.Sides.All() {
		for _, o := range h.Corps[side].Out {
			if h.isDue(o) && !h.watchesTheRound(o) {
				h.act(side, o)
			}
			if h.Battle.Open {
				return
			}
		}
	}
}

func (h *Headquarters) isDue(o *Operation) bool { return o.Due > 0 && o.Due <= h.Played }

func (h *Headquarters) watchesTheRound(o *Operation) bool {
	return o.Mission == event.Scout && h.Terms.Announced(event.Scout)
}

// recallScouts sends announced scouts home, once they have watched their last card's hunt and orders (H6).
func (h *Headquarters) recallScouts() {
	for side := range h.Sides.All() {
		if o := &h.Corps[side].Ops[event.Scout]; h.isDue(o) && h.watchesTheRound(o) {
			h.recall(side, o, event.Returned)
		}
	}
}

func (h *Headquarters) act(side board.Side, o *Operation) {
	switch o.Doing() {
	case event.Shell:
		h.fire(side, o)
	case event.Scout:
		h.moveOn(side, o)
	case event.Hunt:
		h.strike(side, o)
	case event.Battery:
		o.Due = 0
		h.operated(side, o, event.DugIn, &o.Units)
	case event.Convoy, event.Airlift, event.Reload, event.Garrison:
		h.deliver(side, o)
	default:
		h.recall(side, o, event.Returned)
	}
}

func (h *Headquarters) operated(side board.Side, o *Operation, result event.Result, units *board.Force) {
	h.Emit(event.Event{
		Kind: event.Operated, Rule: o.Mission.Rule(), Side: side, Result: result, Mission: o.Mission,
		From: o.At.Place(), To: o.Target, Units: *units,
	})
}

// recall puts what is left of an operation back in the box.
func (h *Headquarters) recall(side board.Side, o *Operation, result event.Result) {
	h.operated(side, o, result, &o.Units)
	h.Return(h.Stock(side), o.Units.Units()...)
	ready := max(o.Ready, h.rested(o.Mission))
	if o.Mission == event.Battery {
		ready = Never
		h.Corps[side].Shells = 0
	}
	*o = Operation{Ready: ready}
	h.bar(side)
}

// nextStop picks a planet that the scouts have yet to visit (H6).
func (h *Headquarters) nextStop(side board.Side) board.Planet {
	c := &h.Corps[side]
	if h.unheld(side)&^c.Visited == 0 {
		c.Visited = 0
	}
	unvisited := event.Options(h.unheld(side) &^ c.Visited)
	stop := board.Planet(h.Pick(event.H6, event.WhichStop, side, board.Nowhere, unvisited))
	c.Visited.Add(stop)
	return stop
}

// moveOn takes scouts to their next stop. Announced ones go home, and make it when they are next announced.
func (h *Headquarters) moveOn(side board.Side, o *Operation) {
	if h.watchesTheRound(o) || h.unheld(side)&^h.Corps[side].Visited == 0 {
		h.recall(side, o, event.Returned)
		return
	}
	o.At = h.nextStop(side)
	o.Due = h.Played + h.Terms.Missions[event.Scout].Stay
	h.operated(side, o, event.MovedOn, &o.Units)
}

// strike sends the hunters in where the player was believed to be (H8).
func (h *Headquarters) strike(side board.Side, o *Operation) {
	a, _ := o.Target.Area()
	attackers := h.Attackers(a, &o.Units)
	o.Due = 0
	o.Ready = h.rested(event.Hunt)
	if h.Occupant(a) != board.Player || h.Shielded().Has(a) || attackers.Len() == 0 {
		h.operated(side, o, event.FoundNobody, &o.Units)
		o.Target = board.Nowhere
		return
	}
	h.Battle.Op = event.Hunt
	h.Engage(side, a, combat.Invader, board.Nowhere, &attackers, h.Garrison(a))
}

// fire spends a shell on the area that was marked, whoever is there (H10).
func (h *Headquarters) fire(side board.Side, o *Operation) {
	c := &h.Corps[side]
	c.Shells = max(0, c.Shells-1)
	o.Due = 0
	o.Ready = h.rested(event.Shell)
	if a, _ := o.Target.Area(); h.Occupant(a) == board.Player {
		lost := h.loseCheapest(a, h.Terms.Hits)
		h.operated(side, o, event.Hit, &lost)
	} else {
		h.operated(side, o, event.FoundNobody, &board.Force{})
	}
	o.Target = board.Nowhere
	if c.Shells == 0 {
		h.recall(side, o, event.Spent)
	}
}

// loseCheapest takes up to so many of the player's cheapest units out of an area, if they are listed there.
func (h *Headquarters) loseCheapest(a board.Area, n int) (lost board.Force) {
	for range min(n, h.Garrison(a).Len()) {
		u := h.Garrison(a).At(0)
		lost.Push(u)
		h.Leave(a, u)
	}
	return lost
}

// deliver unloads a convoy or a garrison, if what it was sent to is still there (H11, H12).
func (h *Headquarters) deliver(side board.Side, o *Operation) {
	c := &h.Corps[side]
	if o.Mission == event.Reload && c.Ops[event.Battery].Out() {
		c.Shells = h.Terms.Shells
		h.recall(side, o, event.Delivered)
		return
	}
	sent := o.Units.Len()
	if a, ok := o.Target.Area(); ok && h.Held(side).Has(a) {
		h.unload(side, o, a)
		for other := range (h.Around(a) & (h.Held(side) | h.Empty())).All() {
			h.unload(side, o, other)
		}
	}
	if o.Units.Len() > 0 || sent == 0 {
		h.recall(side, o, event.Returned)
	} else {
		*o = Operation{Ready: h.rested(o.Mission)}
	}
}

// unload moves into an area what it has room for, but never an airlift's flier.
func (h *Headquarters) unload(side board.Side, o *Operation, a board.Area) {
	var cargo board.Force
	for _, u := range o.Units.Units() {
		if o.Mission != event.Airlift || h.Units[u].Moves != board.Flying {
			cargo.Push(u)
		}
	}
	placed := h.Fill(side, a, &cargo)
	for _, u := range placed.Units() {
		o.Units.Remove(u)
	}
	if placed.Len() > 0 {
		h.operated(side, &Operation{Mission: o.Mission, At: o.At, Target: a.Place()}, event.Delivered, &placed)
	}
}

package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// operate has every operation that is due act, before the card's orders, and
// tells whether all have. One that opens a battle is no longer due afterwards.
func (e *Engine) operate() bool {
	for side := range e.Sides.All() {
		e.freeCaptive(side)
		for op := range Operations.All() {
			if o := &e.Corps[side].Ops[op]; o.Out() && o.Due > 0 && o.Due <= e.Played {
				if e.act(side, o); e.Battle.Open {
					return false
				}
			}
		}
	}
	return true
}

func (e *Engine) act(side board.Side, o *Operation) {
	switch o.Mission.Op() {
	case Scout:
		e.moveOn(side, o)
	case Hunt:
		e.strike(side, o)
	case Battery:
		o.Due = 0
		e.operated(side, o, event.DugIn, &o.Units)
	case Convoy, Garrison:
		e.deliver(side, o)
	default:
		e.recall(side, o, event.Returned)
	}
}

func (e *Engine) operated(side board.Side, o *Operation, cause event.Cause, units *board.Force) {
	e.Emit(event.Event{
		Kind: event.Operated, Rule: o.Mission.Rule(), Side: side, Cause: cause, N: int32(o.Mission),
		From: o.At.Place(), To: o.Target, Units: *units,
	})
}

// recall puts what is left of an operation back in the box.
func (e *Engine) recall(side board.Side, o *Operation, cause event.Cause) {
	e.operated(side, o, cause, &o.Units)
	e.Return(e.stock(side), o.Units.Units()...)
	ready := max(o.Ready, e.Played+e.HQ.Terms[o.Mission].Rest)
	if o.Mission == Battery {
		ready, e.Corps[side].Shells = Never, 0
	}
	*o = Operation{Ready: ready}
}

// nextStop picks a planet that the scouts have yet to visit (H6).
func (e *Engine) nextStop(side board.Side) board.Planet {
	c := &e.Corps[side]
	stop := board.Planet(e.pick(event.H6, event.Question{Topic: event.WhichStop, Side: side, Options: uint64(e.Planets &^ c.Visited)}))
	c.Visited.Add(stop)
	return stop
}

func (e *Engine) moveOn(side board.Side, o *Operation) {
	if e.Planets&^e.Corps[side].Visited == 0 {
		e.recall(side, o, event.Returned)
		return
	}
	o.At, o.Due = e.nextStop(side), e.Played+e.HQ.Terms[Scout].Stay
	e.operated(side, o, event.MovedOn, &o.Units)
}

// strike sends the hunters in where the player was believed to be (H8).
func (e *Engine) strike(side board.Side, o *Operation) {
	a, _ := o.Target.Area()
	r := e.raid(event.H8, side, a)
	e.board(&r, o.Units.Units())
	o.Due, o.Ready = 0, e.Played+e.HQ.Terms[Hunt].Rest
	if e.Occupant(a) != board.Player || e.shielded().Has(a) || r.units.Len() == 0 {
		e.operated(side, o, event.FoundNobody, &o.Units)
		o.Target = board.Nowhere
		return
	}
	e.Battle.Op = Hunt
	e.engage(side, a, combat.Invader, board.Nowhere, &r.units, e.Garrison(a))
}

// fire spends a shell on an area, whoever is there (H10).
func (e *Engine) fire(side board.Side, target board.Place) {
	c := &e.Corps[side]
	o := &c.Ops[Battery]
	c.Shells--
	o.Target, o.Ready = target, e.Played+e.HQ.Terms[Shell].Rest
	if a, _ := target.Area(); e.Occupant(a) == board.Player {
		lost := e.loseCheapest(a)
		e.operated(side, o, event.Hit, &lost)
	} else {
		e.operated(side, o, event.FoundNobody, &board.Force{})
	}
	if o.Target = board.Nowhere; c.Shells == 0 {
		e.recall(side, o, event.Spent)
	}
}

// loseCheapest takes the player's cheapest unit out of an area, if they are listed there.
func (e *Engine) loseCheapest(a board.Area) (lost board.Force) {
	if !e.Unlisted(a) {
		lost.Push(e.Garrison(a).At(0))
		e.Leave(a, lost.At(0))
	}
	return lost
}

// deliver unloads a convoy or a garrison, if what it was sent to is still there (H11, H12).
func (e *Engine) deliver(side board.Side, o *Operation) {
	c := &e.Corps[side]
	if o.Mission == Reload && c.Ops[Battery].Out() {
		c.Shells = e.HQ.Shells
		e.recall(side, o, event.Delivered)
		return
	}
	var cargo, placed board.Force
	if a, ok := o.Target.Area(); ok && e.Held(side).Has(a) {
		for _, u := range o.Units.Units() {
			if o.Mission != Airlift || e.Units[u].Moves != board.Flying {
				cargo.Push(u)
			}
		}
		placed = e.fill(side, a, &cargo)
	}
	for _, u := range placed.Units() {
		o.Units.Remove(u)
	}
	if placed.Len() > 0 {
		e.operated(side, o, event.Delivered, &placed)
	}
	if o.Units.Len() > 0 || placed.Len() == 0 {
		e.recall(side, o, event.Returned)
	} else {
		*o = Operation{Ready: e.Played + e.HQ.Terms[o.Mission].Rest}
	}
}

// freeCaptive lets a captive go once the base that held them is lost (H8).
func (e *Engine) freeCaptive(side board.Side) {
	c := &e.Corps[side]
	if a, ok := c.Captive.Area(); ok && !(e.Held(side) & e.Bases(side)).Has(a) {
		c.Captive = board.Nowhere
		e.Emit(event.Event{Kind: event.Operated, Rule: event.H8, Side: side, Cause: event.Freed, N: int32(Hunt), To: a.Place()})
	}
}

package rules

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Engine changes a position by the rules. A method that returns an error has changed nothing.
type Engine struct {
	Table
	Decider  event.Decider
	Listener event.Listener // may be nil
	Staff    Staff          // may be nil if no invader Thinks

	said event.Event // owned here, so that telling the listener allocates nothing
}

// Staff is the invaders' commanders, whose answers come through the Decider.
type Staff interface {
	// Brief has a side that Thinks make ready for an order.
	Brief(board.Side, board.Task)
}

// brief lets a side's commander, if it has one, plan for an order.
func (e *Engine) brief(side board.Side, task board.Task) {
	if e.Staff != nil && e.Seats[side].Thinks {
		e.Staff.Brief(side, task)
	}
}

// Emit tells the listener of an event.
func (e *Engine) Emit(ev event.Event) {
	if e.Listener != nil {
		e.said = ev
		e.Listener.Hear(&e.said)
	}
}

// idle reports that nothing happened at a place, and why.
func (e *Engine) idle(rule event.Rule, side board.Side, at board.Place, cause event.Cause) {
	e.Emit(event.Event{Kind: event.Idle, Rule: rule, Side: side, From: at, Cause: cause})
}

// pick has the decider pick among a question's options.
func (e *Engine) pick(rule event.Rule, q event.Question) int {
	answer := e.Decider.Pick(q)
	e.Emit(event.Event{Kind: event.Picked, Rule: rule, Side: q.Side, N: int32(q.Topic), To: q.Place(answer), Options: q.Options})
	return answer
}

func (e *Engine) pickArea(rule event.Rule, topic event.Topic, side board.Side, at board.Place, options board.Areas) board.Area {
	return board.Area(e.pick(rule, event.Question{Topic: topic, Side: side, At: at, Forced: rule == event.A1, Options: uint64(options)}))
}

func (e *Engine) pickPath(rule event.Rule, side board.Side, options board.Paths) board.Path {
	return board.Path(e.pick(rule, event.Question{Topic: event.WhichPath, Side: side, Options: uint64(options)}))
}

// choose lets a side's commander, if it has one, overrule the book.
func (e *Engine) choose(topic event.Topic, side board.Side, at board.Place, options uint64) (int, bool) {
	if !e.Seats[side].Thinks || options == 0 {
		return 0, false
	}
	return e.Decider.Choose(event.Question{Topic: topic, Side: side, At: at, Options: options})
}

// stock is what a side builds with.
func (e *Engine) stock(side board.Side) *factions.Stock { return &e.Seats[side].Stock }

// also is a rule that had a say only if something is so.
func also(rule event.Rule, so bool) event.Rules {
	if so {
		return board.Only(rule)
	}
	return 0
}

// Ready refuses a move while a battle is open and once the game is over.
func (t Table) Ready() error {
	switch {
	case t.Battle.Open:
		return t.Words.Refuse("a battle is open in %s; answer it first with `battle won`, `battle lost` or `battle auto`", t.AreaID(t.Battle.Area))
	case t.Over():
		return t.Words.Refuse("the game is over; `undo` goes back, and `new` starts another")
	}
	return nil
}

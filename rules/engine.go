package rules

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// Engine changes a position by the rules. A move that is refused has changed nothing,
// unless it is made of several, or a written rule failed in it: then the position is to be put back.
type Engine struct {
	// The event and the question are owned here, so that telling and asking allocate nothing.
	said  event.Event
	asked event.Question

	Table   // its own position, with the book
	Decider event.Decider
	Hooks   []Hook
	Referee Referee // for the battles that a hook opens
	// Namer, if set, says what written rules call the things on the table. With "" they go by their ids.
	Namer    func(lang.Type, lang.Value) string
	LastCard int // the last that was drawn

	runner
	Position

	Ears event.Ears // of all who listen
}

// Sit readies an engine, which is not to be copied afterwards, to play by a book.
func (e *Engine) Sit(b *Book, d event.Decider) {
	e.Table, e.Decider = Table{b, &e.Position}, d
	e.machine = lang.Machine{Program: b.Program, Host: (*host)(e), Store: &e.store, Paused: &e.Turn.Rest}
	e.modifiers = b.Program.Modifiers != nil
}

// Move is an answer to what is Pending, a report from the table, or a correction.
type Move interface{ Apply(*Engine) error }

// Emit tells the listeners of an event. It is kept small enough to be inlined.
func (e *Engine) Emit(ev event.Event) {
	if hear := e.Ears[ev.Kind]; hear != nil {
		e.said = ev
		hear(&e.said)
	}
}

// draft starts an event in place, for tell. It saves Emit's copy, which counts for the most frequent events.
func (e *Engine) draft(rule event.Rule, side board.Side) *event.Event {
	ev := &e.said
	*ev = event.Event{}
	ev.Rule, ev.Side = rule, side
	return ev
}

// tell tells of the draft, as an event of some kind.
func (e *Engine) tell(kind event.Kind) {
	if hear := e.Ears[kind]; hear != nil {
		e.said.Kind = kind
		hear(&e.said)
	}
}

// draftUnits starts an event that tells what has become of some units.
func (e *Engine) draftUnits(rule event.Rule, side board.Side, units *board.Force, from, to board.Place) *event.Event {
	ev := e.draft(rule, side)
	ev.Units, ev.From, ev.To = *units, from, to
	return ev
}

func (e *Engine) tellUnits(kind event.Kind, rule event.Rule, side board.Side, units *board.Force,
	from, to board.Place) {
	e.draftUnits(rule, side, units, from, to)
	e.tell(kind)
}

// idle reports that nothing happened at a place, and why. It names any unit that was to come.
func (e *Engine) idle(rule event.Rule, side board.Side, at board.Place, hindrance event.Hindrance, u board.Unit) {
	ev := e.draft(rule, side)
	ev.From, ev.Hindrance, ev.Unit = at, hindrance, u
	e.tell(event.Idle)
}

// pose starts a question for the decider.
func (e *Engine) pose(topic event.Topic, side board.Side, options event.Options) *event.Question {
	q := &e.asked
	*q = event.Question{}
	q.Topic, q.Side, q.Options = topic, side, options
	return q
}

// Pick has the decider pick among some options, for a side that acts at a place.
func (e *Engine) Pick(rule event.Rule, topic event.Topic, side board.Side, at board.Place, options event.Options) int {
	q := e.pose(topic, side, options)
	q.At = at
	return e.pick(rule, q)
}

func (e *Engine) pick(rule event.Rule, q *event.Question) int {
	answer := e.Decider.Pick(q)
	ev := e.draft(rule, q.Side)
	ev.Topic, ev.To, ev.Options = q.Topic, q.Place(answer), q.Options
	e.tell(event.Picked)
	return answer
}

func (e *Engine) pickPath(rule event.Rule, side board.Side, options board.Paths) board.Path {
	return board.Path(e.Pick(rule, event.WhichPath, side, board.Nowhere, event.Options(options)))
}

// Choose lets a side's commander, if it has one, overrule the book.
func (e *Engine) Choose(topic event.Topic, side board.Side, at board.Place, options event.Options) (int, bool) {
	if !e.Seats[side].Commanded || options == 0 {
		return 0, false
	}
	return e.Decider.Choose(event.Question{Topic: topic, Side: side, At: at, Options: options})
}

// Stock is what a side builds with.
func (e *Engine) Stock(side board.Side) *factions.Stock { return &e.Seats[side].Stock }

// Ready refuses a move while a battle is open and once the game is over.
func (t Table) Ready() error {
	switch {
	case t.Battle.Open:
		return t.Refuse(BattleIsOpen, t.Battle.Area)
	case t.Turn.Rest.Asking():
		return t.Refuse(QuestionIsOpen)
	case t.Order.Open():
		return t.Refuse(OrderIsOpen)
	case t.Over():
		return t.Refuse(GameIsOver)
	}
	return nil
}

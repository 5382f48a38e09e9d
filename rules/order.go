package rules

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Order is the player's order that is under way. It is given in small moves: a Begin,
// its parts one by one, and an EndOrder or an Attack.
type Order struct {
	Token
	Step     Step        // that its parts have reached
	Friendly board.Areas // of the planet, as the order began
	Bill     Bill

	payFirst, forced cardList // the cards that pay before the others, and those that may be overworked

	Yards     board.Areas // where a build may place units
	Unlocked  factions.Slots
	Recruited uint8
	Limit     uint8 // of units
	Raised    bool
	Fitted    bool // a module

	Drew, Studied, KeptCard bool

	Loose     bool        // areas may be over their limits until the order ends, so that two can trade units
	Assault   board.Place // the enemy's area that is entered, if any
	Attackers board.Force
	Column    Column
}

// Open tells whether an order is under way.
func (o *Order) Open() bool { return o.Kind != NoOrder }

var orderQuestions = [...]Question{BuildOrder: WhatToBuild, MoveOrder: WhatToMove, ResearchOrder: WhatToStudy}

// Step is a part's place in its order's sequence.
type Step uint8

// The steps.
const (
	AnyTime Step = iota
	FirstStep
	SecondStep
	LastStep
)

// Part is a small move within an order.
type Part interface {
	Move
	Step() Step
	// Bar is why the rules do not allow it now, or "".
	Bar(Table) Reason
}

// barStep is why a part has no place in the order under way, or "".
func (o *Order) barStep(kind OrderKind, step Step) Reason {
	switch {
	case o.Kind != kind:
		return NotThisOrder
	case step < o.Step:
		return TooLate
	}
	return ""
}

// Begin opens an order.
type Begin struct{ Token }

// BarOrder is why an order cannot be given now, or "".
func (t Table) BarOrder(token Token) Reason {
	areas := t.Worlds[token.Planet].Areas
	switch reason := t.barTurn(token); {
	case reason != "":
		return reason
	case token.Kind == BuildOrder && t.Presence(board.Player)&areas == 0:
		return NothingToBuildWith
	case token.Kind == MoveOrder && t.Sources(token.Planet) == 0:
		return NothingInReach
	case token.Kind == ResearchOrder && t.Bases(board.Player)&areas == 0:
		return NoBaseToStudyAt
	}
	return ""
}

// give takes an order's turn.
func (e *Engine) give(token Token) error {
	if err := e.Ready(); err != nil {
		return err
	}
	if reason := e.BarOrder(token); reason != "" {
		return e.refuseOrder(token, reason)
	}
	if e.Tracked() {
		e.Own.Plan.give(token)
	}
	return nil
}

var orderRules = [...]event.Rule{BuildOrder: event.P6, MoveOrder: event.P8, ResearchOrder: event.P9}

// Apply implements Move.
func (m *Begin) Apply(e *Engine) error {
	if m.Kind == NoOrder {
		return e.refuseOrder(m.Token, NotThisOrder)
	}
	if err := e.give(m.Token); err != nil {
		return err
	}
	e.Order.Token, e.Order.Friendly = m.Token, e.Friendly()&e.Worlds[m.Planet].Areas
	if e.Tracked() {
		e.draft(orderRules[m.Kind], board.Player).To = m.Planet.Place()
		e.tell(event.OrderBegan)
	}
	switch m.Kind {
	case BuildOrder:
		e.beginBuild()
	case ResearchOrder:
		e.cue(YourResearch)
		e.Order.Bill.Means = e.Means()
	}
	return nil
}

// EndOrder ends the order under way.
type EndOrder struct{}

// Apply implements Move.
func (EndOrder) Apply(e *Engine) error {
	if e.Order.Assault != board.Nowhere || !e.Order.Open() {
		return e.Refuse(NoOrderToEnd)
	}
	e.closeOrder()
	return nil
}

func (e *Engine) closeOrder() {
	o := &e.Order
	e.tellColumn()
	if o.Kind == ResearchOrder && o.Gold && !o.KeptCard {
		e.cue(YourGoldResearch)
	}
	if o.Bill.Total.Sum() > 0 {
		e.pay()
	}
	*o = Order{}
	e.Ordered = true
}

// Pass drops an order (P3): a planet's next one, or else the first that is left.
type Pass struct{ Planet board.Place }

func (m Pass) token(t Table) Token {
	switch planet, stated := m.Planet.Planet(); {
	case stated:
		return Token{Planet: planet}
	case t.Own.Plan.Waiting() != 0:
		return Token{Planet: t.Own.Plan.Tokens[t.Own.Plan.Waiting().First()].Planet}
	case t.InReach() != 0:
		return Token{Planet: t.InReach().First()}
	}
	return Token{}
}

// Apply implements Move.
func (m Pass) Apply(e *Engine) error {
	if !e.Tracked() && !e.Seats[board.Player].Commanded {
		return e.Refuse(NotTracked)
	}
	token := m.token(e.Table)
	if err := e.give(token); err != nil {
		return err
	}
	e.Ordered = true
	if e.Tracked() {
		e.tellOwn(event.P3.If(e.Worked()), event.Event{Kind: event.Dropped, To: token.Planet.Place()})
	}
	if e.Worked() {
		e.cue(YourDroppedOrder)
	}
	return nil
}

// BarStrike is why the player has no order to spend on a strike from a planet, or "". It takes a move order.
func (t Table) BarStrike(planet board.Planet) Reason {
	return t.barTurn(t.AsPlanned(Token{Kind: MoveOrder, Planet: planet}))
}

// Strike spends that order.
func (e *Engine) Strike(planet board.Planet) error {
	err := e.give(e.AsPlanned(Token{Kind: MoveOrder, Planet: planet}))
	if err == nil {
		e.Ordered = true
	}
	return err
}

// WholeOrder is an order with all its parts, as a person gives it. They may be in any sequence.
type WholeOrder struct {
	Token
	Parts []Part
}

// Draft begins the order and makes its parts, and leaves it open.
func (m *WholeOrder) Draft(e *Engine) error {
	if !e.Tracked() {
		return e.Refuse(NotTracked)
	}
	if err := (&Begin{e.AsPlanned(m.Token)}).Apply(e); err != nil {
		return err
	}
	e.Order.Loose = true
	bySteps := func(a, b Part) int { return cmp.Compare(a.Step(), b.Step()) }
	for _, part := range slices.SortedStableFunc(slices.Values(m.Parts), bySteps) {
		if err := part.Apply(e); err != nil {
			return err
		}
	}
	e.Order.Loose = false
	return nil
}

// Apply implements Move.
func (m *WholeOrder) Apply(e *Engine) error {
	if err := m.Draft(e); err != nil {
		return err
	}
	for a := range e.Order.Friendly.All() {
		if e.Room(a) < 0 {
			return e.Refuse(Overfilled, a, e.Words.Count(e.Limit(a), "unit"), e.Garrison(a).Len())
		}
	}
	return e.lastMove().Apply(e)
}

// lastMove is the move that ends the order under way.
func (t Table) lastMove() Move {
	if a, attacks := t.Order.Assault.Area(); attacks {
		return &Attack{a, t.Order.Attackers}
	}
	return EndOrder{}
}

// legalOrders is the player's orders, or in the reported seat those of a person's that the invaders have a part in.
func (e *Engine) legalOrders() (moves []Move) {
	if e.Referee != nil {
		moves = e.Referee.Orders()
	}
	if !e.Tracked() && !e.Seats[board.Player].Commanded {
		for a := range e.Invaded().All() {
			moves = append(moves, &Attack{Area: a})
		}
		return append(moves, &Draw{})
	}
	for token := range e.Tokens {
		if e.BarOrder(token) == "" {
			moves = append(moves, &Begin{token})
		}
	}
	if !e.Own.Plan.Fixed {
		return append(moves, Pass{})
	}
	for planet := range e.Planets.All() {
		if e.BarOrder(Token{Planet: planet}) == "" {
			moves = append(moves, Pass{planet.Place()})
		}
	}
	return moves
}

// Parts lists the parts that the order under way could have, legal or not.
func (t Table) Parts() []Part {
	switch t.Order.Kind {
	case BuildOrder:
		return append(t.buildParts(), t.overworks()...)
	case MoveOrder:
		return t.moveParts()
	case ResearchOrder:
		return append(t.studyParts(), t.overworks()...)
	}
	return nil
}

func (t Table) legalParts() (moves []Move) {
	for _, part := range t.Parts() {
		if part.Bar(t) == "" {
			moves = append(moves, part)
		}
	}
	return append(moves, t.lastMove())
}

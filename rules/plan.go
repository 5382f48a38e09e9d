package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// OrderKind is what an order of the player's does.
type OrderKind uint8

// The kinds. An order that was dropped before it was planned has none.
const (
	NoOrder OrderKind = iota
	BuildOrder
	MoveOrder
	ResearchOrder
)

// OrderKinds lists those that can be planned.
var OrderKinds = [...]OrderKind{BuildOrder, MoveOrder, ResearchOrder}

// Names spells each OrderKind as scripts do.
func (OrderKind) Names() []string { return []string{"pass", "build", "move", "research"} }

func (k OrderKind) String() string { return k.Names()[k] }

// Token is an order as it is planned (P2).
type Token struct {
	Kind   OrderKind
	Planet board.Planet
	Gold   bool
}

// Plan is the round's orders. Until it is Fixed, each is planned as it is given.
type Plan struct {
	Given  board.Set[uint8] // places in Tokens
	Tokens [MaxPlanned]Token
	Count  uint8
	Fixed  bool
	Lapsed bool // the regroup has begun
}

// Gold counts the gold orders in the plan.
func (p *Plan) Gold() (n int) {
	for _, token := range p.Tokens[:p.Count] {
		if token.Gold {
			n++
		}
	}
	return n
}

// Waiting is the places of the orders that are planned and not yet given.
func (p *Plan) Waiting() board.Set[uint8] { return board.FirstN[uint8](int(p.Count)) &^ p.Given }

// Next is the place of a planet's next order, if it has one.
func (p *Plan) Next(planet board.Planet) (uint8, bool) {
	for i := range p.Waiting().All() {
		if p.Tokens[i].Planet == planet {
			return i, true
		}
	}
	return 0, false
}

func (p *Plan) add(token Token) {
	p.Tokens[p.Count] = token
	p.Count++
}

func (p *Plan) lapse() { p.Fixed, p.Lapsed = true, true }

// give notes that an order has been given, or dropped.
func (p *Plan) give(token Token) {
	next, planned := p.Next(token.Planet)
	if !planned {
		next = p.Count
		p.add(token)
	}
	p.Given.Add(next)
}

// InReach is the planets that may take an order: those with the player's unit or base, and their neighbours.
func (p *Position) InReach() board.Planets { return p.Near(p.PlanetsOf(p.Presence(board.Player))) }

// GoldOrders is how many gold orders the player's modules allow in a round.
func (t Table) GoldOrders() int {
	return t.sumModules(func(m *Module) int { return m.GoldOrders })
}

// planSize is how many orders a whole plan has.
func (t Table) planSize() int {
	kinds := len(OrderKinds)
	return min(t.OrdersPerRound, kinds*t.Economy.PlainOrders+min(t.GoldOrders(), kinds*t.Economy.GoldOrders))
}

// BarPlanning is why an order cannot be added to the plan, or "".
func (t Table) BarPlanning(token Token) Reason {
	reason := t.BarToken(token)
	if reason != NoOrderLeft && !t.InReach().Has(token.Planet) {
		return OutOfReach
	}
	return reason
}

// BarToken is why the plan has no room for an order, on whatever planet, or "".
func (t Table) BarToken(token Token) Reason {
	plan, alike := &t.Own.Plan, 0
	for _, planned := range plan.Tokens[:plan.Count] {
		if planned.Kind == token.Kind && planned.Gold == token.Gold {
			alike++
		}
	}
	switch {
	case int(plan.Count) >= t.OrdersPerRound:
		return NoOrderLeft
	case token.Kind == NoOrder:
	case !token.Gold && alike >= t.Economy.PlainOrders:
		return NoPlainToken
	case token.Gold && alike >= t.Economy.GoldOrders:
		return NoGoldToken
	case token.Gold && plan.Gold() >= t.GoldOrders():
		return NoGoldModule
	}
	return ""
}

// barTurn is why it is not an order's turn to be given, or "".
func (t Table) barTurn(token Token) Reason {
	plan := &t.Own.Plan
	switch {
	case !t.Worked() && (token.Gold || token.Kind == ResearchOrder):
		return NotWhenBanked
	case !t.Tracked():
		return ""
	case plan.Lapsed || !t.hasOrderLeft():
		return NoOrderLeft
	case !t.Worked():
		return ""
	case !plan.Fixed && plan.Waiting() != 0:
		return PlanIsOpen
	case !plan.Fixed:
		return t.BarPlanning(token)
	}
	switch next, planned := plan.Next(token.Planet); {
	case !planned:
		return NotPlanned
	case token.Kind != NoOrder && plan.Tokens[next] != token:
		return OutOfSequence
	}
	return ""
}

func (t Table) hasOrderLeft() bool {
	plan := &t.Own.Plan
	if plan.Fixed {
		return plan.Waiting() != 0
	}
	return plan.Given.Len() < t.OrdersPerRound
}

// AsPlanned is an order with the gold that the plan gives it.
func (t Table) AsPlanned(token Token) Token {
	plan := &t.Own.Plan
	if next, planned := plan.Next(token.Planet); planned && plan.Tokens[next].Kind == token.Kind {
		token.Gold = token.Gold || plan.Tokens[next].Gold
	}
	return token
}

// nextOwn is what the tracked player is asked between two cards.
func (t Table) nextOwn() Question {
	switch plan := &t.Own.Plan; {
	case !t.hasOrderLeft() || t.Presence(board.Player) == 0:
		return NextCard
	case t.Worked() && !plan.Fixed && plan.Given == 0:
		return WhatToPlan
	}
	return WhichOrder
}

// PlanOrder adds an order to the plan. The last one fixes it.
type PlanOrder struct{ Token }

// Apply implements Move.
func (m *PlanOrder) Apply(e *Engine) error {
	if err := e.readyToPlan(); err != nil {
		return err
	}
	if reason := e.BarPlanning(m.Token); reason != "" {
		return e.refuseOrder(m.Token, reason)
	}
	e.Own.Plan.add(m.Token)
	if int(e.Own.Plan.Count) >= e.planSize() {
		e.fixPlan()
	}
	return nil
}

func (t Table) readyToPlan() error {
	switch plan := &t.Own.Plan; {
	case !t.Tracked():
		return t.Refuse(NotTracked)
	case !t.Worked():
		return t.Refuse(NoPlanning)
	case plan.Fixed || plan.Given != 0 || plan.Lapsed:
		return t.Refuse(AlreadyPlanned)
	}
	return t.Ready()
}

func (e *Engine) fixPlan() {
	e.Own.Plan.Fixed = true
	e.tellOwn(event.P2, event.Event{Kind: event.PlanFixed})
}

// WholePlan plans the round's orders, each planet's in the sequence of play.
type WholePlan struct{ Tokens []Token }

// Apply implements Move.
func (m *WholePlan) Apply(e *Engine) error {
	for i, token := range m.Tokens {
		if i > 0 && e.Own.Plan.Fixed {
			return e.refuseOrder(token, e.BarPlanning(token))
		}
		if err := (&PlanOrder{token}).Apply(e); err != nil {
			return err
		}
	}
	if !e.Own.Plan.Fixed {
		e.fixPlan()
	}
	return nil
}

// Tokens visits every order that can be named, legal or not.
func (p *Position) Tokens(yield func(Token) bool) {
	for planet := range p.Planets.All() {
		for _, kind := range OrderKinds {
			if !yield(Token{kind, planet, false}) || !yield(Token{kind, planet, true}) {
				return
			}
		}
	}
}

func (t Table) legalPlans() (moves []Move) {
	for token := range t.Tokens {
		if t.BarPlanning(token) == "" {
			moves = append(moves, &PlanOrder{token})
		}
	}
	return moves
}

// TokenID spells an order as `plan` does.
func (t Table) TokenID(token Token) string {
	id := token.Kind.String() + ":" + t.PlanetID(token.Planet)
	if token.Gold {
		return "gold-" + id
	}
	return id
}

func (t Table) refuseOrder(token Token, reason Reason) error {
	return t.refusePart("you cannot give "+t.TokenID(token), reason)
}

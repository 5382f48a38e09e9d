package rules

import (
	"slices"

	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Order is the player's order that is under way. It is given in small moves: a Begin,
// its parts one by one, and an EndOrder or an Attack. Only an agent gives them so far.
type Order struct {
	Friendly board.Areas // of the planet, as the order began
	Planet   board.Planet
	Asks     Question // WhatToBuild or WhatToMove

	Yards     board.Areas // where a build may place units
	Unlocked  factions.Slots
	Recruited uint8
	Raised    bool

	Assault   board.Place // the enemy's area that is entered, if any
	Attackers board.Force
	Column    Column
}

// Column is the last marchers between the same two areas, who are told of together.
type Column struct {
	From, To board.Area
	Units    board.Force
}

// Open tells whether an order is under way.
func (o *Order) Open() bool { return o.Asks != GameOver }

// Begin opens a build or a move order on a planet.
type Begin struct {
	Asks   Question
	Planet board.Planet
}

// Apply implements Move.
func (m *Begin) Apply(e *Engine) error {
	if err := e.Ready(); err != nil {
		return err
	}
	if !e.mayBegin(m) {
		return e.Refuse(NothingInReach, m.Planet)
	}
	e.Order = Order{Asks: m.Asks, Planet: m.Planet, Friendly: e.Friendly() & e.Worlds[m.Planet].Areas}
	if m.Asks == WhatToBuild {
		e.Order.Yards = e.Yards(m.Planet)
		e.Order.Unlocked = e.Unlocked(e.Faction(board.Player), &e.Seats[board.Player].Levels)
	}
	return nil
}

func (t Table) mayBegin(m *Begin) bool {
	if m.Asks == WhatToBuild {
		return t.Presence(board.Player)&t.Worlds[m.Planet].Areas != 0
	}
	return m.Asks == WhatToMove && t.Sources(m.Planet) != 0
}

// EndOrder ends the order under way, or passes up the one that is due.
type EndOrder struct{}

// Apply implements Move.
func (EndOrder) Apply(e *Engine) error {
	if e.Order.Assault != board.Nowhere || !e.Order.Open() && e.Pending() != WhichOrder {
		return e.Refuse(NoOrderToEnd)
	}
	e.closeOrder()
	return nil
}

func (e *Engine) closeOrder() {
	e.tellColumn()
	e.Order, e.Ordered = Order{}, true
}

// Sources is the player's garrisons that a move onto a planet may draw on.
func (p *Position) Sources(planet board.Planet) board.Areas {
	return p.Garrisons(board.Player) & p.AreasOf(p.Passable(planet)|board.Only(planet))
}

// March sends one unit to an area of the order's planet. Those that enter an enemy's are its attackers.
type March struct {
	Unit     board.Unit
	From, To board.Area
}

func (t Table) mayMarch(m *March) bool {
	o := &t.Order
	near := t.PlanetOf(m.From) == o.Planet || t.Passable(o.Planet).Has(t.PlanetOf(m.From))
	there := t.Occupant(m.From) == board.Player && t.Garrison(m.From).Count(m.Unit) > 0
	switch {
	case o.Asks != WhatToMove || !near || !there || m.From == m.To:
		return false
	case t.PlanetOf(m.To) != o.Planet || !t.Admits(m.To, m.Unit):
		return false
	case o.Friendly.Has(m.To):
		return t.Room(m.To) > 0
	}
	return (o.Assault == board.Nowhere || o.Assault == m.To.Place()) && o.Attackers.Len() < t.Limit(m.To)+t.Overrun
}

// Apply implements Move.
func (m *March) Apply(e *Engine) error {
	if !e.mayMarch(m) {
		return e.Refuse(CannotMarch, m.Unit, m.From, m.To)
	}
	o := &e.Order
	if o.Column.From != m.From || o.Column.To != m.To {
		e.tellColumn()
		o.Column = Column{From: m.From, To: m.To}
	}
	o.Column.Units.Rank(m.Unit)
	e.Leave(m.From, m.Unit)
	if o.Friendly.Has(m.To) {
		e.Enter(m.To, board.Player, m.Unit)
		return nil
	}
	o.Assault = m.To.Place()
	o.Attackers.Push(m.Unit)
	e.Army.Lifted[e.Units[m.Unit].Slot]++
	return nil
}

func (e *Engine) tellColumn() {
	if c := &e.Order.Column; c.Units.Len() > 0 {
		from, to := c.From.Place(), c.To.Place()
		e.Emit(event.Event{Kind: event.Sent, Side: board.Player, Units: c.Units, From: from, To: to})
	}
}

// Deploy lists the player's units in an area, as an agent sits down. With none, it gives the area up.
type Deploy struct {
	Area  board.Area
	Units board.Force
}

// Apply implements Move.
func (m *Deploy) Apply(e *Engine) error {
	side := board.Player
	if m.Units.Len() == 0 {
		side = board.Nobody
	}
	if err := e.SetArea(m.Area, side, &m.Units); err != nil {
		return err
	}
	for _, u := range m.Units.Units() {
		e.tellRecruit(u, m.Area)
	}
	return nil
}

// LastRound makes a round the last, for a game in which nobody draws event cards.
type LastRound struct{ Round int }

// Apply implements Move.
func (m LastRound) Apply(e *Engine) error {
	e.LastRound = m.Round
	return nil
}

func (t Table) legalDeployments() []Move {
	a := t.AllUnlisted().First()
	moves := []Move{&Deploy{Area: a}}
	for _, u := range t.Faction(board.Player).Units {
		if t.Admits(a, u) && t.Supply(board.Player, u) > 0 {
			moves = append(moves, &Deploy{a, board.ForceOf(u)})
		}
	}
	return moves
}

// legalOrders is an agent's orders, or those of a person's that the invaders have a part in.
func (e *Engine) legalOrders() (moves []Move) {
	if e.Referee != nil {
		moves = e.Referee.Orders()
	}
	if !e.Seats[board.Player].Commanded {
		for a := range e.Invaded().All() {
			moves = append(moves, &Attack{Area: a})
		}
		return append(moves, &Draw{})
	}
	for planet := range e.Planets.All() {
		for _, begin := range []*Begin{{WhatToBuild, planet}, {WhatToMove, planet}} {
			if e.mayBegin(begin) {
				moves = append(moves, begin)
			}
		}
	}
	return append(moves, EndOrder{})
}

func (t Table) legalMarches() (moves []Move) {
	for from := range t.Sources(t.Order.Planet).All() {
		for _, u := range slices.Compact(slices.Clone(t.Garrison(from).Units())) {
			for to := range t.Worlds[t.Order.Planet].Areas.All() {
				if m := (&March{u, from, to}); t.mayMarch(m) {
					moves = append(moves, m)
				}
			}
		}
	}
	if a, attacks := t.Order.Assault.Area(); attacks {
		return append(moves, &Attack{a, t.Order.Attackers})
	}
	return append(moves, EndOrder{})
}

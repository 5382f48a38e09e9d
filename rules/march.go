package rules

import (
	"slices"

	"invader/internal/board"
	"invader/rules/event"
)

// Column is the last marchers between the same two areas, who are told of together.
type Column struct {
	From, To board.Area
	Units    board.Force
}

// Sources is the player's garrisons that a move onto a planet may draw on.
func (p *Position) Sources(planet board.Planet) board.Areas {
	return p.Garrisons(board.Player) & p.AreasOf(p.Crossable(planet)|board.Only(planet))
}

// March sends one unit to an area of the order's planet (P8). Those that enter an enemy's are its attackers.
type March struct {
	Unit     board.Unit
	From, To board.Area
}

// Step implements Part.
func (*March) Step() Step { return FirstStep }

// Bar implements Part.
func (m *March) Bar(t Table) Reason {
	o, from := &t.Order, t.PlanetOf(m.From)
	switch reason := o.barStep(MoveOrder, FirstStep); {
	case reason != "":
		return reason
	case t.Occupant(m.From) != board.Player || t.Garrison(m.From).Index(m.Unit) < 0:
		return NotThere
	case m.From == m.To:
		return AlreadyThere
	case t.PlanetOf(m.To) != o.Planet:
		return LeavesPlanet
	case from != o.Planet && !t.Crossable(o.Planet).Has(from):
		return t.barCrossing(from, o.Planet)
	case !t.Admits(m.To, m.Unit):
		return MayNotEnter
	case o.Friendly.Has(m.To):
		if t.Room(m.To) <= 0 && (!o.Loose || t.Garrison(m.To).Len() == board.MaxForce) {
			return AreaIsFull
		}
	case o.Assault != board.Nowhere && o.Assault != m.To.Place():
		return SecondAssault
	case o.Attackers.Len() >= t.Limit(m.To)+t.Overrun:
		return TooManyAttackers
	}
	return ""
}

// barCrossing is why a route cannot be crossed.
func (t Table) barCrossing(from, to board.Planet) Reason {
	switch {
	case !t.Worlds[from].Routes.Has(to):
		return NoRoute
	case !t.Passable(from).Has(to):
		return RouteIsBarred
	}
	return NoTransport
}

// Apply implements Move.
func (m *March) Apply(e *Engine) error {
	if reason := m.Bar(e.Table); reason != "" {
		return e.refusePart(e.Units[m.Unit].ID+" cannot go from "+e.AreaID(m.From)+" to "+e.AreaID(m.To), reason)
	}
	o := &e.Order
	if o.Column.From != m.From || o.Column.To != m.To || o.Column.Units.Len() == board.MaxForce {
		e.tellColumn()
		o.Column.From, o.Column.To = m.From, m.To
	}
	o.Column.Units.Rank(m.Unit)
	e.Leave(m.From, m.Unit)
	if o.Friendly.Has(m.To) {
		e.Enter(m.To, board.Player, m.Unit)
		return nil
	}
	o.Assault = m.To.Place()
	o.Attackers.Push(m.Unit)
	if !e.Tracked() {
		e.Army.Lifted[e.Units[m.Unit].Slot]++
	}
	return nil
}

func (e *Engine) tellColumn() {
	if c := &e.Order.Column; c.Units.Len() > 0 {
		e.tellUnits(event.Sent, e.ownRule(event.P8), board.Player, &c.Units, c.From.Place(), c.To.Place())
		c.Units = board.Force{}
	}
}

// MoveBase moves the player's base to another area of theirs on the order's planet, once the units have moved (P8).
type MoveBase struct{ From, To board.Area }

// Step implements Part.
func (*MoveBase) Step() Step { return SecondStep }

// Bar implements Part.
func (m *MoveBase) Bar(t Table) Reason {
	o := &t.Order
	switch reason := o.barStep(MoveOrder, SecondStep); {
	case reason != "":
		return reason
	case !t.Worked() || !t.Kit().MovesBase:
		return BaseIsFixed
	case t.Base(m.From) != board.Player:
		return NotThere
	case m.From == m.To:
		return AlreadyThere
	case t.PlanetOf(m.From) != o.Planet || t.PlanetOf(m.To) != o.Planet:
		return BaseStaysOnPlanet
	case !o.Friendly.Has(m.From):
		return BaseIsBesieged
	case !t.ownSites().Has(m.To):
		return NoSite
	}
	return ""
}

// Apply implements Move.
func (m *MoveBase) Apply(e *Engine) error {
	if reason := m.Bar(e.Table); reason != "" {
		what := e.Words.Say("your {base} cannot go from %s to %s", e.AreaID(m.From), e.AreaID(m.To))
		return e.refusePart(what, reason)
	}
	e.tellColumn()
	e.Order.Step = LastStep
	e.SetBase(m.From, board.Nobody)
	e.SetBase(m.To, board.Player)
	e.tellOwn(event.P8, event.Event{Kind: event.BaseMoved, From: m.From.Place(), To: m.To.Place()})
	return nil
}

func (t Table) moveParts() (parts []Part) {
	planet := t.Order.Planet
	base, based := t.BaseOn(planet, board.Player)
	for to := range t.Worlds[planet].Areas.All() {
		for from := range (t.Sources(planet) &^ board.Only(to)).All() {
			for _, u := range slices.Compact(slices.Clone(t.Garrison(from).Units())) {
				parts = append(parts, &March{u, from, to})
			}
		}
		if based && to != base && t.Worked() && t.Kit().MovesBase {
			parts = append(parts, &MoveBase{base, to})
		}
	}
	return parts
}

package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// Interception is an operation that the player could strike at (H5).
type Interception struct {
	Side  board.Side
	Op    Mission
	Areas board.Areas // where the player has units within reach
	Units *board.Force
}

// Interceptions visits every operation that the player could strike at.
func (p *Position) Interceptions(yield func(Interception) bool) {
	for side := range p.Sides.All() {
		for op := range Operations.All() {
			o := &p.Corps[side].Ops[op]
			if !o.Out() {
				continue
			}
			if areas := p.AreasOf(o.Planets()) & p.Garrisons(board.Player); areas != 0 && !yield(Interception{side, op, areas, &o.Units}) {
				return
			}
		}
	}
}

// Intercept has the player's units in an area strike at an operation. They stay in their area.
func (e *Engine) Intercept(side board.Side, op Mission, from board.Area) error {
	if err := e.Ready(); err != nil {
		return err
	}
	o := &e.Corps[side].Ops[op]
	switch {
	case !o.Out():
		return e.Words.Refuse("%s has no %s on the table; check the operation and its {faction}", e.SideID(side), op)
	case !o.Planets().Has(e.PlanetOf(from)) || e.Occupant(from) != board.Player:
		return e.Words.Refuse("you have no {units} in %s that can reach it; name {a area} of yours on %s", e.AreaID(from), e.Tile(o.At).ID)
	}
	e.Army.Attacked = true
	switch {
	case o.Mission == Mines:
		lost := e.loseCheapest(from)
		e.Emit(event.Event{Kind: event.Operated, Rule: event.H9, Side: side, Cause: event.Swept, N: int32(Mines), From: from.Place(), Units: lost})
		fallthrough
	case o.Units.Len() == 0:
		e.recall(side, o, event.Broken)
		e.checkDefeat()
		return nil
	}
	defenders := o.Units.DearestFirst()
	e.Battle.Op = op
	e.engage(side, from, combat.Player, board.Nowhere, &defenders, e.Garrison(from))
	return nil
}

// settleOperation carries out a hunt's strike or an interception. An operation's dead are gone for good (H5).
func (e *Engine) settleOperation(winner combat.Camp, retreat *Retreat, reported bool) {
	b := &e.Battle
	c, team := &e.Corps[b.Side], &b.Fight.Teams[combat.Invader]
	o, won, struck := &c.Ops[b.Op], winner == combat.Player, b.Attacker == combat.Invader
	e.Emit(event.Event{Kind: event.Decided, Rule: b.Op.Rule(), Also: 1 << event.H5, Side: b.SideOf(winner), To: b.Area.Place()})
	e.bury(event.H5)
	for m := range team.Dead.All() {
		u := team.Unit(m)
		o.Units.Remove(u)
		if c.Gone[e.Units[u].Slot]++; e.Units[u].Moves == board.Flying && (o.Mission == Search || o.Mission == Airlift) {
			c.Ops[Search].Ready = e.Played + e.HQ.Terms[Search].Replace
		}
	}
	e.settlePlayer(won || !struck, retreat, reported)
	switch {
	case o.Units.Len() == 0 && b.Op == Hunt:
		o.Ready = Never
		e.recall(b.Side, o, event.Broken)
	case o.Units.Len() > 0 && b.Op == Scout:
		e.moveOn(b.Side, o)
	case b.Op == Hunt && (won || struck):
		o.Due, o.Target, o.Ready = 0, board.Nowhere, e.Played+e.HQ.Terms[Hunt].Rest
		e.operated(b.Side, o, event.StoodBy, &o.Units)
		if !won {
			e.takeCaptive(b.Side)
		}
	case won || o.Units.Len() == 0:
		o.Ready = max(o.Ready, e.Played+e.HQ.Terms[o.Mission].Replace)
		e.recall(b.Side, o, event.Broken)
	default:
		e.operated(b.Side, o, event.Stands, &o.Units)
	}
}

// takeCaptive holds one of the player's figures at the hunters' nearest base, if the setting is on (H8).
func (e *Engine) takeCaptive(side board.Side) {
	c, bases := &e.Corps[side], e.Held(side)&e.Bases(side)
	if near := bases & e.Around(e.Battle.Area); near != 0 {
		bases = near
	}
	if e.HQ.Captives && bases != 0 && c.Captive == board.Nowhere {
		c.Captive = bases.First().Place()
		e.Emit(event.Event{Kind: event.Operated, Rule: event.H8, Side: side, Cause: event.Captured, N: int32(Hunt), To: c.Captive})
	}
}

// SetOperation replaces an operation, keeping its cooldown. One with NoMission takes it off the table.
func (t Table) SetOperation(side board.Side, op Mission, to Operation) error {
	o := &t.Corps[side].Ops[op]
	if b := &t.Battle; b.Open && b.Side == side && b.Op == op {
		return t.Words.Refuse("that operation is in the battle; finish the battle first, or `undo` it")
	}
	if t.Away(side)-o.Units.Len()+to.Units.Len() > t.HQ.Pool {
		return t.Words.Refuse("at most %d figures may be away on operations (H5); list fewer", t.HQ.Pool)
	}
	if err := t.restock(side, &o.Units, side, &to.Units); err != nil {
		return err
	}
	to.Ready, to.Units = o.Ready, to.Units.Sorted()
	if to.Out() && !to.Waits() {
		to.Due = t.Played + t.HQ.Terms[to.Mission].Arrival
	}
	*o = to
	return nil
}

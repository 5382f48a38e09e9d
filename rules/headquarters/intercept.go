package headquarters

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// Interception is an operation that the player could strike at (H5).
type Interception struct {
	Side  board.Side
	Op    event.Mission
	Areas board.Areas // where the player has units within reach
	Units *board.Force
}

// Interceptions visits every operation that the player could strike at.
func (h *Headquarters) Interceptions(yield func(Interception) bool) {
	for side := range h.Sides.All() {
		for op := range event.Operations.All() {
			o := &h.Corps[side].Ops[op]
			if !o.Out() {
				continue
			}
			if areas := h.AreasOf(o.Planets()) & h.Garrisons(board.Player); areas != 0 && !yield(Interception{side, op, areas, &o.Units}) {
				return
			}
		}
	}
}

// Intercept has the player's units in an area strike at an operation. They stay in their area.
type Intercept struct {
	Side board.Side
	Op   event.Mission
	From board.Area
}

// Apply implements rules.Move.
func (m *Intercept) Apply(e *rules.Engine) error {
	h, side, op, from := Of(e), m.Side, m.Op, m.From
	if err := h.Ready(); err != nil {
		return err
	}
	o := &h.Corps[side].Ops[op]
	switch {
	case !o.Out():
		return h.Refuse(NoOperation, side, op)
	case !o.Planets().Has(h.PlanetOf(from)) || h.Occupant(from) != board.Player:
		return h.Refuse(CannotIntercept, from, h.Tile(o.At).ID)
	}
	h.Ordered = true
	switch {
	case o.Mission == event.Mines:
		lost := h.loseCheapest(from)
		h.Emit(event.Event{Kind: event.Operated, Rule: event.H9, Side: side, Result: event.Swept, Mission: event.Mines, From: from.Place(), Units: lost})
		fallthrough
	case o.Units.Len() == 0:
		h.recall(side, o, event.Broken)
		h.CheckDefeat()
		return nil
	}
	defenders := o.Units.DearestFirst()
	h.Battle.Op = op
	h.Engage(side, from, combat.Player, board.Nowhere, &defenders, h.Garrison(from))
	return nil
}

// Settle carries out a hunt's strike or an interception. An operation's dead are gone for good (H5).
func (h *Headquarters) Settle(winner combat.Camp, retreat rules.Retreat, reported bool) {
	b := &h.Battle
	c, team := &h.Corps[b.Side], &b.Fight.Teams[combat.Invader]
	o, won, struck := &c.Ops[b.Op], winner == combat.Player, b.Attacker == combat.Invader
	h.Emit(event.Event{Kind: event.Decided, Rule: b.Op.Rule(), Also: event.Rules{event.H5}, Side: b.SideOf(winner), To: b.Area.Place()})
	h.Bury(event.H5)
	for m := range team.Dead.All() {
		u := team.Unit(m)
		o.Units.Remove(u)
		if c.Gone[h.Units[u].Slot]++; h.Units[u].Moves == board.Flying && (o.Mission == event.Search || o.Mission == event.Airlift) {
			c.Ops[event.Search].Ready = h.Played + h.Terms.Missions[event.Search].Replace
		}
	}
	h.SettlePlayer(won || !struck, retreat, reported)
	switch {
	case o.Units.Len() == 0 && b.Op == event.Hunt:
		o.Ready = Never
		h.recall(b.Side, o, event.Broken)
	case o.Units.Len() > 0 && b.Op == event.Scout:
		h.moveOn(b.Side, o)
	case b.Op == event.Hunt && (won || struck):
		o.Due, o.Target, o.Ready = 0, board.Nowhere, h.Played+h.Terms.Missions[event.Hunt].Rest
		h.operated(b.Side, o, event.StoodBy, &o.Units)
		if !won {
			h.takeCaptive(b.Side)
		}
	case won || o.Units.Len() == 0:
		o.Ready = max(o.Ready, h.Played+h.Terms.Missions[o.Mission].Replace)
		h.recall(b.Side, o, event.Broken)
	default:
		h.operated(b.Side, o, event.Stands, &o.Units)
	}
}

// takeCaptive holds one of the player's figures at the hunters' nearest base, if the setting is on (H8).
func (h *Headquarters) takeCaptive(side board.Side) {
	c, bases := &h.Corps[side], h.Held(side)&h.Bases(side)
	if near := bases & h.Around(h.Battle.Area); near != 0 {
		bases = near
	}
	if h.Terms.Captives && bases != 0 && c.Captive == board.Nowhere {
		c.Captive = bases.First().Place()
		h.Emit(event.Event{Kind: event.Operated, Rule: event.H8, Side: side, Result: event.Captured, Mission: event.Hunt, To: c.Captive})
	}
}

// SetOperation replaces an operation, keeping its cooldown. One with NoMission takes it off the table.
func (h *Headquarters) SetOperation(side board.Side, op event.Mission, to Operation) error {
	o := &h.Corps[side].Ops[op]
	if b := &h.Battle; b.Open && b.Side == side && b.Op == op {
		return h.Refuse(OperationFights)
	}
	if h.Away(side)-o.Units.Len()+to.Units.Len() > h.Terms.Pool {
		return h.Refuse(OverPool, h.Terms.Pool)
	}
	if err := h.Restock(side, &o.Units, side, &to.Units); err != nil {
		return err
	}
	to.Ready, to.Units = o.Ready, to.Units.Sorted()
	if to.Out() && !to.Waits() {
		to.Due = h.Played + h.Terms.Missions[to.Mission].Arrival
	}
	*o = to
	h.bar(side)
	return nil
}

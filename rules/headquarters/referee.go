package headquarters

import (
	"fmt"

	"invader/factions"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// Detached implements rules.Referee: the figures on operations, and those gone for good.
func (h *Headquarters) Detached(side board.Side) factions.Supply {
	figures := h.Corps[side].Gone
	for op := range event.Operations.All() {
		for _, u := range h.Corps[side].Ops[op].Units.Units() {
			figures[h.Units[u].Slot]++
		}
	}
	return figures
}

// Check implements rules.Referee.
func (h *Headquarters) Check() error {
	for side := range h.Sides.All() {
		if h.Away(side) > h.Terms.Pool {
			return fmt.Errorf("%s has more on operations than the pool allows", h.SideID(side))
		}
	}
	if b := &h.Battle; b.Op != event.NoMission {
		for _, u := range b.Invaders().Units() {
			if b.Invaders().Count(u) > h.Corps[b.Side].Ops[b.Op].Units.Count(u) {
				return fmt.Errorf("the battle has units that its %s lacks", b.Op)
			}
		}
	}
	return nil
}

// Orders implements rules.Referee.
func (h *Headquarters) Orders() (moves []rules.Move) {
	for reach := range h.Interceptions {
		for from := range reach.Areas.All() {
			if h.BarStrike(h.PlanetOf(from)) == "" {
				moves = append(moves, &Intercept{reach.Side, reach.Op, from})
			}
		}
	}
	return moves
}

// Settle implements rules.Referee: it ends a hunt's strike or an interception.
// An operation's dead are gone for good (H5).
func (h *Headquarters) Settle(winner combat.Camp, retreat rules.Retreat, reported bool) {
	b := &h.Battle
	c := &h.Corps[b.Side]
	o := &c.Ops[b.Op]
	beaten := winner == combat.Player
	struck := b.Attacker == combat.Invader
	h.Emit(event.Event{
		Kind: event.Decided, Rule: b.Op.Rule(), Also: event.Rules{event.H5}, Side: b.SideOf(winner), To: b.Area.Place(),
	})
	h.Bury(event.H5)
	team := &b.Fight.Teams[combat.Invader]
	for m := range team.Dead.All() {
		u := team.Unit(m)
		o.Units.Remove(u)
		c.Gone[h.Units[u].Slot]++
		if h.Units[u].Moves == board.Flying && (o.Mission == event.Search || o.Mission == event.Airlift) {
			c.Ops[event.Search].Ready = h.Played + h.Terms.Missions[event.Search].Replace
		}
	}
	h.SettlePlayer(beaten || !struck, retreat, reported)
	switch {
	case o.Units.Len() == 0 && b.Op == event.Hunt:
		o.Ready = Never
		h.recall(b.Side, o, event.Broken)
	case o.Units.Len() > 0 && b.Op == event.Scout:
		h.moveOn(b.Side, o)
	case b.Op == event.Hunt && (beaten || struck):
		o.Due = 0
		o.Target = board.Nowhere
		o.Ready = h.rested(event.Hunt)
		h.operated(b.Side, o, event.StoodBy, &o.Units)
		if !beaten {
			h.takeCaptive(b.Side)
		}
	case beaten || o.Units.Len() == 0:
		if b.Op == event.Convoy {
			h.plunder(b.Side, o.At.Place(), 1)
		}
		o.Ready = max(o.Ready, h.Played+h.Terms.Missions[o.Mission].Replace)
		h.recall(b.Side, o, event.Broken)
	default:
		h.operated(b.Side, o, event.Stands, &o.Units)
	}
}

package dialogue

import (
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// A proposal is what the simulated player does in the player's place, on a spare game.

func (d *Dialogue) understudy() *game.Game {
	g := d.Game.Fork()
	g.Player.Sit(game.Steady)
	g.HandOver(true)
	return g
}

// proposedPlan is a whole plan for the round.
func (d *Dialogue) proposedPlan() []rules.Token {
	g := d.understudy()
	for g.Table().Pending() == rules.WhatToPlan {
		if g.Do(g.Player.Choose(rules.WhatToPlan)) != nil {
			break
		}
	}
	return g.Own.Plan.Tokens[:g.Own.Plan.Count]
}

// proposedOrder is the next order, or with a token that one. It has no kind if none is worth giving.
func (d *Dialogue) proposedOrder(only rules.Token) (whole rules.WholeOrder) {
	g := d.understudy()
	if next, planned := g.Own.Plan.Next(only.Planet); planned && only.Kind != rules.NoOrder {
		g.Own.Plan.Given |= g.Own.Plan.Waiting() &^ board.Only(next)
	} else if only.Kind != rules.NoOrder { // the banked economy has no plan, and is lent one of this order alone
		g.Own.Plan = rules.Plan{Tokens: [rules.MaxPlanned]rules.Token{only}, Count: 1, Fixed: true}
	}
	for {
		move := g.Player.Choose(g.Table().Pending())
		switch m := move.(type) {
		case *rules.WholeOrder:
			return *m
		case *rules.Begin:
			whole.Token = m.Token
		case rules.Part:
			whole.Parts = append(whole.Parts, m)
		default:
			return whole
		}
		if g.Do(move) != nil {
			return rules.WholeOrder{}
		}
	}
}

// proposedEvent is the event card to play at the regroup, or nil.
func (d *Dialogue) proposedEvent() *rules.EventCard {
	g := d.understudy()
	for {
		switch m := g.Player.Choose(rules.NextRound).(type) {
		case rules.Regroup:
			return m.Event
		default:
			if g.Do(m) != nil {
				return nil
			}
		}
	}
}

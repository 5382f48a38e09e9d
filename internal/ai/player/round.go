package player

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules"
)

// detour is a departure from the best plan: one of its orders is the option of another rank.
type detour struct{ order, rank int }

// planRound appends the orders that the plan still lacks (P2). It thinks of each in turn, and
// plays it on a copy where the invaders stand still, so that the next builds on it.
func (a *Agent) planRound(plan []rules.Token, luck dice.Stream, d detour) []rules.Token {
	e, p := a.trial.Of(a.Engine, luck), &a.player
	planned, busy := &e.Own.Plan, true
	reach, gold := e.InReach(), e.GoldOrders() // what the round's orders add to these comes too late
	planned.Given = board.FirstN[uint8](int(planned.Count))
	for int(planned.Count) < e.OrdersPerRound {
		count := planned.Count
		p.sit(e)
		p.may.restrict(reach, planned.Gold() < gold)
		if busy {
			p.rank()
			rank := 0
			if len(plan) == d.order {
				rank = d.rank
			}
			busy = p.choose(rank) && a.rehearse(e, int(count)+1 < e.OrdersPerRound)
		}
		if planned.Count == count {
			token := p.standby()
			if token.Kind == rules.NoOrder {
				break
			}
			note(planned, token)
		}
		plan = append(plan, planned.Tokens[count])
	}
	return plan
}

func note(planned *rules.Plan, token rules.Token) {
	planned.Tokens[planned.Count] = token
	planned.Given.Add(planned.Count)
	planned.Count++
}

// rehearse plans the chosen order on a copy, plays it there if more are to follow, and tells whether another could.
func (a *Agent) rehearse(e *rules.Engine, more bool) bool {
	if o := &a.player.order; !more && o.Kind != rules.NoOrder {
		note(&e.Own.Plan, o.Token)
		return false
	}
	err := e.Apply(a.errand.open(&a.player.order))
	for err == nil && e.Order.Open() {
		err = e.Apply(a.errand.proceed(e.Table))
	}
	if err == nil && e.Battle.Open {
		err = e.Apply(a.defender.Choose(rules.WhichCard))
	}
	e.Ordered = false
	e.Dealt++
	return err == nil && e.Pending() == rules.WhichOrder
}

// regroup reads the round's event cards, and plays the one that leaves the player best off, if any does no harm.
func (a *Agent) regroup() rules.Move {
	e := a.Engine
	if e.Unread() > 0 {
		return rules.ReadEvents{}
	}
	if e.Playable() == 0 {
		return rules.Regroup{}
	}
	var best rules.Regroup
	luck := dice.Stream(a.Luck.Next())
	top, tried := a.fortune(best, luck), ""
	for card := range e.Playable().All() {
		move := rules.Regroup{Event: &e.Clock.Cards[card]}
		if move.Event.ID == tried {
			continue
		}
		tried = move.Event.ID
		if fortune := a.fortune(move, luck); fortune >= top {
			best, top = move, fortune
		}
	}
	return best
}

// fortune is roughly how well off the player would be after a regroup.
func (a *Agent) fortune(move rules.Regroup, luck dice.Stream) int {
	const (
		point = 8 // beside a worker, or one of a unit's price
		base  = 4
	)
	e := a.trial.Of(a.Engine, luck)
	e.Own.Piles.Hand = 0 // to save the work of discarding
	if e.Apply(move) != nil || e.Over() {
		return int(worth(e))
	}
	sum := point*(min(e.Score, e.Target)+e.Points(e.Scoring())) + base*e.Bases(board.Player).Len() +
		e.Own.Workers.Total() + e.Own.Piles.Hand.Len()/3 + e.Purse.Funds.Sum()
	e.InPlay(board.Player, func(units *board.Force) { sum += e.Worth(units.Units()) })
	for side := range e.Sides.All() {
		e.InPlay(side, func(units *board.Force) { sum -= e.Worth(units.Units()) })
	}
	return sum
}

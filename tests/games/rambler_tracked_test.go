package games

import (
	"slices"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/rules"
)

// spell writes a move, which it tries on a copy of the game.
func (r *rambler) spell(move rules.Move) string {
	tried := r.Fork()
	_ = tried.Do(move) // one that is refused is typed all the same
	return notation.Spell(tried, game.Command{Move: move})
}

// inOwnTurn is mostly a legal move of the tracked player's. A plan or an order is made whole.
func (r *rambler) inOwnTurn() string {
	if r.Table().Pending() == rules.WhatToPlan && r.oneIn(2) {
		return r.spell(r.plan())
	}
	legal := r.Engine.Legal()
	if r.Table().Pending() == rules.WhatToPlan || r.oneIn(12) {
		legal = []rules.Move{rules.Pass{}}
		for token := range r.Tokens {
			if r.Table().BarOrder(token) == "" || r.oneIn(16) {
				legal = append(legal, &rules.Begin{Token: token})
			}
		}
	}
	move := oneOf(r, legal...)
	if begin, ok := move.(*rules.Begin); ok {
		move = r.order(begin)
	}
	return r.spell(move)
}

func (r *rambler) plan() *rules.WholePlan {
	plan, tried := &rules.WholePlan{}, r.Fork()
	for tried.Table().Pending() == rules.WhatToPlan && (plan.Tokens == nil || !r.oneIn(8)) {
		isOther := func(m rules.Move) bool { _, plans := m.(*rules.PlanOrder); return !plans }
		next := oneOf(r, slices.DeleteFunc(tried.Engine.Legal(), isOther)...).(*rules.PlanOrder)
		plan.Tokens = append(plan.Tokens, next.Token)
		_ = tried.Do(next) // it is legal
	}
	return plan
}

// order has a few parts, which are now and then not allowed.
func (r *rambler) order(begin *rules.Begin) *rules.WholeOrder {
	order, tried := &rules.WholeOrder{Token: begin.Token}, r.Fork()
	if tried.Do(begin) != nil {
		return order
	}
	for range r.luck.Intn(7) {
		parts := tried.Table().Parts()
		if !r.oneIn(24) {
			parts = slices.DeleteFunc(parts, func(p rules.Part) bool { return p.Bar(tried.Table()) != "" })
		}
		if len(parts) > 0 {
			part := oneOf(r, parts...)
			order.Parts = append(order.Parts, part)
			_ = tried.Do(part)
		}
	}
	return order
}

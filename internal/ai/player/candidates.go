package player

import (
	"cmp"
	"reflect"
	"slices"

	"invader/dice"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// moods are weights under which steady wants other things of the same order.
var moods = [...]plan.Weights{
	{plan.Economy: plan.One / 8, plan.Military: 4 * plan.One, plan.Expansion: plan.One / 8, plan.Domestic: plan.One},
	{plan.Economy: 16 * plan.One, plan.Military: plan.One / 2, plan.Expansion: plan.One, plan.Domestic: plan.One},
	{plan.Economy: plan.One / 2, plan.Military: plan.One / 4, plan.Expansion: 8 * plan.One, plan.Domestic: plan.One},
}

// choices is some different moves, and room for so many.
type choices struct {
	moves []rules.Move
	most  int
}

func (c *choices) full() bool { return len(c.moves) >= c.most }

func (c *choices) add(move rules.Move) {
	same := func(other rules.Move) bool { return reflect.DeepEqual(other, move) }
	if move != nil && !c.full() && !slices.ContainsFunc(c.moves, same) {
		c.moves = append(c.moves, move)
	}
}

// Candidates is at most so many different answers to WhatToPlan or WhichOrder, steady's own first: whole
// plans, or else actions, whole orders, strikes and a pass. Any agent in the same position can Follow one.
func (a *Agent) Candidates(most int) []rules.Move {
	c, luck := choices{most: most}, *a.Luck
	switch a.Engine.Pending() {
	case rules.WhatToPlan:
		a.listPlans(&c, dice.Stream(luck.Next()))
	case rules.WhichOrder:
		a.listAnswers(&c, dice.Stream(luck.Next()))
	}
	return c.moves
}

// listPlans takes each order's second choice, then each mood's plan, and then the lesser choices.
func (a *Agent) listPlans(c *choices, luck dice.Stream) {
	const ranks = 5
	try := func(d detour) {
		if !c.full() {
			c.add(&rules.WholePlan{Tokens: a.planRound(nil, luck, d)})
		}
	}
	a.ready()
	try(detour{})
	a.player.thorough = true
	for rank := 1; rank < ranks; rank++ {
		a.ready()
		for order := range a.Engine.OrdersPerRound {
			try(detour{order, rank})
		}
		for _, mood := range moods {
			a.player.weights = mood
			try(detour{0, rank - 1})
		}
	}
	a.player.thorough = false
}

// listAnswers puts the actions that raise the standing before the orders, and leaves the other actions till last.
func (a *Agent) listAnswers(c *choices, luck dice.Stream) {
	actions, gaining := a.rankActions(luck)
	for _, action := range actions[:min(gaining, max(1, c.most-1))] {
		c.add(action)
	}
	if a.Engine.HasBoard() {
		a.listOrders(c)
	} else {
		c.add(&rules.Draw{})
	}
	for _, action := range actions {
		c.add(action)
	}
}

// rankActions is the pack's legal actions, the best first, and how many of them raise its standing.
func (a *Agent) rankActions(luck dice.Stream) (actions []rules.Move, gaining int) {
	e := a.Engine
	if e.Program.Actions == nil || a.acted >= MaxActions {
		return nil, 0
	}
	legal, err := e.Machine().Legal(nil)
	if err != nil {
		return []rules.Move{failure{err}}, 1
	}
	legal = slices.DeleteFunc(legal, a.Restraint.BarsAction)
	totals, order := make([]int64, len(legal)), make([]int, len(legal))
	for i, move := range legal {
		order[i] = i
		if e.Program.Standing != nil {
			totals[i] = a.try(rules.Act{Move: move}, luck) - tries*worth(e)
		}
		if totals[i] > 0 {
			gaining++
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(totals[j], totals[i]) })
	for _, i := range order {
		actions = append(actions, rules.Act{Move: legal[i]})
	}
	return actions, gaining
}

// listOrders takes steady's order, its next best, each mood's best, doing nothing, and then all that is left.
func (a *Agent) listOrders(c *choices) {
	const runnersUp = 3 // steady's own among them
	p := &a.player
	c.add(a.whole(a.think()))
	p.thorough = true
	list := func(weights plan.Weights, options int) {
		if c.full() {
			return
		}
		p.sit(a.Engine)
		p.weights = weights
		p.rank()
		for ; options > 0 && !c.full() && p.choose(0); options-- {
			c.add(a.whole(&p.order))
		}
	}
	usual := p.weights
	list(usual, runnersUp)
	for _, mood := range moods {
		list(mood, 1)
	}
	p.idle()
	c.add(a.whole(&p.order))
	list(usual, c.most)
	p.drop()
	c.add(a.whole(&p.order))
	for _, mood := range moods {
		list(mood, c.most)
	}
	p.thorough = false
}

// whole is an order as one move with memory of its own, and with only the parts that the rules allow.
func (a *Agent) whole(o *Order) rules.Move {
	if o.Passes() {
		return rules.Pass{Planet: o.Planet.Place()}
	}
	kept := *o
	kept.Forced, kept.Recruits, kept.Marches = slices.Clone(o.Forced), slices.Clone(o.Recruits), slices.Clone(o.Marches)
	if o.Kind == rules.NoOrder {
		return &kept.Strike
	}
	e, whole := a.trial.Of(a.Engine, 0), &rules.WholeOrder{Token: o.Token}
	if e.Apply(&rules.Begin{Token: o.Token}) != nil {
		return nil
	}
	for _, move := range kept.parts(nil) {
		part := move.(rules.Part)
		if part.Bar(e.Table) == "" && e.Apply(part) == nil {
			whole.Parts = append(whole.Parts, part)
		}
	}
	return whole
}

// proposeRisks ranks, below all else, attacks on an area whatever they cost: with all that can come, and with half.
func (p *Player) proposeRisks(target board.Area) {
	attackers := 0
	for attackers < p.Limit(target)+p.Overrun {
		if u, _ := p.enlist(target); u == board.NoUnit {
			break
		}
		attackers++
	}
	p.redraft()
	needed := max(1, p.duels.Fighters(p.Garrison(target)))
	for _, n := range [...]int{attackers, (attackers + 1) / 2} {
		if n >= needed {
			o := option{task: assaulting, planet: p.PlanetOf(target), target: target, attackers: uint8(n)}
			p.propose(o, int32(1+n-needed)+p.posts[target].worth/riskShare)
		}
	}
}

// riskShare divides an area's worth into a score that is below most others.
const riskShare = 256

package player

import (
	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// avoidHunters makes an area that stronger hunters are about to strike a place to leave (H8).
func (p *Player) avoidHunters() {
	for side := range p.Sides.All() {
		hunt := &p.hq.Corps[side].Ops[event.Hunt]
		a, aimed := hunt.Target.Area()
		if aimed && hunt.Due > 0 && p.open.Has(a) && hunt.Units.Len() > int(p.posts[a].count) {
			s := &p.posts[a]
			s.first -= p.values.Peril
			s.later -= p.values.Peril
			s.reckon()
		}
	}
}

// proposeStrikes ranks a strike at each operation from each area within reach (H5).
func (p *Player) proposeStrikes() {
	for target := range p.hq.Interceptions {
		for from := range target.Areas.All() {
			if p.BarStrike(p.PlanetOf(from)) != "" {
				continue
			}
			strike := headquarters.Intercept{Side: target.Side, Op: target.Op, From: from}
			score := p.weights.Weigh(plan.Domestic, p.strikeScore(&target, from))
			p.propose(option{task: striking, strike: strike}, score)
		}
	}
}

func (p *Player) strikeScore(target *headquarters.Interception, from board.Area) int32 {
	v, force, post := p.values, p.Garrison(from), &p.posts[from]
	prize := v.Errand
	switch target.Op {
	case event.Hunt, event.Battery:
		prize = v.Menace
	case event.Blockade:
		prize = v.Picket
	}
	if p.hq.Corps[target.Side].Ops[target.Op].Mission == event.Mines {
		return prize - post.loss - v.Skirmish
	}
	defenders := p.duels.Fighters(target.Units)
	if defenders > force.Len() {
		return 0
	}
	win, kills := p.duels.Odds(force, target.Units)
	n := int32(defenders)
	return estimate.Share(prize, (win+kills)/2) + estimate.Share(v.Kill*n, kills) - n*v.Skirmish - min(n, 1)*post.loss/3
}

// strikeAnything strikes at a random operation within reach, if there is one.
func (p *Player) strikeAnything(luck *dice.Stream) {
	seen := 0
	for target := range p.hq.Interceptions {
		from := pick(target.Areas, luck)
		if p.BarStrike(p.PlanetOf(from)) != "" {
			continue
		}
		seen++
		if luck.Intn(seen) == 0 {
			p.order.Strike = headquarters.Intercept{Side: target.Side, Op: target.Op, From: from}
		}
	}
}

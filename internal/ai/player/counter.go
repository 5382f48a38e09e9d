package player

import (
	"invader/dice"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// dread makes an area that stronger hunters are about to strike a place to leave (H8).
func (p *Player) dread() {
	for side := range p.Sides.All() {
		hunt := &p.hq.Corps[side].Ops[event.Hunt]
		if a, aimed := hunt.Target.Area(); aimed && hunt.Due > 0 && p.survey.open.Has(a) && hunt.Units.Len() > int(p.posts[a].count) {
			s := &p.posts[a]
			s.first, s.later = s.first-p.survey.peril, s.later-p.survey.peril
			s.reckon()
		}
	}
}

// proposeStrikes ranks a strike at each operation from each area within reach (H5).
func (p *Player) proposeStrikes() {
	for target := range p.hq.Interceptions {
		for from := range target.Areas.All() {
			score := p.weights.Weigh(plan.Domestic, p.strikeScore(&target, from))
			p.propose(option{task: striking, strike: headquarters.Intercept{Side: target.Side, Op: target.Op, From: from}}, score)
		}
	}
}

func (p *Player) strikeScore(target *headquarters.Interception, from board.Area) int32 {
	s, force, post := &p.survey, p.Garrison(from), &p.posts[from]
	prize := s.errand
	switch target.Op {
	case event.Hunt, event.Battery:
		prize = s.menace
	case event.Blockade:
		prize = s.picket
	}
	if p.hq.Corps[target.Side].Ops[target.Op].Mission == event.Mines {
		return prize - post.loss - s.skirmish
	}
	defenders := p.fighters(target.Units)
	if defenders > force.Len() {
		return 0
	}
	win, kills := p.odds(force, target.Units, defenders)
	n := int32(defenders)
	return share(prize, (win+kills)/2) + share(s.kill*n, kills) - n*s.skirmish - min(n, 1)*post.loss/3
}

// strikeAnything strikes at a random operation within reach, if there is one.
func (p *Player) strikeAnything(luck *dice.Stream) {
	seen := 0
	for target := range p.hq.Interceptions {
		if seen++; luck.Intn(seen) == 0 {
			p.order.Strike = headquarters.Intercept{Side: target.Side, Op: target.Op, From: pick(target.Areas, luck)}
		}
	}
}

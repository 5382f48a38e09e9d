package player

import (
	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// life is what keeping one unit alive is worth.
func (p *Player) life() int32 {
	return (p.values.Body + (p.values.Deadly+p.values.Sturdy)/2) * 200 / 100
}

// nearness is the share of a threat that is felt now. An area that is left too soon is open to the invaders.
func (p *Player) nearness() int32 {
	left := int32(max(0, p.OrdersPerRound-p.Dealt-1))
	return estimate.Whole - left*600/int32(p.OrdersPerRound)
}

// heedThreats makes each area that a shell or hunters are about to strike one to leave, or to reinforce.
func (p *Player) heedThreats() {
	for a := range (p.hq.Aimed(event.Shell) & p.open).All() {
		s := &p.posts[a]
		toll := p.toll(a)
		if int(s.count) <= p.hq.Terms.Hits || toll > s.first {
			p.abandon(s, toll)
		}
	}
	for a := range (p.hq.Aimed(event.Hunt) & p.open &^ p.Shielded()).All() {
		s := &p.posts[a]
		if int32(s.count) <= 1 && s.first < p.life()*100/100 {
			p.abandon(s, (p.life()+p.ransom())*70/100)
		} else {
			s.later += estimate.Share(s.worth+p.ransom()+p.life(), 200)
			s.reckon()
		}
	}
}

// abandon shares out among a post's units what it would cost to stay.
func (p *Player) abandon(s *post, cost int32) {
	s.first = -estimate.Share(cost, p.nearness()) / int32(max(1, s.count))
	s.later = s.first
	s.reckon()
}

// toll is the worth of the units that a shell would take in an area.
func (p *Player) toll(a board.Area) int32 {
	return p.life() * int32(min(max(1, int(p.posts[a].count)), p.hq.Terms.Hits))
}

func (p *Player) ransom() int32 {
	return p.values.Point * int32(p.hq.Terms.Ransom) * 50 / 100
}

// spoils is what a base's depot and captive add to the worth of taking its area (H8, H11).
func (p *Player) spoils(a board.Area) int32 {
	if p.hq == nil {
		return 0
	}
	return p.values.Point * int32(p.hq.Spoils(a)) * 50 / 100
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
			if p.thorough {
				score = max(1, score) // a search may see more in it
			}
			p.propose(option{task: striking, strike: strike}, score)
		}
	}
}

// prize is what breaking an operation off is worth.
func (p *Player) prize(side board.Side, o *headquarters.Operation) int32 {
	life := p.life()
	switch o.Mission.Op() {
	case event.Battery:
		shells := int32(p.hq.Corps[side].Shells * p.hq.Terms.Hits)
		return life * shells * 60 / 100
	case event.Hunt:
		if a, aimed := o.Target.Area(); aimed {
			return (life + p.ransom() + p.posts[a].worth) * 50 / 100
		}
		return life * 100 / 100
	case event.Convoy:
		return p.values.Point*int32(p.hq.Terms.Plunder)*50/100 + life*int32(o.Units.Len())*70/100
	case event.Scout:
		return life * 100 / 100
	case event.Blockade:
		return life
	}
	return life / 4
}

func (p *Player) strikeScore(target *headquarters.Interception, from board.Area) int32 {
	v, force := p.values, p.Garrison(from)
	o := &p.hq.Corps[target.Side].Ops[target.Op]
	prize, loss := p.prize(target.Side, o), max(0, p.posts[from].loss)
	if o.Mission == event.Mines {
		return prize - loss - v.Skirmish
	}
	defenders := p.duels.Fighters(target.Units)
	if defenders > force.Len() {
		return 0
	}
	win, kills := p.duels.Odds(force, target.Units)
	n := int32(defenders)
	return estimate.Share(prize, (win+kills)/2) + estimate.Share(v.Kill*n, kills) - n*v.Skirmish - min(n, 1)*loss/3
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

package player

import (
	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/headquarters"
)

const (
	fewDefenders   = 2  // so many or fewer leave before hunters come
	keepAtAllCosts = 10 // unless their area is worth so many lives
)

// life is what keeping one unit alive is worth. The answers to operations are priced in it.
func (p *Player) life() int32 { return 2*p.values.Body + p.values.Deadly + p.values.Sturdy }

// heedThreats makes an area that a shell or hunters are about to strike one to leave, unless it is worth the loss.
func (p *Player) heedThreats() {
	life := p.life()
	for a := range (p.hq.Aimed(event.Shell) & p.open).All() {
		s, hits := &p.posts[a], p.hq.Terms.Hits
		toll := life * int32(min(max(1, int(s.count)), hits))
		if int(s.count) <= hits || toll > s.first {
			p.abandon(s, toll)
		}
	}
	for a := range (p.hq.Aimed(event.Hunt) & p.open &^ p.Shielded()).All() {
		if s := &p.posts[a]; s.count <= fewDefenders && s.first < keepAtAllCosts*life {
			p.abandon(s, (life+p.bounty(p.hq.Terms.Ransom))*2/3)
		}
	}
}

// abandon shares out among a post's units what it would cost to stay. That is felt
// more as the round goes on, since an area that is left too soon is open to the invaders.
func (p *Player) abandon(s *post, cost int32) {
	ordersLeft := int32(max(0, p.OrdersPerRound-p.Dealt-1))
	cost -= cost * ordersLeft / int32(p.OrdersPerRound)
	s.first = -cost / int32(max(1, s.count))
	s.later = s.first
	s.reckon()
}

// bounty is what some points are worth that come only once.
func (p *Player) bounty(points int) int32 { return p.values.Point * int32(points) / 2 }

// spoils is what a base's depot and captive add to the worth of taking its area (H8, H11).
func (p *Player) spoils(a board.Area) int32 {
	if p.hq == nil {
		return 0
	}
	return p.bounty(p.hq.Spoils(a))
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
	switch o.Mission.Op() {
	case event.Battery:
		return p.life() * int32(p.hq.Corps[side].Shells*p.hq.Terms.Hits)
	case event.Hunt, event.Blockade, event.Convoy:
		return p.life()
	}
	return p.life() / 2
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

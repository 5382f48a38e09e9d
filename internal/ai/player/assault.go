package player

import (
	"invader/internal/ai/plan"
	"invader/internal/combat"
	"invader/internal/event"
)

// enlist sends the unit that is easiest to spare into an assault, and gives what that loses.
func (p *Player) enlist(target event.Area) (u event.Unit, loss int32) {
	from, loss := p.idlest(p.survey.sources[p.PlanetOf(target)], target)
	if loss == never {
		return event.NoUnit, 0
	}
	place := p.movers(from, target).Last()
	p.march(from, target, place)
	return p.Garrison(from).At(int(place)), loss
}

// bestKill is about the best chance that a front-liner has, which bounds what an assault can hope for.
const bestKill = 850

// bestAssault finds how many units to attack an area with, and scores that.
// It stops as soon as more attackers could not beat the best option so far.
func (p *Player) bestAssault(target event.Area) (attackers int, best int32) {
	var force event.Force
	defenders, hope := p.fighters(p.Garrison(target)), int32(plan.One)
	for range defenders.Len() {
		hope = share(hope, bestKill)
	}
	s, n := &p.survey, int32(defenders.Len())
	prize, rout := p.stakes(target, n)
	cost := s.skirmish * n
	weigh := func(win, kills int32) int32 {
		return p.weights.Weigh(plan.Military, share(prize, win)+share(rout, kills)-cost)
	}
	for force.Len() < p.Limit(target)+p.Overrun && weigh(hope, bestKill) > max(best, p.floor) {
		u, loss := p.enlist(target)
		if u == event.NoUnit {
			break
		}
		force.Rank(u)
		if cost += share(loss, s.absence) + s.step; force.Len() < defenders.Len() {
			continue
		}
		if score := weigh(p.odds(&force, &defenders)); score > best {
			attackers, best = force.Len(), score
		}
	}
	return attackers, best
}

// fighters is a force without its assist units.
func (p *Player) fighters(units *event.Force) (fighters event.Force) {
	for _, u := range units.Units() {
		if !p.Combat.Has(u, combat.Assist) {
			fighters.Push(u)
		}
	}
	return fighters
}

// stakes is what taking an area is worth, and what killing its defenders is.
func (p *Player) stakes(target event.Area, defenders int32) (prize, rout int32) {
	s, worth := &p.survey, p.posts[target].worth
	if prize = share(worth, s.capture); p.Base(target).Invades() {
		prize += s.raze
	} else if p.Bases(p.Occupant(target))&p.Around(target) == 0 {
		prize += s.repel
	}
	return prize, s.kill*defenders + share(worth, s.soften)
}

// share is a part, out of plan.One, of a score.
func share(score, part int32) int32 { return int32(int64(score) * int64(part) / plan.One) }

// odds pairs two forces that are sorted cheapest first, dearest against dearest. It gives
// the chance that every defender dies and the mean chance of each, out of plan.One.
func (p *Player) odds(force, defenders *event.Force) (win, kills int32) {
	var support [event.MaxForce]int16
	n := defenders.Len()
	extra := force.Len() - n
	for i := 0; i < extra && n > 0; i++ {
		support[n-1-i%n] += p.Combat.Profiles[force.At(i)].Support
	}
	win = plan.One
	for i, enemy := range defenders.Units() {
		chance := p.kills(force.At(extra+i), enemy, support[i])
		win, kills = win*chance/plan.One, kills+chance
	}
	return win, kills / int32(max(1, n))
}

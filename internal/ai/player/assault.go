package player

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/combat"
)

// enlist sends the unit that is easiest to spare into an assault, and gives what that loses.
func (p *Player) enlist(target board.Area) (u board.Unit, loss int32) {
	from, loss := p.idlest(p.survey.planets[p.PlanetOf(target)].sources, target)
	if loss == never {
		return board.NoUnit, 0
	}
	place := p.movers(from, target).Last()
	p.march(from, target, place)
	return p.Garrison(from).At(int(place)), loss
}

// sweeps is about the best chance there is to kill so many defenders.
var sweeps = [board.MaxForce + 1]int32{whole, 870, 740, 629, 535, 454, 386, 328, 279, 237, 202}

// proposeAssaults ranks an attack on each invaded area that could repay one. Most can be
// ruled out by their worth alone, and most of the rest before any unit is chosen.
func (p *Player) proposeAssaults() {
	s := &p.survey
	for target := range (p.Areas &^ s.open).All() {
		worth := p.worth(target)
		if p.Base(target) == board.Player {
			worth += s.base
		}
		sources := s.planets[p.PlanetOf(target)].sources
		if sources == 0 || p.weights.Weigh(plan.Military, share(worth, s.capture+s.soften)+max(s.raze, s.repel)) <= p.floor {
			continue
		}
		n := p.fighters(p.Garrison(target))
		a := assault{target: target, defenders: n, cost: s.skirmish * int32(n)}
		a.prize, a.rout = p.stakes(target, worth, int32(n))
		a.ceiling = share(a.prize, sweeps[n]) + share(a.rout, sweeps[1])
		if p.hope(&a, 0) <= p.floor {
			continue
		}
		if troops, least := p.reserves(sources); troops >= n && p.hope(&a, int32(max(1, n))*(share(least, s.absence)+s.step)) > p.floor {
			attackers, score := p.bestAssault(&a)
			p.propose(option{task: assaulting, planet: p.PlanetOf(target), target: target, attackers: uint8(attackers)}, score)
		}
	}
}

// reserves counts the units in some areas, and gives the least that sparing one loses.
func (p *Player) reserves(sources board.Areas) (troops int, least int32) {
	least = never
	for a := range sources.All() {
		troops, least = troops+int(p.posts[a].count), min(least, p.posts[a].loss)
	}
	return troops, least
}

// assault is an attack being weighed.
type assault struct {
	target      board.Area
	defenders   int
	prize, rout int32
	ceiling     int32 // the most of those that it could gain
	cost        int32
}

// hope is the most that an assault could score with some more to pay.
func (p *Player) hope(a *assault, more int32) int32 {
	return p.weights.Weigh(plan.Military, a.ceiling-a.cost-more)
}

// bestAssault finds how many units to attack with, and scores that. It stops
// as soon as more attackers could not beat the best option so far.
func (p *Player) bestAssault(a *assault) (attackers int, best int32) {
	var force board.Force
	for force.Len() < p.Limit(a.target)+p.Overrun && p.hope(a, 0) > max(best, p.floor) {
		u, loss := p.enlist(a.target)
		if u == board.NoUnit {
			break
		}
		force.Rank(u)
		if a.cost += share(loss, p.survey.absence) + p.survey.step; force.Len() < a.defenders {
			continue
		}
		win, kills := p.odds(&force, p.Garrison(a.target), a.defenders)
		if score := p.weights.Weigh(plan.Military, share(a.prize, win)+share(a.rout, kills)-a.cost); score > best {
			attackers, best = force.Len(), score
		}
	}
	return attackers, best
}

// fighters counts the units of a force that are not assist units.
func (p *Player) fighters(units *board.Force) (n int) {
	for _, u := range units.Units() {
		if !p.Combat.Has(u, combat.Assist) {
			n++
		}
	}
	return n
}

// stakes is what taking an area is worth, and what killing its defenders is.
func (p *Player) stakes(target board.Area, worth, defenders int32) (prize, rout int32) {
	s := &p.survey
	if prize = share(worth, s.capture); p.Base(target).Invades() {
		prize += s.raze
	} else if p.Bases(p.Occupant(target))&p.Around(target) == 0 {
		prize += s.repel
	}
	return prize, s.kill*defenders + share(worth, s.soften)
}

// Chances and shares are out of whole, a power of two so that taking one is a shift.
const (
	wholeBits = 10
	whole     = 1 << wholeBits
)

func share(score, part int32) int32 { return int32(int64(score) * int64(part) >> wholeBits) }

// odds pairs a force with n fighters, both sorted cheapest first, dearest against dearest.
// It gives the chance that all n die, and the mean chance of each, out of whole.
func (p *Player) odds(force, defenders *board.Force, n int) (win, kills int32) {
	if n == 0 {
		return whole, 0
	}
	var support [board.MaxForce]int16
	extra := force.Len() - n
	for i, post := 0, 0; i < extra; i++ {
		if post--; post < 0 {
			post = n - 1
		}
		support[post] += p.Combat.Profiles[force.At(i)].Support
	}
	win, post := whole, 0
	for _, enemy := range defenders.Units() {
		if !p.Combat.Has(enemy, combat.Assist) {
			chance := p.kills(force.At(extra+post), enemy, support[post])
			win, kills, post = share(win, chance), kills+chance, post+1
		}
	}
	return win, kills / int32(n)
}

package player

import (
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
)

// assault is an attack being weighed.
type assault struct {
	target      board.Area
	defenders   int
	prize, rout int32 // what taking the area is worth, and what killing its defenders is
	ceiling     int32 // the most of those that it could gain
	cost        int32
}

// sweeps is about the best chance there is to kill so many defenders.
var sweeps = [board.MaxForce + 1]int32{estimate.Whole, 870, 740, 629, 535, 454, 386, 328, 279, 237, 202}

// proposeAssault ranks an attack on an invaded area, if it could repay one. Most can be
// ruled out by their worth alone, and most of the rest before any unit is chosen.
func (p *Player) proposeAssault(target board.Area) {
	v, worth, planet := p.values, p.posts[target].worth, p.PlanetOf(target)
	if !p.promises(estimate.Share(worth, v.Capture+v.Soften) + max(v.Raze+p.spoils(target), v.Repel)) {
		return
	}
	n := p.duels.Fighters(p.Garrison(target))
	a := assault{target: target, defenders: n, cost: v.Skirmish * int32(n)}
	a.prize, a.rout = estimate.Share(worth, v.Capture), v.Kill*int32(n)+estimate.Share(worth, v.Soften)
	if p.Base(target).Invades() {
		a.prize += v.Raze + p.spoils(target)
	} else if p.Bases(p.Occupant(target))&p.Around(target) == 0 {
		a.prize += v.Repel
	}
	a.ceiling = estimate.Share(a.prize, sweeps[n]) + estimate.Share(a.rout, sweeps[1])
	if !p.promises(a.ceiling - a.cost) {
		return
	}
	troops, least := p.reserves(p.sources[planet])
	if troops >= n && p.promises(a.ceiling-a.cost-int32(max(1, n))*p.sendingCost(least)) {
		attackers, score := p.bestAssault(&a)
		p.propose(option{task: assaulting, planet: planet, target: target, attackers: attackers}, score)
	}
}

// promises tells whether an assault with such a score would be the best option so far.
func (p *Player) promises(score int32) bool { return p.weights.Weigh(plan.Military, score) > p.floor }

// sendingCost is what it costs to attack with a unit whose post loses so much by it.
func (p *Player) sendingCost(loss int32) int32 {
	return estimate.Share(loss, p.values.Absence) + p.values.Step
}

// reserves counts the units in some areas, and gives the least that sparing one loses.
func (p *Player) reserves(sources board.Areas) (troops int, least int32) {
	least = never
	for a := range sources.All() {
		troops += int(p.posts[a].count)
		least = min(least, p.posts[a].loss)
	}
	return troops, least
}

// bestAssault finds how many units to attack with, and scores that. It stops
// as soon as more attackers could not beat the best option so far.
func (p *Player) bestAssault(a *assault) (attackers uint8, best int32) {
	var force board.Force
	most := p.Limit(a.target) + p.Overrun
	for force.Len() < most && p.weights.Weigh(plan.Military, a.ceiling-a.cost) > max(best, p.floor) {
		u, loss := p.enlist(a.target)
		if u == board.NoUnit {
			break
		}
		force.Rank(u)
		a.cost += p.sendingCost(loss)
		if force.Len() < a.defenders {
			continue
		}
		win, kills := p.duels.Odds(&force, p.Garrison(a.target))
		score := p.weights.Weigh(plan.Military, estimate.Share(a.prize, win)+estimate.Share(a.rout, kills)-a.cost)
		if score > best {
			attackers, best = uint8(force.Len()), score
		}
	}
	return attackers, best
}

// enlist sends the unit that is easiest to spare into an assault, and gives what that loses.
func (p *Player) enlist(target board.Area) (u board.Unit, loss int32) {
	from, loss := p.idlest(target)
	if loss == never {
		return board.NoUnit, 0
	}
	return p.march(from, target, p.movers(from, target).Last()), loss
}

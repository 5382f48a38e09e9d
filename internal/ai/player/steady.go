package player

import (
	"invader/internal/ai/plan"
	"invader/internal/event"
)

// option is an order that steady could give.
type option struct {
	task      task
	planet    event.Planet
	target    event.Area // of an assault
	attackers int
}

type task uint8

const (
	building task = iota
	shifting
	assaulting
)

// decide ranks a build, a move and every assault on each planet, and draws up the best.
func (p *Player) decide() {
	p.look()
	p.options.Reset()
	present, invaded := p.Presence(event.Player), p.Invaded()
	for planet := range p.Planets.All() {
		areas, sources := p.Worlds[planet].Areas, p.sources(planet)
		if areas&present != 0 {
			p.propose(option{task: building, planet: planet}, p.build(planet))
		}
		if sources == 0 {
			continue
		}
		p.redraft(areas | sources)
		p.propose(option{task: shifting, planet: planet}, p.shift(planet, sources))
		for target := range (areas & invaded).All() {
			attackers, score := p.bestAssault(target, sources)
			p.propose(option{assaulting, planet, target, attackers}, p.weights.Weigh(plan.Military, score))
		}
	}
	p.order.clear()
	if best := p.options.Next(&plan.Budget{}); best != nil {
		p.drawUp(best.What)
	}
}

func (p *Player) propose(o option, score int32) {
	p.options.Add(plan.Proposal[option]{What: o, Score: score})
}

func (p *Player) drawUp(o option) {
	if o.task == building {
		p.build(o.planet)
		return
	}
	sources := p.sources(o.planet)
	p.redraft(p.Worlds[o.planet].Areas | sources)
	if o.task == assaulting {
		p.order.Assault = o.target.Place()
		for range o.attackers {
			p.enlist(o.target, sources)
		}
	}
	p.shift(o.planet, sources)
}

// shift marches units to a planet's open areas while they are worth more there, and scores the gain.
func (p *Player) shift(planet event.Planet, sources event.Areas) (score int32) {
	for targets := p.Worlds[planet].Areas & p.open(); targets != 0; {
		to, gain := p.neediest(targets)
		if p.full(to) {
			targets.Remove(to)
			continue
		}
		from, loss, ok := p.idlest(sources, to)
		if !ok || gain <= loss+moveCost {
			if p.Site(to).Admits == event.AnyLayer {
				break // the other targets gain less still
			}
			targets.Remove(to)
			continue
		}
		movers, axis := p.movers(from, to), plan.Domestic
		place := movers.First()
		if p.survey.worth[to] >= p.survey.worth[from] {
			place = movers.Last()
		}
		if p.Holder(to) == event.Nobody {
			axis = plan.Expansion
		}
		p.march(from, to, place)
		score += p.weights.Weigh(axis, gain-loss)
	}
	return score
}

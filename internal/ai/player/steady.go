package player

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/headquarters"
)

// option is an order that steady could give.
type option struct {
	task      task
	planet    board.Planet
	target    board.Area // of an assault
	attackers uint8
	strike    headquarters.Intercept
}

type task uint8

const (
	building task = iota
	shifting
	assaulting
	striking
)

// decide ranks a build, a move and the assaults on each planet, and draws up the best.
func (p *Player) decide() {
	p.survey()
	p.shortlistPurchases()
	p.options.Reset()
	p.floor, p.fallback = 0, 0
	if p.HQ != nil {
		p.avoidHunters()
		p.proposeStrikes()
	}
	present, open := p.Presence(board.Player), p.open&p.roomy
	var reach board.Areas
	for planet := range p.Planets.All() {
		if p.Worlds[planet].Areas&present != 0 {
			p.propose(option{task: building, planet: planet}, p.buildScore(planet))
		}
		if p.sources[planet] == 0 {
			continue
		}
		reach |= p.Worlds[planet].Areas
		if p.Worlds[planet].Areas&open == 0 {
			continue
		}
		if score := p.shift(planet); len(p.order.Marches) > 0 {
			p.propose(option{task: shifting, planet: planet}, score)
		}
	}
	for target := range (reach &^ p.open).All() {
		p.proposeAssault(target)
	}
	// A build comes to nothing if all its funds are being saved.
	for p.order.Passes() {
		best := p.options.Next(&plan.Budget{})
		p.redraft()
		if best == nil {
			return
		}
		p.drawUp(best.What)
	}
}

// propose ranks an option that has been drawn up, and takes it back.
func (p *Player) propose(o option, score int32) {
	p.redraft()
	if score > p.fallback {
		p.floor = max(p.floor, score)
		if o.task != building {
			p.fallback = score
		}
		p.options.Add(plan.Proposal[option]{What: o, Score: score})
	}
}

func (p *Player) drawUp(o option) {
	switch o.task {
	case building:
		p.build(o.planet)
		return
	case striking:
		p.order.Strike = o.strike
		return
	case assaulting:
		p.order.Assault = o.target.Place()
		for range o.attackers {
			p.enlist(o.target)
		}
	}
	p.shift(o.planet)
}

// shift marches units to a planet's open areas while they are worth more there, and scores the gain.
func (p *Player) shift(planet board.Planet) (score int32) {
	for targets := p.Worlds[planet].Areas & p.open; ; {
		to, gain := p.neediest(targets)
		if gain < 0 {
			return score
		}
		from, loss := p.idlest(to)
		if gain <= loss+p.values.Step {
			if p.Site(to).Admits == board.AnyLayer {
				return score // the other targets gain less still
			}
			targets.Remove(to)
			continue
		}
		movers, axis := p.movers(from, to), plan.Domestic
		place := movers.First()
		if p.posts[to].worth >= p.posts[from].worth {
			place = movers.Last()
		}
		if p.Holder(to) == board.Nobody {
			axis = plan.Expansion
		}
		p.march(from, to, place)
		p.arrive(to)
		score += p.weights.Weigh(axis, gain-loss)
	}
}

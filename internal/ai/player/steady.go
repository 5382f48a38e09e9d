package player

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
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
	researching
)

// rank scores a build, a move and the assaults on each planet, as far as it has orders for them.
func (p *Player) rank() {
	p.survey()
	p.options.Reset()
	p.floor = 0
	if p.hurries() && !p.thorough {
		p.floor = p.values.Haste // what dropping an order gains
	}
	p.fallback = p.floor
	if p.hq != nil {
		p.heedThreats()
		p.proposeStrikes()
	}
	p.openMarket(taste{deadly: p.values.Deadly, sturdy: p.values.Sturdy, flight: p.flight()})
	builds, moves := p.may.of(rules.BuildOrder)&p.PlanetsOf(p.Presence(board.Player)), p.may.of(rules.MoveOrder)
	if builds != 0 {
		p.shortlistPurchases()
	}
	var reach board.Areas
	for left := builds | moves; left != 0; {
		planet := left.Pop()
		if builds.Has(planet) {
			p.propose(option{task: building, planet: planet}, p.buildScore(planet))
		}
		if moves.Has(planet) && p.sources[planet] != 0 {
			reach |= p.Worlds[planet].Areas
			p.propose(option{task: shifting, planet: planet}, p.shift(planet))
		}
	}
	for targets := reach &^ p.open &^ p.spared; targets != 0; {
		target := targets.Pop()
		p.proposeAssault(target)
		if p.thorough {
			p.proposeRisks(target)
		}
	}
	p.proposeResearch()
}

// choose draws up the best option that is left, after passing over so many, and tells whether there was one.
func (p *Player) choose(skip int) bool {
	for {
		best := p.options.Next(&plan.Budget{})
		p.redraft()
		p.order.reset()
		if best == nil {
			return false
		}
		p.drawUp(best.What)
		if p.order.Passes() { // a build comes to nothing if all its funds are being saved
			continue
		}
		if skip == 0 {
			return true
		}
		skip--
	}
}

// propose ranks an option that has been drawn up, and takes it back.
func (p *Player) propose(o option, score int32) {
	p.redraft()
	if score <= p.fallback {
		return
	}
	p.options.Add(plan.Proposal[option]{What: o, Score: score})
	if p.thorough {
		return
	}
	p.floor = max(p.floor, score)
	if o.task != building {
		p.fallback = score
	}
}

func (p *Player) drawUp(o option) {
	switch o.task {
	case building:
		p.build(o.planet)
		return
	case researching:
		p.research(o.planet)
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
	p.order.Token = p.may.token(rules.MoveOrder, o.planet, o.task == assaulting)
	p.shift(o.planet)
}

// shift draws up the moves within a planet's open areas, and scores them.
func (p *Player) shift(planet board.Planet) int32 {
	score := p.spread(planet)
	if p.Worked() {
		score += p.relocate(planet)
	}
	return score
}

// spread marches units to a planet's open areas while they are worth more there, and scores the gain.
func (p *Player) spread(planet board.Planet) (score int32) {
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

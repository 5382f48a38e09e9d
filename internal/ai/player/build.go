package player

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// wish is something that a build order could buy: a unit, a level or else a base.
type wish struct {
	rules.Recruit
	raise board.Buildings
}

// purchase is a unit or a level that steady would buy, wherever it builds.
type purchase struct {
	ware  *ware // or else
	raise board.Buildings
	cost  *board.Cost
	score int32
}

// shopping visits what a build on a planet could buy, with its score and its cost.
func (p *Player) shopping(planet board.Planet, want func(w wish, score int32, cost *board.Cost)) {
	yards := p.Yards(planet)
	for i := range p.cart {
		if item := &p.cart[i]; item.ware == nil {
			want(wish{raise: item.raise}, p.weights.Weigh(plan.Economy, item.score), item.cost)
		} else if yards == 0 {
			break
		} else if to, gain := p.neediest(yards & p.Admitting(item.ware.moves)); gain >= 0 {
			p.arrive(to)
			want(wish{Recruit: rules.Recruit{Unit: item.ware.unit, To: to}}, p.weights.Weigh(plan.Military, gain+item.score), item.cost)
		}
	}
	if sites := p.OwnBaseSites(planet); sites != 0 {
		site, score := p.outpost(sites)
		want(wish{Recruit: rules.Recruit{To: site}}, p.weights.Weigh(plan.Expansion, score), &p.Economy.BaseCost)
	}
}

// buildScore is about what a build on a planet gains.
func (p *Player) buildScore(planet board.Planet) (sum int32) {
	p.shopping(planet, func(w wish, score int32, cost *board.Cost) {
		if w.Unit != board.NoUnit || p.funds.Covers(cost) {
			sum += score
		}
	})
	return share(sum, whole+p.survey.early*int32(max(0, p.OrdersPerRound-p.Dealt-1)))
}

// build draws up a build order on a planet. A level or a base that ranks high
// is saved for, if need be, at the expense of what ranks below it.
func (p *Player) build(planet board.Planet) {
	p.wishes.Reset()
	p.shopping(planet, func(w wish, score int32, cost *board.Cost) {
		p.wishes.Add(plan.Proposal[wish]{What: w, Score: score, Cost: *cost})
	})
	o, budget := &p.order, plan.Budget(p.funds)
	o.Planet = planet
	for w := p.wishes.Next(&budget); w != nil; w = p.wishes.Next(&budget) {
		switch {
		case w.What.Unit != board.NoUnit:
			o.Recruits = append(o.Recruits, w.What.Recruit)
		case w.What.raise != 0:
			o.Raise = w.What.raise
		default:
			o.Base = w.What.To.Place()
		}
	}
}

// fillCart chooses a level, and the best units that the purse covers.
func (p *Player) fillCart() {
	p.cart = p.cart[:0]
	p.shopFor(demand{deadly: p.survey.deadly, sturdy: p.survey.sturdy, flight: p.survey.flight})
	p.chooseLevel()
	if p.Bases(board.Player)&p.survey.open == 0 {
		return
	}
	funds := p.funds
	for range p.Economy.UnitsPerBuild {
		purse := total(&funds)
		best, dearness := int32(0), p.survey.thrift/(1+purse)
		var chosen *offer
		for _, w := range p.roster.onSale {
			if p.survey.body+w.appeal <= best {
				break // the rest appeal less still
			}
			if w.price > purse || p.spare[w.slot] <= 0 {
				continue
			}
			if score := p.survey.body + w.appeal - dearness*w.price; score > best && funds.Covers(&w.cost) {
				chosen, best = w, score
			}
		}
		if chosen == nil {
			return
		}
		p.spare[chosen.slot]--
		funds.Pay(&chosen.cost)
		p.cart = append(p.cart, purchase{ware: &chosen.ware, cost: &chosen.cost, score: best})
	}
}

// chooseLevel chooses the level that leads soonest to the most appealing unit.
func (p *Player) chooseLevel() {
	usual := p.usualAppeal()
	var best board.Building
	var bestGain int32
	for _, goal := range p.roster.goals {
		gain := goal.appeal - usual
		if gain <= bestGain {
			break
		}
		if gain > bestGain*goal.steps {
			best, bestGain = goal.building, gain/goal.steps
		}
	}
	if bestGain > 0 {
		score := bestGain * p.survey.rounds * p.survey.level / 100
		p.cart = append(p.cart, purchase{raise: board.Only(best), cost: p.NextLevel(best), score: score})
	}
}

// usualAppeal is that of the last unit that two builds could buy, taking the best first.
func (p *Player) usualAppeal() int32 {
	figures := 2 * p.Economy.UnitsPerBuild
	for _, w := range p.roster.onSale {
		if figures -= int(max(0, p.spare[w.slot])); figures <= 0 {
			return w.appeal
		}
	}
	return 0
}

// outpost is the best-guarded of a planet's sites for a base, and what a base there is worth.
func (p *Player) outpost(sites board.Areas) (site board.Area, score int32) {
	site = sites.First()
	for a := range sites.All() {
		if p.posts[a].count > p.posts[site].count {
			site = a
		}
	}
	for a := range (p.Around(site) & p.survey.open).All() {
		score += p.posts[a].worth
	}
	return site, p.survey.outpost + share(score, p.survey.outpostShare)
}

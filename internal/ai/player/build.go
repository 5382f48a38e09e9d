package player

import (
	"invader/internal/ai/plan"
	"invader/internal/event"
)

// wish is something that a build order could buy: a unit, a level or else a base.
type wish struct {
	Recruit
	raise event.Buildings
}

// purchase is a unit or a level that steady would buy, wherever it builds.
type purchase struct {
	ware  *ware // or else
	raise event.Buildings
	cost  *event.Cost
	score int32
}

// build draws up a build order on a planet, and scores it. A level or a base that
// ranks high is saved for, if need be, at the expense of what ranks below it.
func (p *Player) build(planet event.Planet) (score int32) {
	yards := p.yards(planet)
	p.wishes.Reset()
	for i := range p.cart {
		if item := &p.cart[i]; item.ware == nil {
			p.want(wish{raise: item.raise}, plan.Economy, item.score, item.cost)
		} else if to, gain := p.neediest(yards & p.Admitting(item.ware.moves)); gain >= 0 {
			p.arrive(to)
			p.want(wish{Recruit: Recruit{item.ware.unit, to}}, plan.Military, gain+item.score, item.cost)
		}
	}
	p.wishBase(planet)
	o, budget := &p.order, plan.Budget(p.funds)
	o.Funds = p.funds
	for w := p.wishes.Next(&budget); w != nil; w = p.wishes.Next(&budget) {
		switch {
		case w.What.Unit != event.NoUnit:
			o.Recruits = append(o.Recruits, w.What.Recruit)
		case w.What.raise != 0:
			o.Raise = w.What.raise
		default:
			o.Base = w.What.To.Place()
		}
		pay(&o.Funds, &w.Cost)
		score += w.Score
	}
	return score + share(score, p.survey.early*int32(max(0, p.OrdersPerRound-p.Dealt-1)))
}

func (p *Player) want(w wish, axis plan.Axis, score int32, cost *event.Cost) {
	p.wishes.Add(plan.Proposal[wish]{What: w, Score: p.weights.Weigh(axis, score), Cost: *cost})
}

// fillCart chooses a level, and the best units that the purse covers.
func (p *Player) fillCart() {
	p.cart = p.cart[:0]
	p.chooseLevel()
	funds := p.funds
	for range p.Economy.UnitsPerBuild {
		best, dearness := purchase{}, p.survey.thrift/(1+total(&funds))
		for _, w := range p.roster.onSale {
			if score := p.survey.body + p.appeal(w) - dearness*w.price; score > best.score && p.spare[w.slot] > 0 && covers(&funds, &w.cost) {
				best.ware, best.score = w, score
			}
		}
		if best.ware == nil {
			return
		}
		best.cost = &best.ware.cost
		p.spare[best.ware.slot]--
		pay(&funds, best.cost)
		p.cart = append(p.cart, best)
	}
}

func (p *Player) appeal(w *ware) int32 {
	appeal := (p.survey.deadly*w.kills + p.survey.sturdy*w.lives) >> 10
	if w.moves == event.Flying {
		appeal += p.survey.flight
	}
	return appeal
}

// chooseLevel chooses the level that leads soonest to the most appealing unit.
func (p *Player) chooseLevel() {
	usual := p.usualAppeal()
	var best event.Building
	var bestGain int32
	for b := range event.Building(len(p.roster.Buildings)) {
		for _, goal := range p.roster.goals[b] {
			if gain := p.appeal(goal.ware) - usual; gain > bestGain*goal.steps {
				best, bestGain = b, gain/goal.steps
			}
		}
	}
	if bestGain > 0 {
		score := bestGain * p.survey.rounds * p.survey.level / 100
		p.cart = append(p.cart, purchase{raise: event.Only(best), cost: p.nextLevel(best), score: score})
	}
}

// usualAppeal is that of the last unit that two builds could buy, taking the strongest first.
func (p *Player) usualAppeal() int32 {
	figures := 2 * p.Economy.UnitsPerBuild
	for _, w := range p.roster.onSale {
		if figures -= int(max(0, p.spare[w.slot])); figures <= 0 {
			return p.appeal(w)
		}
	}
	return 0
}

// wishBase wishes for a base in the planet's best-guarded area.
func (p *Player) wishBase(planet event.Planet) {
	sites := p.baseSites(planet)
	if sites == 0 {
		return
	}
	site, worth := sites.First(), int32(0)
	for a := range sites.All() {
		if p.Garrison(a).Len() > p.Garrison(site).Len() {
			site = a
		}
	}
	for a := range (p.Worlds[planet].Areas & p.survey.open).All() {
		worth += p.posts[a].worth
	}
	p.want(wish{Recruit: Recruit{To: site}}, plan.Expansion, p.survey.outpost+share(worth, p.survey.outpostShare), &p.Economy.BaseCost)
}

package player

import (
	"cmp"

	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// purchase is something that a build order could buy: a unit, a level or else a base.
type purchase struct {
	unit  *ware
	raise board.Buildings
	to    board.Area
	score int32
}

// price visits what a build on a planet could buy, with its place, its weighed score and its cost.
func (p *Player) price(planet board.Planet, visit func(purchase, *board.Cost)) {
	yards := p.Yards(planet)
	for _, item := range p.shortlist {
		if item.unit == nil {
			item.score = p.weights.Weigh(plan.Economy, item.score)
			visit(item, p.NextLevel(item.raise.First()))
		} else if yards == 0 {
			break
		} else if to, gain := p.neediest(yards & p.Admitting(item.unit.Moves)); gain >= 0 {
			p.arrive(to)
			item.to, item.score = to, p.weights.Weigh(plan.Military, gain+item.score)
			visit(item, item.unit.cost)
		}
	}
	if sites := p.OwnBaseSites(planet); sites != 0 {
		visit(p.outpost(sites), &p.Economy.BaseCost)
	}
}

// buildScore is about what a build on a planet gains.
func (p *Player) buildScore(planet board.Planet) (sum int32) {
	p.price(planet, func(item purchase, cost *board.Cost) {
		if item.unit != nil || p.funds.Covers(cost) {
			sum += item.score
		}
	})
	ordersLeft := int32(max(0, p.OrdersPerRound-p.Dealt-1))
	return estimate.Share(sum, estimate.Whole+p.values.Early*ordersLeft)
}

// build draws up a build order on a planet. A level or a base that ranks high
// is saved for, if need be, at the expense of what ranks below it.
func (p *Player) build(planet board.Planet) {
	p.purchases.Reset()
	p.price(planet, func(item purchase, cost *board.Cost) {
		p.purchases.Add(plan.Proposal[purchase]{What: item, Score: item.score, Cost: *cost})
	})
	o, budget := &p.order, plan.Budget(p.funds)
	o.Planet = planet
	for taken := p.purchases.Next(&budget); taken != nil; taken = p.purchases.Next(&budget) {
		switch item := &taken.What; {
		case item.unit != nil:
			o.Recruits = append(o.Recruits, rules.Recruit{Unit: item.unit.id, To: item.to})
		case item.raise != 0:
			o.Raise = item.raise
		default:
			o.Base = item.to.Place()
		}
	}
}

// shortlistPurchases chooses what to buy wherever it builds: a level, and the best units that the purse covers.
func (p *Player) shortlistPurchases() {
	v := p.values
	p.shortlist = p.shortlist[:0]
	p.openMarket(demand{deadly: v.Deadly, sturdy: v.Sturdy, flight: p.flight()})
	p.shortlistLevel()
	if p.Bases(board.Player)&p.open == 0 {
		return
	}
	funds := p.funds
	for range p.Economy.UnitsPerBuild {
		best := p.bestUnit(&funds)
		if best.unit == nil {
			return
		}
		p.spare[best.unit.Slot]--
		funds.Pay(best.unit.cost)
		p.shortlist = append(p.shortlist, best)
	}
}

// flight is what a flier has over another unit.
func (p *Player) flight() int32 {
	sky := p.Areas &^ p.BaseSites()
	if p.Score < p.Target {
		sky &= p.Conquest & p.Live()
	}
	if sky == 0 {
		return p.values.Flier
	}
	return p.values.Flier + p.values.Wings
}

// bestUnit is the unit that gives most for some funds, if any is worth having.
func (p *Player) bestUnit(funds *board.Cost) (best purchase) {
	purse := total(funds)
	dearness := p.values.Thrift / (1 + purse)
	for _, w := range p.market.onSale {
		if w.total > purse {
			continue
		}
		gross := p.values.Body + w.appeal
		if gross <= best.score {
			break // the rest appeal less still
		}
		score := gross - dearness*w.total
		if p.spare[w.Slot] > 0 && score > best.score && funds.Covers(w.cost) {
			best.unit, best.score = w, score
		}
	}
	return best
}

// shortlistLevel chooses the level that leads soonest to the most appealing unit.
func (p *Player) shortlistLevel() {
	usual := p.usualAppeal()
	var best board.Building
	var bestGain int32
	for _, goal := range p.market.goals {
		gain := goal.appeal - usual
		if gain <= bestGain {
			break
		}
		if gain > bestGain*goal.steps {
			best, bestGain = goal.building, gain/goal.steps
		}
	}
	if bestGain > 0 {
		roundsLeft := min(max(1, cmp.Or(p.LastRound, p.UsualRounds)-p.Round+1), p.UsualRounds)
		score := bestGain * int32(roundsLeft) * p.values.Level / 100
		p.shortlist = append(p.shortlist, purchase{raise: board.Only(best), score: score})
	}
}

// usualAppeal is that of the last unit that two builds could buy, taking the best first.
func (p *Player) usualAppeal() int32 {
	figures := 2 * p.Economy.UnitsPerBuild
	for _, w := range p.market.onSale {
		figures -= max(0, p.spare[w.Slot])
		if figures <= 0 {
			return w.appeal
		}
	}
	return 0
}

// outpost is a base on the best-guarded of a planet's sites.
func (p *Player) outpost(sites board.Areas) purchase {
	site := sites.First()
	for a := range sites.All() {
		if p.posts[a].count > p.posts[site].count {
			site = a
		}
	}
	var around int32
	for a := range (p.Around(site) & p.open).All() {
		around += p.posts[a].worth
	}
	score := p.values.Outpost + estimate.Share(around, p.values.Hinterland)
	return purchase{to: site, score: p.weights.Weigh(plan.Expansion, score)}
}

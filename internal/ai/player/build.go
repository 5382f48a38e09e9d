package player

import (
	"cmp"

	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// good is a kind of thing that a build order buys.
type good uint8

const (
	figure good = iota
	level
	outpost
	worker
	transport
	module
)

// purchase is something that an order could buy.
type purchase struct {
	unit  *ware
	cost  *board.Cost
	score int32
	good  good
	id    uint8 // of a building, a module or a technology, or a transport's far end
	to    board.Area
}

// fillBasket lists what a build on a planet could buy, each with its place and its weighed score.
func (p *Player) fillBasket(planet board.Planet) {
	p.basket = p.basket[:0]
	yards, based := p.Yards(planet), p.Worlds[planet].Areas&p.Bases(board.Player) != 0
	for i := range p.shortlist {
		switch item := &p.shortlist[i]; {
		case item.good == figure:
			if to, gain := p.neediest(yards & p.Admitting(item.unit.moves)); gain >= 0 {
				p.arrive(to)
				p.putInBasket(item, to, p.weights.Weigh(plan.Military, gain+item.score))
			}
		case item.good != worker || based:
			p.putInBasket(item, item.to, p.weights.Weigh(plan.Economy, item.score))
		}
	}
	if p.Worked() {
		p.priceMorphs(planet)
		if based {
			p.priceTransports(planet)
		}
	}
	if sites := p.OwnBaseSites(planet); sites != 0 {
		p.basket = append(p.basket, p.outpost(sites))
	}
}

func (p *Player) putInBasket(item *purchase, to board.Area, score int32) {
	p.basket = append(p.basket, *item)
	added := &p.basket[len(p.basket)-1]
	added.to, added.score = to, score
}

// buildScore is about what a build on a planet gains.
func (p *Player) buildScore(planet board.Planet) (sum int32) {
	if p.Worked() {
		sum = p.build(planet)
	} else {
		p.fillBasket(planet)
		for i := range p.basket {
			if item := &p.basket[i]; item.good == figure || p.purse.funds.Covers(item.cost) {
				sum += item.score
			}
		}
	}
	ordersLeft := int32(max(0, p.OrdersPerRound-p.Dealt-1))
	return estimate.Share(sum, estimate.Whole+p.values.Early*ordersLeft)
}

// build draws up a build order on a planet, the best purchases first, and adds up their scores.
func (p *Player) build(planet board.Planet) (sum int32) {
	p.fillBasket(planet)
	o, token := &p.order, p.may.token(rules.BuildOrder, planet, true)
	means, limit := p.purseFor(token.Gold), p.BuildLimit(token.Gold)
	for rest := p.basket; len(rest) > 0; rest = rest[1:] {
		item := bringForward(rest)
		overLimit := item.good == figure && len(o.Recruits) >= limit
		if item.score <= 0 || overLimit || !p.spend(&means, item.cost, item.score) {
			continue
		}
		o.Token = token
		sum += item.score
		o.add(item)
	}
	if means.strain != p.purse.strain {
		p.force(&means)
	}
	return sum
}

// bringForward swaps the best of some purchases to the front.
func bringForward(items []purchase) *purchase {
	best := 0
	for i := range items {
		if items[i].score > items[best].score {
			best = i
		}
	}
	items[0], items[best] = items[best], items[0]
	return &items[0]
}

func (o *Order) add(item *purchase) {
	switch item.good {
	case figure:
		o.Recruits = append(o.Recruits, rules.Recruit{Unit: item.unit.id, To: item.to})
	case level:
		o.Raise.Add(board.Building(item.id))
	case outpost:
		o.Base = item.to.Place()
	case worker:
		o.Hires++
	case transport:
		o.Routes.Add(board.Planet(item.id))
	case module:
		o.Module.Add(rules.ModuleID(item.id))
	}
}

// shortlistPurchases chooses what to buy wherever it builds, with the best units that the purse covers last.
func (p *Player) shortlistPurchases() {
	p.shortlist = p.shortlist[:0]
	p.shortlistLevel()
	if p.Worked() {
		p.shortlistModule()
		p.shortlistWorkers()
	} else if p.Bases(board.Player)&p.open == 0 {
		return
	}
	gold := p.may.gold[rules.BuildOrder] != 0
	means := p.purseFor(gold)
	for range p.BuildLimit(gold) {
		w, score := p.bestUnit(&means)
		if w == nil {
			return
		}
		p.chosen[w.slot]++
		means.pay(&w.cost, 0)
		p.shortlist = append(p.shortlist, purchase{unit: w, cost: &w.cost, score: score})
	}
}

// flight is what a flier has over another unit.
func (p *Player) flight() int32 {
	sky := p.Areas &^ p.BaseSites()
	if !p.HasEnough() {
		sky &= p.Conquest & p.Live()
	}
	if sky == 0 {
		return p.values.Flier
	}
	return p.values.Flier + p.values.Wings
}

// bestUnit is the unit that gives most for some means, if any is worth having.
func (p *Player) bestUnit(means *purse) (best *ware, bestScore int32) {
	funds, onSale := max(0, means.total()), p.market.onSale
	body, dearness := p.values.Body, p.values.Thrift/(1+funds)
	for i := range p.market.within[min(funds, richPurse)].All() {
		w := &onSale[i]
		gross := body + w.appeal
		if gross <= bestScore {
			break // the rest appeal less still
		}
		score := gross - dearness*w.total
		if score > bestScore && p.spare(w) > 0 && means.covers(&w.cost) {
			best, bestScore = w, score
		}
	}
	return best, bestScore
}

// shortlistLevel chooses the level that leads soonest to the most appealing unit.
func (p *Player) shortlistLevel() {
	if p.market.goals == nil {
		return
	}
	usual := p.usualAppeal()
	var best board.Building
	var bestGain int32
	for i := range p.market.goals {
		goal := &p.market.goals[i]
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
		p.shortlist = append(p.shortlist, purchase{good: level, id: uint8(best), cost: p.NextLevel(best), score: score})
	}
}

// usualAppeal is that of the last unit that two builds could buy, taking the best first.
func (p *Player) usualAppeal() int32 {
	figures := 2 * p.Economy.UnitsPerBuild
	for i := range p.market.onSale {
		w := &p.market.onSale[i]
		figures -= max(0, p.spare(w))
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
	return purchase{good: outpost, to: site, cost: &p.Economy.BaseCost, score: p.weights.Weigh(plan.Expansion, score)}
}

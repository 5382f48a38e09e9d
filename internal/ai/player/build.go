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

// build draws up a build order on a planet, and scores it. A level or a base that
// ranks high is saved for, if need be, at the expense of the units below it.
func (p *Player) build(planet event.Planet) (score int32) {
	yards := p.yards(planet)
	p.redraft(yards)
	p.wishes.Reset()
	p.wishUnits(yards)
	p.wishLevel()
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
	return score + score*earlyBuild*int32(max(0, p.OrdersPerRound-p.Dealt-1))/plan.One
}

func (p *Player) want(w wish, axis plan.Axis, score int32, cost *event.Cost) {
	p.wishes.Add(plan.Proposal[wish]{What: w, Score: p.weights.Weigh(axis, score), Cost: *cost})
}

// wishUnits wishes for the best units that the purse covers, for the areas that need them most.
func (p *Player) wishUnits(yards event.Areas) {
	funds, spare := p.funds, p.spare
	for n := 0; n < p.Economy.UnitsPerBuild && yards != 0; {
		to, gain := p.neediest(yards)
		var best *ware
		var value int32
		if !p.full(to) {
			best, value = p.bestWare(p.Site(to).Admits, &funds, &spare)
		}
		if best == nil {
			yards.Remove(to)
			continue
		}
		n++
		spare[best.slot]--
		p.draft.count[to]++
		pay(&funds, &best.cost)
		p.want(wish{Recruit: Recruit{best.unit, to}}, plan.Military, gain+value, &best.cost)
	}
}

func (p *Player) bestWare(admits event.Layer, funds *event.Cost, spare *[event.MaxKinds]int8) (best *ware, value int32) {
	dearness := thrift / (1 + total(funds))
	for _, w := range p.roster.onSale {
		if v := bodyWorth + p.appeal(w) - dearness*w.price; v > value && spare[w.slot] > 0 && w.moves&admits != 0 && covers(funds, &w.cost) {
			best, value = w, v
		}
	}
	return best, value
}

func (p *Player) appeal(w *ware) int32 {
	appeal := w.power * powerWorth / plan.One
	if p.survey.wings && w.moves == event.Flying {
		appeal += wingWorth
	}
	return appeal
}

// wishLevel wishes for the level that leads soonest to the most appealing unit.
func (p *Player) wishLevel() {
	usual := p.usualAppeal()
	var best event.Building
	var bestGain int32
	for b := range event.Building(len(p.roster.Buildings)) {
		for _, goal := range p.roster.goals[b] {
			if gain := (p.appeal(goal.ware) - usual) / goal.steps; gain > bestGain {
				best, bestGain = b, gain
			}
		}
	}
	if bestGain > 0 {
		score := bestGain * p.survey.rounds * levelWorth / 100
		p.want(wish{raise: event.Only(best)}, plan.Economy, score, p.nextLevel(best))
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
	for a := range (p.Worlds[planet].Areas & p.open()).All() {
		worth += p.survey.worth[a]
	}
	p.want(wish{Recruit: Recruit{To: site}}, plan.Expansion, outpostWorth+worth*outpostShare/plan.One, &p.Economy.BaseCost)
}

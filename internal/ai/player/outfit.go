package player

import (
	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// shortlistWorkers chooses as many as next round's resource cards would have room for.
func (p *Player) shortlistWorkers() {
	if p.Final() {
		return
	}
	room := p.Economy.Income.Sum()
	for a := range p.engine.CardsDue(p.Cards).All() {
		room += int(p.Site(a).Amount)
	}
	score := p.values.Worker
	for range min(room, p.Economy.Workers.Most) - p.Own.Workers.Total() {
		p.shortlist = append(p.shortlist, purchase{good: worker, cost: &p.Economy.Workers.Cost, score: score})
		score -= score / 4
	}
}

// shortlistModule chooses the module that does most. Each counts for less than the last of its kind.
func (p *Player) shortlistModule() {
	v, kit, fitted := p.values, p.Kit(), 0
	var best purchase
	for id := range rules.ModuleID(len(kit.Modules)) {
		m, has := &kit.Modules[id], p.Modules(id)
		fitted += has
		score := (v.Supply*int32(m.Units) + v.Gold*int32(m.GoldOrders)) / int32(1+has*has)
		if m.Shield && p.AllLined() != 0 {
			score += v.Shield * int32(p.Bases(board.Player).Len())
		}
		if has < m.Most && score > best.score && p.purse.covers(&m.Cost) {
			best = purchase{good: module, id: uint8(id), cost: &m.Cost, score: score}
		}
	}
	if best.score > 0 && fitted < kit.ModuleSpaces {
		p.shortlist = append(p.shortlist, best)
	}
}

// priceTransports adds one for each route from a base's planet, by what it opens up.
func (p *Player) priceTransports(planet board.Planet) {
	routes, v := p.Worlds[planet].Routes&^p.Transports(planet), p.values
	if routes == 0 || p.TransportCount() >= p.Economy.Transports.Most {
		return
	}
	for to := range routes.All() {
		areas := p.Worlds[to].Areas & p.Live()
		score := v.Transport + v.Landfall*int32(p.Points(areas))
		if p.sources[to] != 0 {
			score /= 2
		}
		p.basket = append(p.basket, purchase{
			good: transport, id: uint8(to), cost: &p.Economy.Transports.Cost,
			score: p.weights.Weigh(plan.Expansion, score),
		})
	}
}

// priceMorphs adds each unit that is better than its parts, where those stand together on a planet.
func (p *Player) priceMorphs(planet board.Planet) {
	for i := range p.market.morphs {
		w := &p.market.morphs[i]
		if w.gain <= 0 || p.spare(w) <= 0 || !p.Own.Technologies.Has(w.technology) {
			continue
		}
		for a := range (p.Worlds[planet].Areas & p.Garrisons(board.Player) & p.Admitting(w.moves)).All() {
			if includes(*p.Garrison(a), w.parts) {
				score := p.weights.Weigh(plan.Military, estimate.Share(w.gain, p.values.Morph))
				p.basket = append(p.basket, purchase{good: figure, unit: w, to: a, cost: &w.cost, score: score})
				break
			}
		}
	}
}

func includes(units board.Force, parts *board.Force) bool {
	for _, u := range parts.Units() {
		if !units.Remove(u) {
			return false
		}
	}
	return true
}

// bestTechnology is the one within its means that does most for the units on the board.
func (p *Player) bestTechnology() (best purchase) {
	kit, units := p.Kit(), p.Faction(board.Player).Units
	var present factions.Slots
	for slot, u := range units {
		present |= board.OnlyIf(uint8(slot), p.Listed(u) > 0)
	}
	for id := range (board.FirstN[rules.TechnologyID](len(kit.Technologies)) &^ p.Own.Technologies).All() {
		var helped int32
		for slot := range (p.helps[id] & present).All() {
			helped += int32(p.Listed(units[slot]))
		}
		score, cost := p.values.Technology*min(helped, maxHelped), &kit.Technologies[id].Cost
		for _, w := range p.market.morphs {
			if w.technology == id && w.gain > 0 && p.Listed(w.parts.At(0)) >= w.parts.Len() {
				score += p.values.Recipe
			}
		}
		if score <= best.score {
			continue
		}
		if means := p.purse; p.spend(&means, cost, score) {
			best = purchase{id: uint8(id), cost: cost, score: score}
		}
	}
	return best
}

// maxHelped is as many units as a technology's few cards can serve.
const maxHelped = 4

// proposeResearch ranks a research order. Its event card hurries the end, so until
// that is wanted the order must buy a technology, and be well clear of the End cards.
func (p *Player) proposeResearch() {
	planets := p.may.of(rules.ResearchOrder) & p.PlanetsOf(p.Bases(board.Player))
	if planets == 0 {
		return
	}
	v, score := p.values, p.bestTechnology().score
	switch events := &p.Own.Events; {
	case p.hurries():
		score += v.Haste + 1
	case p.thorough || p.Own.Plan.Fixed || !events.Kept: // a planned one draws its card even if it is dropped
		score++
	case score == 0 || int(events.Drawn)+p.OrdersPerRound > p.Calm():
		return
	default:
		score -= v.Delay
	}
	score += v.Card * int32(min(max(0, p.Kit().HandLimit-p.Own.Piles.Hand.Len()), p.Economy.ResearchCards))
	p.propose(option{task: researching, planet: planets.First()}, p.weights.Weigh(plan.Economy, score))
}

// research draws up a research order.
func (p *Player) research(planet board.Planet) {
	o := &p.order
	o.Token, o.Draws = p.may.token(rules.ResearchOrder, planet, p.hurries()), true
	if best, means := p.bestTechnology(), p.purse; best.score > 0 && p.spend(&means, best.cost, best.score) {
		o.Technology.Add(rules.TechnologyID(best.id))
		o.Keep = o.Gold && !p.hurries() && p.Kit().Technologies[best.id].Cards != 0
		p.force(&means)
	}
}

// relocate moves a base that can to the drafted post on its planet that is most worth shielding, and scores that.
func (p *Player) relocate(planet board.Planet) (score int32) {
	from, based := p.BaseOn(planet, board.Player)
	if !based || !p.Kit().MovesBase || !p.open.Has(from) {
		return 0
	}
	p.order.MoveBase = rules.MoveBase{}
	for a := range (p.Worlds[planet].Areas & p.open & p.BaseSites() &^ p.AllBases()).All() {
		gain := estimate.Share(p.posts[a].worth-(p.posts[from].worth-p.values.Base), p.values.Relocate) - p.values.Step
		if p.posts[a].count > 0 && gain > score {
			p.order.MoveBase, score = rules.MoveBase{From: from, To: a}, gain
		}
	}
	return score
}

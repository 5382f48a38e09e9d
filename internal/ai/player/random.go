package player

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules"
)

// Random does each of these things one time in so many, when it can.
const (
	shieldOdds = 16 // switches the shield, which has no price in the banked economy
	strikeOdds = 4  // strikes at an operation
	dropOdds   = 8  // drops a planned order
	rareOdds   = 4  // forces a card, morphs, moves its base, or moves to one more area
)

func pick[T ~uint8](set board.Set[T], luck *dice.Stream) T { return T(luck.Bit(uint64(set))) }

// planAnything is a random order that the plan has room for.
func planAnything(t rules.Table, luck *dice.Stream) rules.Token {
	var token rules.Token
	planet, seen := pick(t.InReach(), luck), 0
	for _, kind := range rules.OrderKinds {
		for _, gold := range [...]bool{false, true} {
			if next := (rules.Token{Kind: kind, Planet: planet, Gold: gold}); t.BarToken(next) == "" {
				seen++
				if luck.Intn(seen) == 0 {
					token = next
				}
			}
		}
	}
	return token
}

// orderAnything draws up a random order.
func (p *Player) orderAnything(luck *dice.Stream) {
	if p.hq != nil && luck.Intn(strikeOdds) == 0 {
		p.strikeAnything(luck)
		if !p.order.Passes() {
			return
		}
	}
	p.order.Token = p.anyToken(luck)
	switch p.order.Kind {
	case rules.BuildOrder:
		p.buildAnything(luck)
	case rules.MoveOrder:
		p.moveAnywhere(luck)
	case rules.ResearchOrder:
		p.studyAnything(luck)
	}
}

// anyToken is an order that can be given now, or one to drop.
func (p *Player) anyToken(luck *dice.Stream) (token rules.Token) {
	if p.Worked() {
		seen := 0
		for next := range p.may.all {
			seen++
			if luck.Intn(seen) == 0 {
				token = next
			}
		}
		if seen == 0 {
			token.Planet = p.InReach().First()
		}
		if p.BarOrder(token) != "" || luck.Intn(dropOdds) == 0 {
			return rules.Token{Planet: token.Planet}
		}
		return token
	}
	if present := p.PlanetsOf(p.Presence(board.Player)); present != 0 && luck.Intn(2) == 0 {
		return rules.Token{Kind: rules.BuildOrder, Planet: pick(present, luck)}
	}
	if garrisons := p.Garrisons(board.Player); garrisons != 0 {
		from := p.PlanetOf(pick(garrisons, luck))
		return rules.Token{Kind: rules.MoveOrder, Planet: pick(p.Passable(from)|board.Only(from), luck)}
	}
	return token
}

func (p *Player) buildAnything(luck *dice.Stream) {
	o := &p.order
	yards, means := p.Yards(o.Planet), p.purseFor(o.Gold)
	means.strain = board.Cost{}
	buy := func(cost *board.Cost) bool { return cost != nil && means.covers(cost) && means.pay(cost, 0) }
	p.count(yards)
	if yards != 0 || p.Worked() {
		p.openMarket(taste{})
	}
	if p.Worked() {
		p.forceAnything(&means, luck)
		p.outfitAnything(buy, luck)
	}
	for i := p.BuildLimit(o.Gold); i > 0 && yards != 0; i-- {
		w, to := &p.market.onSale[luck.Intn(len(p.market.onSale))], pick(yards, luck)
		if p.spare(w) > 0 && p.posts[to].room > 0 && p.Admitting(w.moves).Has(to) && buy(&w.cost) {
			p.chosen[w.slot]++
			p.posts[to].enter()
			o.Recruits = append(o.Recruits, rules.Recruit{Unit: w.id, To: to})
		}
	}
	if b := board.Building(luck.Intn(len(p.Faction(board.Player).Buildings))); buy(p.NextLevel(b)) {
		o.Raise.Add(b)
	}
	if sites := p.OwnBaseSites(o.Planet); sites != 0 && buy(&p.Economy.BaseCost) {
		o.Base = pick(sites, luck).Place()
	}
	o.Shield = p.Shields && !p.Worked() && luck.Intn(shieldOdds) == 0
}

// outfitAnything buys some of what only a worked economy sells.
func (p *Player) outfitAnything(buy func(*board.Cost) bool, luck *dice.Stream) {
	o, kit, world := &p.order, p.Kit(), &p.Worlds[p.order.Planet]
	for i := range p.market.morphs {
		w := &p.market.morphs[i]
		if p.Own.Technologies.Has(w.technology) && p.Listed(w.parts.At(0)) > 0 && luck.Intn(2) == 0 && buy(&w.cost) {
			o.Recruits = append(o.Recruits, rules.Recruit{Unit: w.id, To: pick(world.Areas, luck)})
		}
	}
	if len(kit.Modules) > 0 && luck.Intn(rareOdds) == 0 {
		if id := rules.ModuleID(luck.Intn(len(kit.Modules))); buy(&kit.Modules[id].Cost) {
			o.Module.Add(id)
		}
	}
	if world.Areas&p.Bases(board.Player) == 0 {
		return
	}
	for to := range (world.Routes &^ p.Transports(o.Planet)).All() {
		o.Routes.Put(to, luck.Intn(2) == 0 && buy(&p.Economy.Transports.Cost))
	}
	for o.Hires < p.Economy.Workers.Most && luck.Intn(rareOdds) == 0 && buy(&p.Economy.Workers.Cost) {
		o.Hires++
	}
}

func (p *Player) forceAnything(means *purse, luck *dice.Stream) {
	for p.Cards != 0 && luck.Intn(rareOdds) == 0 {
		a := pick(p.Cards, luck)
		means.funds[p.Site(a).Yield]++
		p.order.Forced = append(p.order.Forced, rules.Overwork{Area: a})
	}
}

func (p *Player) studyAnything(luck *dice.Stream) {
	o := &p.order
	p.forceAnything(&p.purse, luck)
	o.Draws, o.Keep = luck.Intn(rareOdds) != 0, o.Gold && luck.Intn(2) == 0
	left := board.FirstN[rules.TechnologyID](len(p.Kit().Technologies)) &^ p.Own.Technologies
	if left != 0 && luck.Intn(rareOdds) != 0 {
		o.Technology.Add(pick(left, luck))
	}
}

// moveAnywhere sends units to one area or more. None moves twice.
func (p *Player) moveAnywhere(luck *dice.Stream) {
	o := &p.order
	sources, targets := p.Sources(o.Planet), p.Worlds[o.Planet].Areas
	p.count(sources | targets)
	for more := true; more; more = targets != 0 && luck.Intn(rareOdds) == 0 {
		to := pick(targets, luck)
		targets.Remove(to)
		room, marched := p.Limit(to), len(o.Marches)
		hostile := !p.Friendly().Has(to)
		if hostile {
			room += p.Overrun
		}
		sources &^= board.Only(to)
		for n := 1 + luck.Intn(room); n > 0 && sources != 0 && int(p.posts[to].count) < room; n-- {
			from := pick(sources, luck)
			if movers := p.movers(from, to); movers != 0 {
				p.send(from, to, pick(movers, luck))
				p.posts[to].enter()
			}
		}
		if hostile && len(o.Marches) > marched {
			o.Assault = to.Place()
			targets &= p.Friendly()
		}
	}
	if base, based := p.BaseOn(o.Planet, board.Player); based && p.Worked() && luck.Intn(rareOdds) == 0 {
		o.MoveBase = rules.MoveBase{From: base, To: pick(p.Worlds[o.Planet].Areas, luck)}
	} else if len(o.Marches) == 0 && !p.Worked() {
		o.Kind = rules.NoOrder
	}
}

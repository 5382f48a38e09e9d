package player

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules"
)

// One in so many of random's builds switches the shield, which has no price in a
// pack, and one in so many of its orders strikes at an operation if it can.
const (
	shieldOdds = 16
	strikeOdds = 4
)

func pick[T ~uint8](set board.Set[T], luck *dice.Stream) T { return T(luck.Bit(uint64(set))) }

// orderAnything draws up a random order.
func (p *Player) orderAnything(luck *dice.Stream) {
	if p.HQ != nil && luck.Intn(strikeOdds) == 0 {
		p.strikeAnything(luck)
		if !p.order.Passes() {
			return
		}
	}
	if present := p.PlanetsOf(p.Presence(board.Player)); present != 0 && luck.Intn(2) == 0 {
		p.buildAnything(pick(present, luck), luck)
	} else if garrisons := p.Garrisons(board.Player); garrisons != 0 {
		from := p.PlanetOf(pick(garrisons, luck))
		p.moveAnywhere(pick(p.Worlds[from].Routes|board.Only(from), luck), luck)
	}
}

func (p *Player) buildAnything(planet board.Planet, luck *dice.Stream) {
	yards, o := p.Yards(planet), &p.order
	o.Planet = planet
	p.count(yards)
	p.openMarket(demand{})
	buy := func(cost *board.Cost) bool {
		ok := cost != nil && p.funds.Covers(cost)
		if ok {
			p.funds.Pay(cost)
		}
		return ok
	}
	for i := 0; i < p.Economy.UnitsPerBuild && yards != 0; i++ {
		w, to := p.market.onSale[luck.Intn(len(p.market.onSale))], pick(yards, luck)
		if p.spare(w) > 0 && p.posts[to].room > 0 && p.Admits(to, w.id) && buy(w.cost) {
			p.chosen[w.Slot]++
			p.arrive(to)
			o.Recruits = append(o.Recruits, rules.Recruit{Unit: w.id, To: to})
		}
	}
	if b := board.Building(luck.Intn(len(p.Faction(board.Player).Buildings))); buy(p.NextLevel(b)) {
		o.Raise.Add(b)
	}
	if sites := p.OwnBaseSites(planet); sites != 0 && buy(&p.Economy.BaseCost) {
		o.Base = pick(sites, luck).Place()
	}
	o.Shield = p.Shields && luck.Intn(shieldOdds) == 0
}

func (p *Player) moveAnywhere(planet board.Planet, luck *dice.Stream) {
	to := pick(p.Worlds[planet].Areas, luck)
	sources, room := p.Sources(planet)&^board.Only(to), p.Limit(to)
	p.count(sources | board.Only(to))
	hostile := !p.Friendly().Has(to)
	if hostile {
		room += p.Overrun
	}
	for n := 1 + luck.Intn(room); n > 0 && sources != 0 && int(p.posts[to].count) < room; n-- {
		from := pick(sources, luck)
		if movers := p.movers(from, to); movers != 0 {
			p.march(from, to, pick(movers, luck))
			p.arrive(to)
		}
	}
	if hostile && len(p.order.Marches) > 0 {
		p.order.Assault = to.Place()
	}
}

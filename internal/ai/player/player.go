// Package player is the simulated player. It plays the simplified form of the
// player's side that docs/simulation.md describes. It only decides: the game
// carries out each Order.
package player

import (
	"invader/dice"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// Purse is what the simulated player has to spend.
type Purse struct {
	Funds board.Cost
	Round int // the last round whose income it has had; 0 before it first plays
}

// MaxFunds is the most of one resource that a purse holds.
const MaxFunds = 999

// Collect adds the round's income, once a round.
func (p *Purse) Collect(t rules.Table) {
	if p.Round == t.Round {
		return
	}
	p.Round = t.Round
	funds := p.Funds
	for a := range t.Harvest().All() {
		site := t.Site(a)
		funds[site.Yield] += int16(site.Amount)
	}
	for r := range funds {
		p.Funds[r] = min(MaxFunds, funds[r]+t.Economy.Income[r])
	}
}

// Player is a simulated player's working memory. Nothing in it outlasts an
// order but what is worked out from the book, so it is no part of a game's state.
type Player struct {
	rules.Table
	order   Order
	book    *rules.Book // that the rosters are from
	rosters []*roster   // by faction
	roster  *roster
	funds   board.Cost
	spare   [board.MaxKinds]int8 // figures left of the one colour, by slot

	weights *plan.Weights
	survey  survey
	draft
	cart     []purchase
	floor    int32 // the best option's score so far
	fallback int32 // the best but for builds, which may come to nothing
	options  plan.List[option]
	wishes   plan.List[wish]
}

// sit readies the player for an order on a table where all its units are listed.
func (p *Player) sit(t rules.Table, funds *board.Cost) {
	if p.Table = t; p.book != t.Book {
		p.book, p.rosters = t.Book, make([]*roster, len(t.Factions))
	}
	seat := &t.Seats[board.Player]
	if p.rosters[seat.Faction] == nil {
		p.rosters[seat.Faction] = newRoster(t.Book, seat.Faction)
	}
	p.roster, p.funds = p.rosters[seat.Faction], *funds
	p.order.clear()
	p.changed = 0
}

// shopFor opens the shop, and counts the figures that are left to buy.
func (p *Player) shopFor(d demand) {
	d.levels = p.Seats[board.Player].Levels
	p.roster.visit(p.Book, d)
	p.spare = p.roster.figures
	for a := range p.Garrisons(board.Player).All() {
		for _, u := range p.Garrison(a).Units() {
			p.spare[p.Units[u].Slot]--
		}
	}
}

// Steady gives the order that ranks best under some weights. It is valid until the next one.
func (p *Player) Steady(t rules.Table, funds *board.Cost, weights *plan.Weights) *Order {
	p.sit(t, funds)
	p.weights = weights
	p.decide()
	return &p.order
}

// Random gives any legal order. It is valid until the next one.
func (p *Player) Random(t rules.Table, funds *board.Cost, luck *dice.Stream) *Order {
	p.sit(t, funds)
	p.blunder(luck)
	return &p.order
}

// open is the areas that the player's units may enter without a battle.
func (p *Player) open() board.Areas { return p.Empty() | p.Held(board.Player) }

// sources is the player's garrisons that a move onto a planet may draw on.
func (p *Player) sources(planet board.Planet) board.Areas {
	routes := p.Worlds[planet].Routes
	if p.HQ != nil {
		routes = p.Passable(planet)
	}
	return p.Garrisons(board.Player) & p.AreasOf(routes|board.Only(planet))
}

// yards is the areas where a build order on a planet may place units.
func (p *Player) yards(planet board.Planet) board.Areas {
	areas := p.Worlds[planet].Areas
	if areas&p.Bases(board.Player)&p.Held(board.Player) == 0 {
		return 0
	}
	return areas & p.open()
}

// baseSites is the areas where a build order on a planet may place a base.
func (p *Player) baseSites(planet board.Planet) board.Areas {
	areas := p.Worlds[planet].Areas
	if areas&p.Bases(board.Player) != 0 {
		return 0
	}
	return areas & p.Garrisons(board.Player) & p.BaseSites() &^ p.AllBases()
}

// nextLevel is the price of a building's next level, or nil at its top.
func (p *Player) nextLevel(b board.Building) *board.Cost {
	levels, built := p.roster.Buildings[b].Levels, p.Seats[board.Player].Levels[b]
	if int(built) >= len(levels) {
		return nil
	}
	return &levels[built].Cost
}

func covers(funds, cost *board.Cost) bool {
	var short int16
	for r := range cost {
		short |= funds[r] - cost[r]
	}
	return short >= 0
}

func pay(funds, cost *board.Cost) {
	for r := range cost {
		funds[r] -= cost[r]
	}
}

func total(cost *board.Cost) (sum int32) {
	for _, amount := range cost {
		sum += int32(amount)
	}
	return sum
}

// Package player is the simulated player. It plays the simplified form of the
// player's side that docs/simulation.md describes. It only decides: the rules
// check and carry out each small move.
package player

import (
	"invader/dice"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// Player is a simulated player's working memory. Nothing in it outlasts an
// order but what is worked out from the book, so it is no part of a game's state.
type Player struct {
	rules.Table
	hq      *headquarters.Headquarters // nil without that overlay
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
	for _, w := range p.roster.onSale {
		p.spare[w.slot] = p.roster.figures[w.slot] - int8(p.Listed(w.unit))
	}
}

// Face has the player reckon with a headquarters; nil for none.
func (p *Player) Face(hq *headquarters.Headquarters) { p.hq = hq }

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

func total(cost *board.Cost) (sum int32) {
	for _, amount := range cost {
		sum += int32(amount)
	}
	return sum
}

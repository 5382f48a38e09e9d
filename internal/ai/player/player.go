// Package player is the simulated player. It plays the simplified form of the player's side that
// docs/simulation.md describes. It only decides: the rules check and carry out each small move.
//
// Steady surveys the board, drafts each option for its next order, and gives the one that scores most.
// An option is a build, a shift of units within friendly areas, an assault, or a strike at an operation.
// A post is the player's units in one area. A ware is a unit as it is bought, and its appeal is how well it fights.
package player

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// Player is a simulated player's working memory. Nothing in it outlasts an
// order but what is worked out from the book, so it is no part of a game's state.
type Player struct {
	rules.Table
	HQ     *headquarters.Headquarters // nil without that overlay
	Tuning *Tuning                    // nil for the usual one

	order   Order
	funds   board.Cost
	duels   *estimate.Duels
	ratings [][]estimate.Rating // by faction, then slot
	markets map[demand]*market
	market  *market
	chosen  factions.Supply // to buy in this order

	// The survey.
	weights *plan.Weights
	values  *Values
	open    board.Areas // that its units may enter without a battle
	sources [board.MaxPlanets]board.Areas

	// The draft: the posts as the order that is being drawn up would leave them.
	posts, before [board.MaxAreas]post
	changed       board.Areas // whose posts were as in before
	roomy, manned board.Areas // have room for a unit; have one that may still move
	roomyBefore   board.Areas

	shortlist []purchase
	purchases plan.List[purchase]
	options   plan.List[option]
	floor     int32 // the best option's score so far
	fallback  int32 // the best but for builds, which may come to nothing
}

// sit readies the player for an order on a table where all its units are listed.
func (p *Player) sit(t rules.Table, funds *board.Cost) {
	if p.Book != t.Book {
		p.duels, p.ratings = estimate.NewDuels(&t.Combat), make([][]estimate.Rating, len(t.Factions))
		p.markets, p.market = map[demand]*market{}, &market{}
	}
	p.Table, p.funds, p.changed = t, *funds, 0
	p.order = Order{Recruits: p.order.Recruits[:0], Marches: p.order.Marches[:0]}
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
	p.orderAnything(luck)
	return &p.order
}

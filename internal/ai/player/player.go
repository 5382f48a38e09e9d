// Package player is the simulated player, in either economy. It only decides: the rules check and carry
// out each small move.
//
// Steady surveys the board, drafts each option for its next order, and gives the one that scores most.
// An option is a build, a shift of units within friendly areas, an assault, research, or a strike at an operation.
// A post is the player's units in one area. A ware is a unit as it is bought, and its appeal is how well it fights.
package player

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// Player is a simulated player's working memory. Nothing in it outlasts an
// order but what is worked out from the book, so it is no part of a game's state.
type Player struct {
	rules.Table
	engine *rules.Engine
	Tuning *Tuning                    // nil for the usual one
	hq     *headquarters.Headquarters // nil without that overlay

	restraint *Restraint  // nil for none
	spared    board.Areas // that it never attacks

	*lore
	role  role
	lores map[role]*lore

	order  Order
	may    tokens
	purse  purse
	chosen factions.Supply // to buy in this order

	// The survey.
	weights plan.Weights
	values  *Values
	open    board.Areas // that its units may enter without a battle
	sources [board.MaxPlanets]board.Areas

	// The draft: the posts as the order that is being drawn up would leave them.
	posts, before [board.MaxAreas]post
	changed       board.Areas // whose posts were as in before
	roomy, manned board.Areas // have room for a unit; have one that may still move
	roomyBefore   board.Areas

	shortlist []purchase // to buy wherever it builds
	basket    []purchase // to buy on one planet
	options   plan.List[option]
	floor     int32 // the best option's score so far
	fallback  int32 // the best but for builds, which may come to nothing
	heedless  bool  // of operations
	thorough  bool  // it keeps every option, and not only those that could be the best
}

// sit readies the player for an order in a game where all its units are listed.
func (p *Player) sit(e *rules.Engine) {
	p.recall(e.Table)
	p.Table, p.hq, p.changed = e.Table, rules.HookOf[*headquarters.Headquarters](e), 0
	p.engine = e
	if p.heedless {
		p.hq = nil
	}
	p.order.reset()
	p.countTokens()
	if p.restraint != nil {
		p.restrain()
	}
	p.openPurse()
}

// Steady gives the order that ranks best under some weights. It is valid until the next one.
func (p *Player) Steady(e *rules.Engine, weights *plan.Weights) *Order {
	p.sit(e)
	p.weights = *weights
	p.rank()
	if !p.choose(0) {
		p.idle()
	}
	return &p.order
}

// Random gives any legal order. It is valid until the next one.
func (p *Player) Random(e *rules.Engine, luck *dice.Stream) *Order {
	p.sit(e)
	p.orderAnything(luck)
	return &p.order
}

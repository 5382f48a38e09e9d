package search

import (
	"cmp"
	"slices"

	"invader/dice"
	"invader/internal/ai/player"
	"invader/internal/game"
	"invader/rules"
)

// Hint is what the expert would do in the player's place.
type Hint struct {
	Move  rules.Move
	Tried int     // how many candidates there were
	Gains []Trait // in which it most outdoes them, on a board
	// Wins is how many of so many Futures steady goes on to win after it, on a board.
	Wins, Futures int
}

// HintFor searches a game that waits for a plan, an order or an action. It changes nothing, and uses no luck up.
func HintFor(g *game.Game) (h Hint) {
	g = g.Fork()
	g.HandOver(true)
	x, seed := Expert{Agent: player.At(g)}, dice.Stream(g.Luck.Player.Next())
	ranked := x.Rank(seed)
	if ranked == nil {
		return h
	}
	h.Move, h.Tried = ranked[0], len(ranked)
	if !g.Rules.HasBoard() {
		return h
	}
	const futures = 100
	h.Gains, h.Futures = x.gains(ranked, seed), futures
	for playout := range uint64(futures) {
		if x.future.wins(&g.Engine, h.Move, seed.Fork(^playout)) {
			h.Wins++
		}
	}
	return h
}

// gains is the two traits by which the first of some moves gains most on the others, at the next regroup.
func (x *Expert) gains(ranked []rules.Move, seed dice.Stream) (traits []Trait) {
	const playouts, most = 8, 2
	e := x.Agent.Engine
	var lead Reading
	for i, move := range ranked {
		share := -1
		if i == 0 {
			share = len(ranked) - 1
		}
		for playout := range uint64(playouts) {
			x.future.Start(e, seed.Fork(playout))
			x.future.PlayOn(game.Steady, move, max(1, e.OrdersPerRound-e.Dealt))
			for trait, amount := range Read(x.future.Engine.Table) {
				lead[trait] += share * amount
			}
		}
	}
	weight := weights()[Phase(e.Table)]
	for trait := range Traits {
		if lead[trait]*weight[trait] > 0 && lead[trait] > 0 == trait.IsGood(e.Table) {
			traits = append(traits, trait)
		}
	}
	slices.SortStableFunc(traits, func(a, b Trait) int { return cmp.Compare(lead[b]*weight[b], lead[a]*weight[a]) })
	return traits[:min(most, len(traits))]
}

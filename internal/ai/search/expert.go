package search

import (
	"invader/dice"
	"invader/internal/ai/player"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
)

// effort is how much the expert spends on one question.
type effort struct{ candidates, playouts int }

// The efforts. They keep a game under a fifth of a second.
var (
	forPlan   = effort{12, 240}
	forOrder  = effort{6, 96}
	forAction = effort{16, 240}
	unguided  = effort{64, 160} // in a pack with no board and no standing
)

const (
	roundsAhead = 2   // on a board, counting the one under way
	turnsAhead  = 2   // by a standing
	farthest    = 100 // turns, with neither
)

// StandingOfWin is what a win adds to a pack's standing, and a loss takes from it. Any more would
// weigh the blunders of random play above all else.
const StandingOfWin = 100

// Expert is the searching player. It races the simulated player's candidates over futures that know only what
// the player does: a deck has no order, and the future has dice of its own, no commander and no secret.
type Expert struct {
	Agent  *player.Agent
	future Future
	race   Race
}

// Choose answers WhatToPlan or WhichOrder, or gives nil to leave it to steady.
func (x *Expert) Choose(rules.Question) rules.Move {
	seed := dice.Stream(x.Agent.Luck.Next())
	if x.Agent.Engine.OutOfReach() && x.Agent.Engine.Program.Endings == nil {
		return nil
	}
	if ranked := x.Rank(seed); ranked != nil {
		return ranked[0]
	}
	return nil
}

// Rank is the candidates for the open question, the best first.
func (x *Expert) Rank(seed dice.Stream) (ranked []rules.Move) {
	e := x.Agent.Engine
	spend, score := unguided, x.byEnding
	switch {
	case e.Pending() == rules.WhatToPlan:
		spend, score = forPlan, x.byRounds
	case e.HasBoard():
		spend, score = forOrder, x.byRounds
	case e.Program.Standing != nil:
		spend, score = forAction, x.byStanding
	}
	x.future.player.Restraint = x.Agent.Restraint
	candidates := x.Agent.Candidates(spend.candidates)
	if len(candidates) < 2 {
		return candidates
	}
	tallies := x.race.Run(len(candidates), spend.playouts, func(candidate int, playout uint64) int64 {
		x.future.Start(e, seed.Fork(playout))
		return score(candidates[candidate])
	})
	for _, tally := range tallies {
		ranked = append(ranked, candidates[tally.Candidate])
	}
	return ranked
}

// byRounds has steady play on from a move, and judges each regroup.
func (x *Expert) byRounds(move rules.Move) int64 {
	return x.future.JudgeRounds(move, roundsAhead, roundsAhead*x.Agent.Engine.OrdersPerRound)
}

// byStanding adds up the standing just after a move, and after each of the next turns, played at random.
// Steady would play them better, but too slowly to see enough of them.
func (x *Expert) byStanding(move rules.Move) (score int64) {
	f, turns := &x.future, x.Agent.Engine.Played
	if _, acts := move.(rules.Act); acts {
		if f.Apply(move) != nil {
			return 0
		}
		move = nil
	}
	for range 1 + turnsAhead {
		if f.Engine.Played < turns {
			f.PlayOn(game.Random, move, 1)
			move = nil
		}
		standing, _ := f.Engine.Standing()
		score += int64(standing) + StandingOfWin*verdict(f.Engine.Table)
		turns++
	}
	return score
}

// byEnding plays on at random from a move. Of two losses, the later is the better.
func (x *Expert) byEnding(move rules.Move) int64 {
	f := &x.future
	f.PlayOn(game.Random, move, farthest)
	lasted := int64(f.Engine.Played - x.Agent.Engine.Played)
	if f.Engine.Won() {
		lasted = -lasted
	}
	return Certain*verdict(f.Engine.Table) + lasted
}

// verdict is 1 for a game that is won, -1 for one that is lost, and otherwise 0.
func verdict(t rules.Table) int64 {
	switch {
	case t.Won():
		return 1
	case t.Over() && t.Ending != event.Undecided:
		return -1
	}
	return 0
}

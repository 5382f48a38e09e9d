package search

import (
	"errors"
	"math"

	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
)

// Future plays a copy of a position on. It never sees the game's luck.
type Future struct {
	// Advise answers for a commander, if one is trying a plan out.
	Advise func(event.Question) (int, bool)

	estimate.Trial
	Engine *rules.Engine
	player player.Agent
	seed   dice.Stream
	choice dice.Stream // the simulated player's
	moves  int
	failed bool
}

// Start begins a playout from a position. Every invader goes by the book.
// Two with one seed meet the same cards and dice.
func (f *Future) Start(from *rules.Engine, seed dice.Stream) {
	f.Engine = f.Of(from, seed.Fork(0))
	f.Engine.Decider, f.seed, f.choice = f, seed, seed.Fork(1<<63)
	f.moves, f.failed = 0, false
	for side := range f.Engine.Sides.All() {
		f.Engine.Seats[side].Commanded = false
	}
	f.player.Engine, f.player.Luck = f.Engine, &f.choice
}

// toTheEnd is more cards than any game has.
const toTheEnd = math.MaxInt32

// maxMoves ends a future in which a written rule never stops asking or fighting.
const maxMoves = 20_000

var errEndless = errors.New("the future does not end")

// Apply makes a move in the future.
func (f *Future) Apply(m rules.Move) error {
	f.moves++
	err := errEndless
	if f.moves <= maxMoves {
		err = f.Engine.Apply(m)
	}
	f.failed = f.failed || err != nil
	return err
}

// PlayOn has the simulated player make a move, if one is given, and play so many more cards, with a regroup
// that is due after them. A rule that fails ends the future where it stands.
func (f *Future) PlayOn(skill game.Skill, first rules.Move, cards int) {
	e := f.Engine
	if f.failed || e.Over() {
		return
	}
	if e.LastRound == 0 && !e.Own.Events.Kept {
		e.LastRound = max(e.Round, e.UsualRounds)
	}
	f.player.Sit(skill)
	f.player.Follow(first)
	if !e.Seats[board.Player].Commanded {
		e.HandOver(true)
	}
	err := e.PlayOn(&f.player, cards, f.Apply)
	for err == nil && e.Pending() == rules.NextRound {
		err = f.Apply(f.player.Choose(rules.NextRound))
		if err == nil {
			err = e.PlayOn(&f.player, 0, f.Apply) // a trigger may have asked something, or opened a battle
		}
	}
}

// JudgeRounds has steady play on from a move, if one is given, for at most so many rounds and cards. The score is
// the mean of the judgements at each regroup, and the later count for more. An early one is the less swayed by luck.
func (f *Future) JudgeRounds(first rules.Move, rounds, cards int) int64 {
	const weighed = 4 // rounds that are judged before the last
	e, last := f.Engine, f.Engine.Played+cards
	var sum, weights int64
	for round := 1; round <= min(rounds, weighed); round++ {
		more := min(e.OrdersPerRound-e.Dealt, last-e.Played)
		if round == weighed {
			more = last - e.Played
		}
		if first != nil {
			more = max(1, more)
		}
		f.PlayOn(game.Steady, first, more)
		sum, weights, first = sum+int64(round)*Judge(e.Table), weights+int64(round), nil
	}
	return sum / weights
}

// Draw implements event.Decider. Each card has its own luck, so that futures which have parted still share it.
func (f *Future) Draw(deck *dice.Deck) int {
	f.Luck = f.seed.Fork(uint64(f.Engine.Played + 1))
	return f.Trial.Draw(deck)
}

// Choose implements event.Decider.
func (f *Future) Choose(q event.Question) (int, bool) {
	if f.Advise == nil || !q.Side.Invades() || !f.Engine.Seats[q.Side].Commanded {
		return 0, false
	}
	return f.Advise(q)
}

// Pick implements event.Decider.
func (f *Future) Pick(q *event.Question) int {
	answer := f.Trial.Pick(q) // in any case, so that the luck after it is the same
	if advised, ok := f.Choose(*q); ok {
		return advised
	}
	return answer
}

package sim

import (
	"math"

	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/search"
	"invader/internal/game"
	"invader/rules"
)

// story is what a review keeps of one of the expert's games.
type story struct {
	won   bool
	first int       // round
	signs []float64 // how the player stood as each round began, by the pack's gauge
	uses  map[option]use
}

// Gauge is what a position is judged by, before that is set against how such games ended.
type Gauge string

// The gauges.
const (
	ByStanding Gauge = "standing"
	ByFutures  Gauge = "futures"
)

// gaugeFutures is how many futures judge a position.
const gaugeFutures = 24

// gaugeOf prefers the standing where steady goes by it, as its futures are slow there.
func gaugeOf(book *rules.Book) Gauge {
	if book.Program.Standing != nil && !book.HasBoard() {
		return ByStanding
	}
	return ByFutures
}

// scribe sits between a game and its simulated player, and writes its story. It changes nothing in the game.
type scribe struct {
	game.Player
	*story
	engine *rules.Engine
	luck   dice.Stream // of its futures: the same in every round, so that only the position differs
	future search.Future
	trial  estimate.Trial

	turn         int // the cards played before it
	legal, taken options
}

func newScribe(g *game.Game, player game.Player, seed uint64) *scribe {
	return &scribe{
		Player: player, story: &story{uses: map[option]use{}}, engine: &g.Engine,
		luck: dice.Stream(seed).Fork(math.MaxUint64), legal: options{}, taken: options{},
	}
}

// Choose implements rules.Agent.
func (s *scribe) Choose(open rules.Question) rules.Move {
	if open != rules.WhatToPlan && open != rules.WhichOrder {
		move := s.Player.Choose(open)
		s.legal.add(s.engine.Table, move) // an earlier part may have made it so
		s.taken.add(s.engine.Table, move)
		return move
	}
	if s.turn != s.engine.Played {
		s.endTurn()
	}
	if s.signs == nil {
		s.first = s.engine.Round
	}
	for s.first+len(s.signs) <= s.engine.Round {
		s.signs = append(s.signs, s.sign())
	}
	move := s.Player.Choose(open)
	s.note(move)
	return move
}

// sign is the standing, or else the log odds of the futures.
func (s *scribe) sign() float64 {
	if gaugeOf(s.engine.Book) == ByStanding {
		standing, _ := s.engine.Standing()
		return float64(standing)
	}
	wins := float64(s.future.Wins(s.engine, s.luck, gaugeFutures))
	return math.Log((wins + 0.5) / (gaugeFutures - wins + 0.5))
}

// note counts an answer to WhatToPlan or WhichOrder. A plan is a pick for each of its orders.
func (s *scribe) note(move rules.Move) {
	if plan, whole := move.(*rules.WholePlan); whole {
		e := s.trial.Of(s.engine, s.luck)
		for _, token := range plan.Tokens {
			order := &rules.PlanOrder{Token: token}
			s.notePick(e, order)
			_ = e.Apply(order) // the game itself reports a refusal
		}
		return
	}
	s.notePick(s.engine, move)
	if begin, begins := move.(*rules.Begin); begins {
		s.noteOrder(begin)
	}
}

// notePick counts an action or a kind of order among those that were legal.
func (s *scribe) notePick(e *rules.Engine, move rules.Move) {
	offered := options{}
	offered.add(e.Table, e.Legal()...)
	chosen, _ := optionOf(e.Table, move)
	for o := range offered {
		s.legal[o] = true
		u := s.uses[o]
		u.offers++
		if o == chosen {
			s.taken[o] = true
			u.picks++
		}
		s.uses[o] = u
	}
}

// noteOrder notes the parts that are legal as an order begins.
func (s *scribe) noteOrder(begin *rules.Begin) {
	e := s.trial.Of(s.engine, s.luck)
	if e.Apply(begin) == nil {
		s.legal.add(e.Table, e.Legal()...)
	}
}

func (s *scribe) endTurn() {
	for o := range s.legal {
		u := s.uses[o]
		u.legal++
		if s.taken[o] {
			u.taken++
		}
		s.uses[o] = u
	}
	clear(s.legal)
	clear(s.taken)
	s.turn = s.engine.Played
}

package player

import (
	"slices"

	"invader/dice"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/lang"
)

// MaxActions is the most of a pack's own actions that the simulated player takes before one card or turn.
const MaxActions = 10

const (
	// tries is how often steady plays out an action whose result is left to luck.
	tries = 8
	// decisive is what a win adds to the standing, and a loss takes from it.
	decisive = 4 * lang.MaxNumber
)

// failure is the move that reports a rule's failing as the actions were listed.
type failure struct{ err error }

func (f failure) Apply(*rules.Engine) error { return f.err }

// takeAction is one of the pack's legal actions, or nil to take no more before this card.
// Steady goes by the pack's standing. Random, and steady in a pack that has none, finds each as likely as stopping.
func (a *Agent) takeAction() rules.Move {
	e := a.Engine
	if e.Program.Actions == nil {
		return nil
	}
	// This is what Engine.Legal lists, but for the error.
	legal, err := e.Machine().Legal(a.legal[:0])
	if err != nil {
		return failure{err}
	}
	legal = slices.DeleteFunc(legal, a.Restraint.BarsAction)
	a.legal = legal
	var choice int
	if a.skill == game.Random || e.Program.Standing == nil {
		choice = a.Luck.Intn(len(legal) + 1)
	} else {
		choice = a.bestAction()
	}
	if choice == len(legal) || a.acted >= MaxActions {
		a.acted = 0
		return nil
	}
	a.acted++
	a.Orders++
	return rules.Act{Move: legal[choice]}
}

// bestAction is the place in a.legal of the action that raises the standing most, or its length if none does.
func (a *Agent) bestAction() int {
	choice := len(a.legal)
	if choice == 0 {
		return choice
	}
	luck, best := dice.Stream(a.Luck.Next()), tries*worth(a.Engine)
	for i, move := range a.legal {
		if total := a.try(rules.Act{Move: move}, luck); total > best {
			choice, best = i, total
		}
	}
	return choice
}

// try is the sum of the standings after so many tries of a move. Its luck is not the game's, which it cannot foresee.
func (a *Agent) try(move rules.Move, luck dice.Stream) (total int64) {
	for range tries {
		before := dice.Stream(luck.Next())
		e := a.trial.Of(a.Engine, before)
		if e.Apply(move) != nil {
			return tries * decisive // so that it is played, and the rule's failure is reported
		}
		if a.trial.Luck == before {
			return tries * worth(e)
		}
		total += worth(e)
	}
	return total
}

// worth is the standing, or beyond any standing once the game is over.
func worth(e *rules.Engine) int64 {
	switch {
	case e.Won():
		return decisive
	case e.Over():
		return -decisive
	}
	standing, _ := e.Standing()
	return int64(standing)
}

package player

import (
	"invader/rules"
)

// MaxActions is the most of a pack's own actions that the simulated player takes before one card or turn.
const MaxActions = 10

// failure is the move that reports a rule's failing as the actions were listed.
type failure struct{ err error }

func (f failure) Apply(*rules.Engine) error { return f.err }

// takeAction is one of the pack's legal actions, or nil to take no more before this card. Each is as likely.
func (a *Agent) takeAction() rules.Move {
	g := a.Game
	if g.Rules.Program.Actions == nil {
		return nil
	}
	// This is what Engine.Legal lists, but for the error.
	legal, err := g.Engine.Machine().Legal(a.legal[:0])
	if err != nil {
		return failure{err}
	}
	a.legal = legal
	choice := g.Luck.Player.Intn(len(legal) + 1)
	if choice == len(legal) || a.acted == MaxActions {
		a.acted = 0
		return nil
	}
	a.acted++
	a.Orders++
	return rules.Act{Move: legal[choice]}
}

package sim

import (
	"slices"

	"invader/dice"
	"invader/internal/ai/staff"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/lang"
)

// A guess at the secrets serves so many futures, and comes from a game of at most so many cards.
const (
	futuresPerGuess = 10
	longestGuess    = 60
)

// guessSecrets gives a game's hidden counters the values that they have in another game of
// the same set-up and length, so that nothing which follows owes anything to the real ones.
func guessSecrets(g *game.Game, luck *dice.Stream) {
	p, other := g.Rules.Program, game.New(g.Rules)
	if commanders := staff.Of(other); commanders != nil {
		commanders.Hurry()
	}
	var guess lang.Store
	p.Deal(&guess)
	// A move that fails changes nothing, and what came before it is still a fair guess.
	if other.Do(&game.Start{Seed: luck.Next(), Setup: g.Setup}) == nil {
		if g.Played > 0 {
			_ = other.Do(&game.Autoplay{Cards: min(g.Played, longestGuess), Skill: game.Random})
		}
		other.Kept.Unpack(&guess)
	}
	store := g.Store()
	for _, c := range p.Counters {
		if c.Hidden {
			copy(store[c.Cell:][:p.Owners(c)], guess[c.Cell:])
		}
	}
	g.Kept = p.Keep(store, g.Kept)
	g.Engine.Reckon()
}

// dropSecretRest gives up a stopped run in which a rule reads a secret, and tells whether there was one.
// Where it has stopped, and the values that it has named, could give the secret away.
func dropSecretRest(g *game.Game) bool {
	frames := g.Engine.Machine().RecordPaused().Frames
	secret := slices.ContainsFunc(g.Rules.Program.Steps, func(s *lang.Step) bool {
		return readsSecret(s) && slices.ContainsFunc(frames, func(f lang.Frame) bool { return f.Rule == s.Rule.Key })
	})
	if secret {
		g.Turn.Rest = lang.Paused{}
	}
	return secret
}

func readsSecret(s *lang.Step) bool {
	return s.Weight != nil && s.Weight.Secret ||
		slices.ContainsFunc(s.Args, func(e *lang.Expr) bool { return e.Secret }) ||
		slices.ContainsFunc(s.Prefer, func(p lang.Preference) bool { return p.Value.Secret })
}

// goOn is the move that finishes a turn whose question has been dropped.
type goOn struct{}

func (goOn) Apply(e *rules.Engine) error {
	e.Resume()
	return nil
}

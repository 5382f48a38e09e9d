package game

import (
	"math/rand/v2"

	"invader/dice"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/lang"
)

// Start begins a game. Whoever loads the Rules reads pack=, with= and commander= first.
type Start struct {
	Seed  uint64
	Setup rules.Setup
}

// FreshSeeds is how many there are: few enough to read one out.
const FreshSeeds = 1_000_000_000

// FreshSeed is a seed for a game that names none.
func FreshSeed() uint64 { return rand.Uint64N(FreshSeeds) }

// Apply implements rules.Move.
func (m *Start) Apply(e *rules.Engine) error {
	g, setup, luck := Of(e), m.Setup, dice.Luck{Seed: m.Seed}
	luck.Key(0, g.decider.stated.Salt)
	deal := luck.Cards // a copy, so that a seed gives the same game whether its galaxy is dealt or named
	if err := e.Settle(&setup, &deal); err != nil {
		return err
	}
	for i, f := range setup.Invaders[:setup.Seated] {
		setup.Commanded.Put(board.FirstInvader+board.Side(i), g.Rules.Roster.Commands(f))
	}
	if setup.Tracked {
		e.DealLeader(&setup, &luck.Player)
	}
	g.Setup, g.Luck = setup, luck
	if g.Recording {
		g.exact = &Start{m.Seed, setup}
	}
	return e.Start(&g.Setup)
}

func (g *Game) keepDealing(c Command) {
	g.Dealing = nil
	moments := &g.Rules.Program.Moments
	if g.Recording && (g.Worked() || moments[lang.OnSetup] != nil || moments[lang.OnRound] != nil) {
		g.Dealing = new(g.Exact(c).Luck)
	}
}

// Opening is the command that starts this game, with nothing left to the seed.
func (g *Game) Opening() Command {
	c := Command{Move: &Start{g.Luck.Seed, g.Setup}}
	if g.Dealing != nil {
		c.Luck = *g.Dealing
		return c
	}
	for side := range g.Sides.All() {
		c.Luck.Picks = append(c.Luck.Picks, rules.PathID(g.Setup.Active[side]))
	}
	return c
}

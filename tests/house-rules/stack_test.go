package houserules

import (
	"math/rand/v2"
	"slices"
	"testing"

	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

func load(t *testing.T, recipe game.Recipe) *game.Game {
	t.Helper()
	r, err := packs.Load(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return game.New(r)
}

// played plays a game to its end, with the invariants checked after every move.
func played(t *testing.T, recipe game.Recipe, seed int) rules.Position {
	t.Helper()
	g := load(t, recipe)
	g.Trace(func(game.Command) error { return g.Engine.Audit() })
	begin(t, g, seed)
	if err := g.Do(&game.Autoplay{}); err != nil || !g.Over() {
		t.Fatalf("%v, seed %d, did not end: %v", recipe, seed, err)
	}
	return *g.Position
}

func TestHouseRulesStackInAnyOrder(t *testing.T) {
	all := []string{
		"player-base-forces", "occupied-paths-only", "relentless", "invaders-score", "active-path-builds",
		"two-step-depletion", "one-colour", "brood-war", "headquarters",
	}
	commanders := []string{"classic", "raider", "mastermind"}
	luck := rand.New(rand.NewPCG(1, 1))
	stacks := 18
	if testing.Short() {
		stacks = len(commanders)
	}
	for seed := range stacks {
		luck.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		recipe := game.Recipe{With: slices.Clone(all[:len(all)-seed%5]), Commanders: commanders[seed%3:][:1]}
		if slices.Contains(recipe.With, "headquarters") && seed%3 == 0 {
			recipe.Commanders = nil
		}
		one := played(t, recipe, seed)
		slices.Reverse(recipe.With)
		if played(t, recipe, seed) != one {
			t.Errorf("%v plays another game in reverse", recipe.With)
		}
	}
}

func TestVerbsKeepTheInvariantsWithAnyArguments(t *testing.T) {
	g := load(t, game.Recipe{With: []string{"../overlays/verbs.toml", "../overlays/modifiers.toml"}})
	luck := rand.New(rand.NewPCG(2, 2))
	for seed := range 20 {
		begin(t, g, seed)
		for step := 0; step < 150 && !g.Over(); step++ {
			var move rules.Move = &game.Autoplay{Cards: 1}
			if actions, _ := g.Engine.Machine().Legal(nil); step%10 > 0 && !g.Battle.Open {
				move = rules.Act{Move: actions[luck.IntN(len(actions))]}
			}
			if err := g.Do(move); err != nil {
				t.Fatalf("seed %d, %v: %v", seed, move, err)
			}
			if err := g.Engine.Audit(); err != nil {
				t.Fatalf("seed %d, after %v: %v", seed, move, err)
			}
		}
	}
}

// Each rule fails, asks or ends the game only after the fourth card, so only look-ahead meets it.
func TestLookAheadSurvivesWrittenRules(t *testing.T) {
	for _, overlay := range []string{"fails", "asks", "ends"} {
		g := load(t, game.Recipe{With: []string{"testdata/" + overlay + ".toml"}, Commanders: []string{"mastermind"}})
		for seed := range 3 {
			begin(t, g, seed)
			if err := g.Do(&game.Autoplay{Cards: 3}); err != nil || g.Played != 3 || g.Store()[0] != 3 {
				t.Errorf("%s, seed %d: %d cards played and %d counted: %v", overlay, seed, g.Played, g.Store()[0], err)
			}
		}
	}
}

package search_test

import (
	"reflect"
	"testing"

	"invader/internal/ai/search"
	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

func start(t testing.TB, recipe game.Recipe, seed uint64) *game.Game {
	t.Helper()
	r, err := packs.Load(recipe)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(r)
	restart(t, g, seed)
	return g
}

func restart(t testing.TB, g *game.Game, seed uint64) {
	t.Helper()
	setup := rules.Setup{Tracked: g.Rules.HasBoard(), Player: board.Faction(seed % 2)}
	if !setup.Tracked {
		setup.Player = 0
	}
	if err := g.Do(&game.Start{Seed: seed, Setup: setup}); err != nil {
		t.Fatal(err)
	}
}

func wins(t *testing.T, recipe game.Recipe, skill game.Skill, games uint64) (won int) {
	t.Helper()
	g := start(t, recipe, 0)
	for seed := range games {
		restart(t, g, seed)
		if err := g.Do(&game.Autoplay{Skill: skill}); err != nil {
			t.Fatal(err)
		}
		if g.Won() {
			won++
		}
	}
	return won
}

func TestARaceFindsTheBestAndKeepsToItsCount(t *testing.T) {
	var race search.Race
	for best := range 9 {
		spent := 0
		ranked := race.Run(9, 90, func(candidate int, playout uint64) int64 {
			spent++
			luck := int64(playout%7) * 100 // far more than the choice matters, and the same for all
			return luck - int64((candidate-best)*(candidate-best))
		})
		if ranked[0].Candidate != best || spent > 90 {
			t.Errorf("%d won in %d playouts, want %d in 90", ranked[0].Candidate, spent, best)
		}
	}
	if tied := race.Run(5, 20, func(int, uint64) int64 { return 1 }); tied[0].Candidate != 0 {
		t.Errorf("a tie went to %d", tied[0].Candidate)
	}
}

func TestAHintIsLegalChangesNothingAndPeeksAtNoLuck(t *testing.T) {
	for _, pack := range packs.Names() {
		g := start(t, game.Recipe{Pack: pack}, 4)
		before, hint := g.State(), search.HintFor(g)
		if g.State() != before {
			t.Errorf("%s: a hint changed the game", pack)
		}
		other := g.Fork()
		other.Luck.Seed++
		other.Luck.Key(0, 0)
		other.Luck.Player = g.Luck.Player
		if again := search.HintFor(other); !reflect.DeepEqual(again, hint) {
			t.Errorf("%s: with other cards and dice to come the hint is %+v, not %+v", pack, again, hint)
		}
		if err := g.Do(hint.Move); err != nil {
			t.Errorf("%s: %v", pack, err)
		}
	}
}

func TestASeedGivesTheExpertOneGame(t *testing.T) {
	g, again := start(t, game.Recipe{}, 3), start(t, game.Recipe{}, 3)
	for _, each := range []*game.Game{g, again} {
		if err := each.Do(&game.Autoplay{Cards: 6, Skill: game.Expert}); err != nil {
			t.Fatal(err)
		}
	}
	if g.State() != again.State() {
		t.Error("two games of one seed differ")
	}
}

func TestTheExpertOutplaysTheOthers(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games by search")
	}
	const games = 40
	for _, c := range []struct {
		recipe game.Recipe
		rival  game.Skill
	}{{game.Recipe{}, game.Steady}, {game.Recipe{Pack: "wildfire"}, game.Random}} {
		if expert, rival := wins(t, c.recipe, game.Expert, games), wins(t, c.recipe, c.rival, games); expert <= rival {
			t.Errorf("%q: the expert won %d, and %s %d", c.recipe.Pack, expert, c.rival, rival)
		}
	}
}

func BenchmarkHint(b *testing.B) {
	for _, pack := range packs.Names() {
		b.Run(pack, func(b *testing.B) {
			g := start(b, game.Recipe{Pack: pack}, 1)
			for b.Loop() {
				search.HintFor(g)
			}
		})
	}
}

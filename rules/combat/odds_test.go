package combat_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules/combat"
)

// battle pairs two forces of the default pack, written "INVADER… v PLAYER…".
func battle(t testing.TB, text string) (*combat.Tables, combat.Fight) {
	t.Helper()
	r, err := packs.Load(game.Recipe{With: []string{"brood-war"}})
	if err != nil {
		t.Fatal(err)
	}
	var forces [2]board.Force
	for c, side := range strings.Split(text, " v ") {
		for id := range strings.FieldsSeq(side) {
			forces[c].Push(board.Unit(slices.IndexFunc(r.Units, func(u factions.Unit) bool { return u.ID == id })))
		}
	}
	var f combat.Fight
	f.Begin(&forces[combat.Invader], &forces[combat.Player])
	r.Combat.Pair(&f)
	return &r.Combat, f
}

const fiveAgainstThree = "marine marine firebat goliath wraith v zergling hydralisk mutalisk"

var battles = []string{
	fiveAgainstThree,
	"marine v zergling",
	"ultralisk queen defiler scourge v goliath medic",
	"dark-templar high-templar arbiter v ghost wraith science-vessel",
	"siege-tank science-vessel v mutalisk defiler",
	"hydralisk lurker v archon reaver zealot high-templar",
}

const fought = 100_000

func near(t *testing.T, what string, stated, total, within float64) {
	t.Helper()
	if seen := total / fought; math.Abs(stated-seen) > within {
		t.Errorf("%s is stated as %.4f, and was %.4f in %d battles", what, stated, seen, fought)
	}
}

func TestOddsAgainstFoughtBattles(t *testing.T) {
	for _, text := range battles {
		t.Run(text, func(t *testing.T) {
			tables, start := battle(t, text)
			w := &combat.Unwatched{Dice: tables.Dice, Luck: 1}
			var wins, losses [2]float64 // by attacker, and by camp
			for range fought {
				f := start
				tables.Auto(&f, w)
				for _, c := range combat.Camps {
					if winner, ok := tables.Winner(&f, c); ok && winner == combat.Player {
						wins[c]++
					}
					losses[c] += float64(f.Teams[c].Dead.Len())
				}
			}
			for _, c := range combat.Camps {
				odds := tables.Odds(&start, c)
				near(t, "the chance to win", odds.Win, wins[c], 0.02)
				near(t, "a camp's losses", odds.Losses[c], losses[c], 0.05)
			}
		})
	}
}

func TestCardOddsAgainstFoughtSkirmishes(t *testing.T) {
	cards := []combat.Hand{{Attack: 5, Health: 6},
		{Attack: 7, Health: 8, VsFlying: 1, Abilities: 1<<combat.Cloak | 1<<combat.Detector}}
	for _, text := range battles {
		t.Run(text, func(t *testing.T) {
			tables, start := battle(t, text)
			w := &combat.Unwatched{Dice: tables.Dice}
			for _, card := range cards {
				var kills, survivals float64
				for range fought {
					f := start
					tables.Play(&f, &card, w)
					mine := &f.Skirmishes[0][combat.Player]
					if mine.Score.Hit&f.Teams[combat.Invader].Dead != 0 {
						kills++
					}
					if f.Teams[combat.Player].Fate(mine.Front) != combat.Dead {
						survivals++
					}
				}
				odds := tables.CardOdds(&start, card)
				near(t, "the chance to kill", odds.Kill, kills, 0.006)
				near(t, "the chance to survive", odds.Survive, survivals, 0.006)
			}
		})
	}
}

// autoBattle gives a function that pairs and fights five against three.
func autoBattle(t testing.TB) func() {
	tables, f := battle(t, fiveAgainstThree)
	invaders, players := f.Teams[combat.Invader].Units, f.Teams[combat.Player].Units
	w := &combat.Unwatched{Dice: tables.Dice}
	return func() {
		f.Begin(&invaders, &players)
		tables.Pair(&f)
		tables.Auto(&f, w)
	}
}

func TestABattleAllocatesNothing(t *testing.T) {
	fight := autoBattle(t)
	allocations := testing.AllocsPerRun(1, func() {
		for range 1000 {
			fight()
		}
	})
	if allocations != 0 {
		t.Errorf("1,000 battles made %v allocations", allocations)
	}
}

func BenchmarkAutoBattle(b *testing.B) {
	fight := autoBattle(b)
	b.ReportAllocs()
	for b.Loop() {
		fight()
	}
}

func BenchmarkOdds(b *testing.B) {
	for name, text := range map[string]string{
		"five-against-three": fiveAgainstThree,
		"six-against-four":   "marine marine firebat goliath wraith wraith v zergling hydralisk mutalisk ultralisk",
	} {
		b.Run(name, func(b *testing.B) {
			tables, f := battle(b, text)
			for b.Loop() {
				tables.Odds(&f, combat.Player)
			}
		})
	}
}

func BenchmarkCardOdds(b *testing.B) {
	tables, f := battle(b, "hydralisk queen queen queen defiler defiler v marine")
	for b.Loop() {
		tables.CardOdds(&f, combat.Hand{Attack: 6, Health: 6})
	}
}

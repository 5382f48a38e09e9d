package games

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
	"invader/rules"
)

// everyMechanic runs a check under each of the small packs that show the rule language.
func everyMechanic(t *testing.T, check func(*testing.T, *game.Rules)) {
	files := must(filepath.Glob("../mechanics/*/pack.toml"))
	if len(files) < 23 {
		t.Fatalf("there are only %d mechanics", len(files))
	}
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			t.Parallel()
			// The closing slash is what a shell completes a folder with.
			check(t, must(packs.Load(game.Recipe{Pack: filepath.Dir(file) + "/"})))
		})
	}
}

func TestEveryLegalMoveOfAMechanicApplies(t *testing.T) {
	everyMechanic(t, func(t *testing.T, r *game.Rules) {
		for seed := range 5 * *effort {
			m := newMatch(t, r, seed)
			if err := m.Do(&game.Start{Seed: uint64(seed), Setup: rules.Setup{Rounds: 15}}); err != nil {
				t.Fatal(err)
			}
			for moves := 0; !m.Over(); moves++ {
				legal, before := m.Engine.Legal(), m.State()
				if len(legal) == 0 || moves > longestGame {
					t.Fatalf("seed %d: %d moves are legal after %d", seed, len(legal), moves)
				}
				chosen := legal[m.luck.Intn(len(legal))]
				for _, move := range append(legal, chosen) {
					m.Restore(&before)
					if err := m.Do(move); err != nil {
						t.Fatalf("seed %d: %#v: %v", seed, move, err)
					}
				}
			}
		}
	})
}

func TestASimulatedMechanicEndsAndItsScriptReplays(t *testing.T) {
	everyMechanic(t, func(t *testing.T, r *game.Rules) {
		b := &sim.Batch{Variants: []sim.Variant{{Rules: r}}, First: 1, Games: 4 * *effort, Workers: 2, Strict: true}
		report, err := b.Run(t.Context(), func(outcomes []sim.Outcome) {
			o := outcomes[0]
			lines, err := b.Script(0, o.Number)
			if err != nil {
				t.Errorf("game %d: %v", o.Number, err)
				return
			}
			m := newMatch(t, r, 0)
			m.script = slices.DeleteFunc(lines, func(line string) bool {
				return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "expect ")
			})
			for _, line := range m.script {
				// Under another seed, any luck that the script left unstated would show.
				m.run(m.Game, strings.Replace(line, " seed=", " seed=1", 1))
			}
			if !m.Over() || m.Ending != o.Ending || m.Round != o.Rounds || m.Played != o.Cards {
				m.fail("it ends %v in round %d; the simulated game was %+v", m.Ending, m.Round, o)
			}
		})
		if err != nil || report.Broken > 0 {
			t.Fatalf("%v: %+v", err, report)
		}
	})
}

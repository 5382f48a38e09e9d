package main

import (
	"testing"

	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

func play(t *testing.T, r *game.Rules, seed uint64) *game.Game {
	t.Helper()
	g := game.New(r)
	for _, m := range []rules.Move{&game.Start{Seed: seed}, &game.Autoplay{}} {
		if err := g.Do(m); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestEveryLayerOfEveryPresetChangesPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes over a second")
	}
	for _, preset := range presets {
		r, err := packs.Load(game.Recipe{Commanders: []string{preset}})
		if err != nil {
			t.Fatal(err)
		}
		for _, layer := range Layers {
			less, had, err := Without(r, layer)
			if err != nil {
				t.Fatal(err)
			}
			changed := false
			for seed := uint64(0); had && !changed && seed < 40; seed++ {
				changed = play(t, r, seed).Board != play(t, less, seed).Board
			}
			if had && !changed {
				t.Errorf("%s plays the same 40 games without its %s", preset, layer[0])
			}
		}
	}
}

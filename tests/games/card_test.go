package games

import (
	"testing"

	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

// cardPlayer gives a function that draws one card, each time from another position
// of some whole games. Its cost includes copying that position into place.
func cardPlayer(t testing.TB) (draw func(), positions int) {
	r := must(packs.Load(game.Recipe{With: []string{"brood-war"}}))
	var states []game.State
	for seed := range 4 {
		m := newMatch(t, r, seed)
		m.play(func(game.Command) {
			if m.Table().Ready() == nil {
				states = append(states, m.State())
			}
		})
	}
	g, move, i := game.New(r), &rules.Draw{}, 0
	return func() {
		g.Restore(&states[i%len(states)])
		i++
		if err := g.Do(move); err != nil {
			t.Fatal(err)
		}
	}, len(states)
}

func TestACardAllocatesNothing(t *testing.T) {
	draw, positions := cardPlayer(t)
	allocations := testing.AllocsPerRun(1, func() {
		for range positions {
			draw()
		}
	})
	if allocations != 0 {
		t.Errorf("%d cards made %v allocations", positions, allocations)
	}
}

func BenchmarkCard(b *testing.B) {
	draw, _ := cardPlayer(b)
	b.ReportAllocs()
	for b.Loop() {
		draw()
	}
}

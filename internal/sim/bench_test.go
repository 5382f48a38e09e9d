package sim

import (
	"testing"

	"invader/internal/game"
)

// BenchmarkGame plays whole games on one worker, counting as a report does.
func BenchmarkGame(b *testing.B) {
	for _, skill := range []game.Skill{game.Steady, game.Random} {
		b.Run(string(skill), func(b *testing.B) { playGames(b, game.Recipe{}, skill) })
	}
	b.Run("garden", func(b *testing.B) { playGames(b, game.Recipe{Pack: "garden"}, game.Steady) })
	for _, pack := range []string{"keep", "wildfire"} {
		b.Run(pack, func(b *testing.B) { playGames(b, game.Recipe{Pack: pack}, game.Random) })
	}
}

func playGames(b *testing.B, recipe game.Recipe, skill game.Skill) {
	r, number := newRunner(must(batchOf(b, recipe, skill, 1).opener(0))(b)), 0
	b.ReportAllocs()
	for b.Loop() {
		number++
		r.play(number)
	}
	b.ReportMetric(float64(number)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(r.totals[steps])/b.Elapsed().Seconds(), "steps/s")
}

// BenchmarkForecast is a whole forecast in the middle of a game.
func BenchmarkForecast(b *testing.B) {
	h := play(b, "new player=zerg seed=3", "autoplay 14")
	for b.Loop() {
		if _, err := Foresee(h); err != nil {
			b.Fatal(err)
		}
	}
}

package sim

import (
	"flag"
	"testing"

	"invader/internal/game"
)

var otherPack = flag.String("pack", "", "a pack's folder, which BenchmarkGame plays too")

// BenchmarkGame plays whole games on one worker, counting as a report does. It is the work of the build's profile.
func BenchmarkGame(b *testing.B) {
	run := func(name string, recipe game.Recipe, skills ...game.Skill) {
		for _, skill := range skills {
			b.Run(name+"/"+string(skill), func(b *testing.B) { playGames(b, recipe, skill) })
		}
	}
	run("default", game.Recipe{}, game.Steady, game.Random)
	run("commander", game.Recipe{Commanders: []string{"raider"}, With: []string{"headquarters"}}, game.Steady)
	run("garden", game.Recipe{Pack: "garden"}, game.Steady, game.Random)
	run("keep", game.Recipe{Pack: "keep"}, game.Random)
	run("wildfire", game.Recipe{Pack: "wildfire"}, game.Random)
	if *otherPack != "" {
		run("other", game.Recipe{Pack: *otherPack}, game.Steady, game.Random)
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

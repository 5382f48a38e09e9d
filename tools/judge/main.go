// Command judge fits the weights by which a search scores a position on a board, and prints their file.
// It is a logistic regression of steady's results on the traits of each round's opening position.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"

	"invader/internal/ai/search"
	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

var recipes = []game.Recipe{
	{}, {With: []string{"hard"}}, {With: []string{"brood-war"}}, {With: []string{"brood-war", "hard"}},
	{Commanders: []string{"rusher"}}, {Pack: "garden"},
}

// sample is a position, and whether its game was won.
type sample struct {
	search.Reading
	won float64
}

func main() {
	games := flag.Int("games", 3000, "for each rule set")
	flag.Parse()
	var byPhase [2][]sample
	for _, recipe := range recipes {
		r, err := packs.Load(recipe)
		if err != nil {
			log.Fatal(err)
		}
		g := game.New(r)
		for seed := range *games {
			if err := play(g, seed, &byPhase); err != nil {
				log.Fatal(err)
			}
		}
	}
	fmt.Printf("# Made by: go run ./tools/judge -games %d > internal/ai/search/weights.toml\n", *games)
	for phase, name := range []string{"scoring", "surviving"} {
		fmt.Printf("\n[%s]\n", name)
		for trait, weight := range fit(byPhase[phase]) {
			fmt.Printf("%s = %.0f\n", search.Traits.Names()[trait], 100*weight)
		}
	}
}

// play adds one simulated game's positions to the samples.
func play(g *game.Game, seed int, byPhase *[2][]sample) error {
	setup := rules.Setup{Tracked: true}
	for f := seed; ; f++ {
		setup.Player = board.Faction(f % len(g.Rules.Factions))
		if g.Rules.Factions[setup.Player].Playable {
			break
		}
	}
	before := [2]int{len(byPhase[0]), len(byPhase[1])}
	err := g.Do(&game.Start{Seed: uint64(seed), Setup: setup})
	for err == nil && !g.Over() {
		phase := search.Phase(g.Table())
		byPhase[phase] = append(byPhase[phase], sample{Reading: search.Read(g.Table())})
		err = g.Do(&game.Autoplay{Cards: g.Rules.OrdersPerRound})
	}
	for phase, first := range before {
		for i := first; i < len(byPhase[phase]) && g.Won(); i++ {
			byPhase[phase][i].won = 1
		}
	}
	return err
}

// fit descends the gradient, one sample at a time in ever smaller steps.
func fit(samples []sample) (weights [search.Traits]float64) {
	const steps, firstStep = 6_000_000, 0.02
	luck := rand.New(rand.NewPCG(1, 1))
	for step := range steps {
		s, odds := &samples[luck.IntN(len(samples))], 0.0
		for trait, weight := range weights {
			odds += weight * float64(s.Reading[trait]) / 100
		}
		miss := s.won - 1/(1+math.Exp(-odds))
		for trait := range weights {
			weights[trait] += firstStep * (1 - float64(step)/steps) * miss * float64(s.Reading[trait]) / 100
		}
	}
	return weights
}

package search

import (
	_ "embed"
	"sync"

	"github.com/BurntSushi/toml"

	"invader/rules"
)

// Weights is what each trait adds to the log of the odds of a win, in hundredths, by its name:
// until the player has the points, and after that.
type Weights struct{ Scoring, Surviving map[string]int }

//go:embed weights.toml
var weightsFile string

// weights is read when a search first needs it, so no other command waits for it.
var weights = sync.OnceValue(func() (byPhase [2]Reading) {
	var w Weights
	if _, err := toml.Decode(weightsFile, &w); err != nil {
		panic(err) // the file is built in, and tests read it
	}
	for trait, name := range Traits.Names() {
		byPhase[0][trait], byPhase[1][trait] = w.Scoring[name], w.Surviving[name]
	}
	return byPhase
})

// Phase is 1 once the player has the points to win, and before that 0.
func Phase(t rules.Table) int {
	if t.HasEnough() {
		return 1
	}
	return 0
}

// Judge scores a position on a board for the player, as a round opens or at the game's end.
func Judge(t rules.Table) int64 {
	switch {
	case t.Won():
		return Certain
	case t.Over() || t.OutOfReach():
		return 0
	}
	reading, odds := Read(t), int64(0)
	for trait, weight := range weights()[Phase(t)] {
		odds += int64(weight * reading[trait])
	}
	// This curve is near the logistic one, in whole numbers. Its longer tails keep a bad position from a worse.
	const even = 15_000
	return Certain/2 + Certain/2*odds/(even+max(odds, -odds))
}

// Certain is the score of a game that is won. One that is lost scores 0.
const Certain = 1000

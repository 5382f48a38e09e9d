// Package search tries choices out. It serves the expert in the player's seat, and the commanders that look ahead.
//
// A future is a copy of a position that is played on with luck of its own, by a simulated player and by the book.
// A playout is one future played to its horizon, and its score is how the player then stands. A race spends a
// count of playouts on some candidates, so that a seed gives one game however fast the machine is.
package search

import (
	"cmp"
	"math/bits"
	"slices"
)

// Tally is what a candidate's playouts have come to.
type Tally struct {
	Candidate, Playouts int
	Score               int64
}

// Race finds the best of some candidates. It keeps its memory from one to the next.
type Race struct{ tallies []Tally }

// Run spends about so many playouts in rounds, and drops the worse half after each. Candidates that are
// compared have met the same luck, so only the choice differs. The first is what would be done without a
// search: it runs to the last round, and wins a tie. The tallies come best first, and are valid until the next race.
func (r *Race) Run(candidates, playouts int, score func(candidate int, playout uint64) int64) []Tally {
	r.tallies = r.tallies[:0]
	for candidate := range candidates {
		r.tallies = append(r.tallies, Tally{Candidate: candidate})
	}
	running := r.tallies
	for rounds := bits.Len(uint(candidates - 1)); rounds > 0; rounds-- {
		each := max(1, playouts/rounds/len(running))
		playouts -= each * len(running)
		enough := running[0].Playouts + each
		for i := range running {
			for t := &running[i]; t.Playouts < enough; t.Playouts++ {
				t.Score += score(t.Candidate, uint64(t.Playouts))
			}
		}
		slices.SortFunc(running, func(a, b Tally) int {
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Candidate, b.Candidate))
		})
		running = keepUsual(running, max(2, (len(running)+1)/2))
	}
	return r.tallies
}

// keepUsual is the best so many of some ranked tallies, with the first candidate among them.
func keepUsual(ranked []Tally, n int) []Tally {
	if usual := slices.IndexFunc(ranked, func(t Tally) bool { return t.Candidate == 0 }); usual >= n {
		ranked[n-1], ranked[usual] = ranked[usual], ranked[n-1]
	}
	return ranked[:n]
}

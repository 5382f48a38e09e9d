package dice

import (
	"math"
	"slices"
	"testing"
)

// The published first values of SplitMix64 from 0. Saves and seeds rest on them.
func TestStreamIsSplitMix64(t *testing.T) {
	var s Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Next(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{"2d6": "2d6", " D8 ": "d8", "1d6": "d6", "4d100": "4d100"} {
		if d, ok := Parse(text); !ok || d.String() != want {
			t.Errorf("%q gives %v, %v", text, d, ok)
		}
	}
	for _, text := range []string{"", "6", "d", "2d", "d1", "0d6", "-1d6", "5d6", "d101", "2d6+1", "2d6d6"} {
		if d, ok := Parse(text); ok {
			t.Errorf("%q gives %v", text, d)
		}
	}
}

func TestWays(t *testing.T) {
	if ways, all := (Dice{2, 6}).Ways(); all != 36 || !slices.Equal(ways, []int{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}) {
		t.Errorf("2d6 has %v of %d", ways, all)
	}
	largest := Dice{MaxCount, MaxSides}
	if ways, all := largest.Ways(); all != 100_000_000 || len(ways) != largest.Totals() {
		t.Errorf("%v has %d totals and %d throws", largest, len(ways), all)
	}
}

// checkOdds draws many times, and wants each outcome within four standard errors of its weight.
func checkOdds(t *testing.T, weights map[int]int, draw func() int) {
	t.Helper()
	const draws = 100_000
	counts, all := map[int]float64{}, 0
	for range draws {
		counts[draw()]++
	}
	for _, weight := range weights {
		all += weight
	}
	if len(counts) != len(weights) {
		t.Errorf("the outcomes are %v, want %v", counts, weights)
	}
	for outcome, weight := range weights {
		p := float64(weight) / float64(all)
		if math.Abs(counts[outcome]-draws*p) > 4*math.Sqrt(draws*p*(1-p)) {
			t.Errorf("%d came %v times, want about %.0f", outcome, counts[outcome], draws*p)
		}
	}
}

func TestRollsFollowTheirOdds(t *testing.T) {
	var s Stream
	for _, d := range []Dice{{1, 6}, {2, 6}, {3, 4}} {
		ways, _ := d.Ways()
		weights := map[int]int{}
		for i, n := range ways {
			weights[d.Min()+i] = n
		}
		checkOdds(t, weights, func() int { return d.Roll(&s) })
	}
}

func TestPicksAreUniform(t *testing.T) {
	var s Stream
	checkOdds(t, map[int]int{0: 1, 5: 1, 63: 1}, func() int { return s.Bit(1 | 1<<5 | 1<<63) })

	var deck Deck
	cards := map[int]int{0: 1, 63: 1, 64: 1, MaxCards - 1: 1}
	for card := range cards {
		deck.Add(card)
	}
	checkOdds(t, cards, func() int { return deck.Pick(&s) })
}

func TestDeckDealsEachCardOnce(t *testing.T) {
	var s Stream
	for _, n := range []int{0, 1, 63, 64, 65, MaxCards} {
		deck := FullDeck(n)
		for range n {
			card := deck.Pick(&s)
			if card >= n || !deck.Has(card) {
				t.Fatalf("a deck of %d dealt card %d", n, card)
			}
			deck.Remove(card)
		}
		if deck.Len() != 0 {
			t.Errorf("a deck of %d has %d left", n, deck.Len())
		}
	}
}

// Players use seeds that lie close together, and each card takes only its streams' first values.
func TestNearbyKeysAreUnrelated(t *testing.T) {
	pairs := map[int]int{}
	for i := range 36 {
		pairs[i] = 1
	}
	first := func(seed uint64, card int, salt uint64) Luck {
		l := Luck{Seed: seed}
		l.Key(card, salt)
		return l
	}
	for name, other := range map[string]func(uint64) Stream{
		"seed":   func(n uint64) Stream { return first(n+1, 1, 0).Dice },
		"card":   func(n uint64) Stream { return first(n, 2, 0).Dice },
		"salt":   func(n uint64) Stream { return first(n, 1, 1).Dice },
		"stream": func(n uint64) Stream { return first(n, 1, 0).Picks },
	} {
		t.Run(name, func(t *testing.T) {
			var n uint64
			checkOdds(t, pairs, func() int {
				n += 2
				a, b := first(n, 1, 0).Dice, other(n)
				return 6*a.Intn(6) + b.Intn(6)
			})
		})
	}
}

func TestKeyForgetsWhatWasUsed(t *testing.T) {
	fresh, used := Luck{Seed: 7}, Luck{Seed: 7}
	used.Key(2, 0)
	used.Dice.Next()
	fresh.Key(3, 0)
	if used.Key(3, 0); used != fresh {
		t.Errorf("got %v, want %v", used, fresh)
	}
}

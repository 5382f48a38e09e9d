package sim

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Change is something that differs between a variant's games and the first's by more than chance would explain.
type Change struct {
	Topic      topic    `json:"topic"`
	Name       string   `json:"name"`
	Before     float64  `json:"before"` // the mean in a game
	After      float64  `json:"after"`
	Difference Estimate `json:"difference"`

	place   int     // in its list
	clarity float64 // the difference in standard errors
}

// compared is the topics that a comparison looks through, in the order that it lists them.
var compared = []struct {
	topic topic
	title string
}{
	{ofEndings, "Endings, in 100 games"}, {ofPoints, "The player's {points}"}, {ofPlay, "In a game"},
	{ofWritten, "Written rules fired"}, {ofModifiers, "Modifiers that held"}, {ofCounters, "Counters at the end"},
	{ofRules, "Rules fired"}, {ofRows, "Rows fired"},
	{ofBuilt, "{Units} built by {invaders}"}, {ofBought, "The player's {units}"},
}

func isCompared(t topic) bool {
	for _, c := range compared {
		if c.topic == t {
			return true
		}
	}
	return false
}

// pair is one thing that two variants count. One that lacks it has a cell that stays 0.
type pair struct {
	key          string
	first, other *int64
	gap, squares int64 // the difference so far, and the sum of each game's squared
}

// pairing follows the differences between two runners, game by game.
type pairing []pair

func pairUp(first, other columns) (p pairing) {
	places, none := map[string]int{}, new(int64)
	for _, c := range slices.Concat(first, other) {
		if !isCompared(c.Topic) {
			continue
		}
		for i, cell := range c.cells {
			place, met := places[c.key(i)]
			if !met {
				place, p = len(p), append(p, pair{key: c.key(i), first: none, other: none})
				places[c.key(i)] = place
			}
			if slices.Contains(first, c) {
				p[place].first = cell
			} else {
				p[place].other = cell
			}
		}
	}
	return p
}

// note counts the game that both have just played.
func (p pairing) note() {
	for i := range p {
		pair := &p[i]
		step := *pair.other - *pair.first - pair.gap
		pair.gap += step
		pair.squares += step * step
	}
}

func (p pairing) squares() map[string]int64 {
	all := map[string]int64{}
	for _, pair := range p {
		if pair.squares != 0 {
			all[pair.key] = pair.squares
		}
	}
	return all
}

// changes is what surely differs, the clearest first. Of so many counts some would seem to by chance,
// so the bar is set for them all together.
func changes(first, other *account) []Change {
	type both struct {
		Change
		key  string
		sums [2]int64
	}
	var all []*both
	byKey := map[string]*both{}
	rounds := min(first.Legend.Rounds, other.Legend.Rounds)
	for side, a := range []*account{first, other} {
		for _, l := range a.Lists {
			for i, n := range l.Counts {
				repeat := l.Topic == ofWritten && strings.HasPrefix(l.Names[i], "endings.")
				if !isCompared(l.Topic) || repeat || l.Topic == ofPoints && i >= rounds {
					continue
				}
				key := l.key(i)
				if byKey[key] == nil {
					byKey[key] = &both{Change: Change{Topic: l.Topic, Name: l.label(i), place: i}, key: key}
					all = append(all, byKey[key])
				}
				byKey[key].sums[side] = n
			}
		}
	}
	sure := []Change{}
	n, bar := first.total(games), zAmong(len(all))
	for _, c := range all {
		var spread float64
		c.Before, c.After = ratio(c.sums[0], n), ratio(c.sums[1], n)
		c.Difference, spread = meanDifference(c.sums[1]-c.sums[0], other.Squares[c.key], n)
		c.clarity = rounded(math.Abs(c.Difference.Value) / spread)
		if c.clarity > bar {
			sure = append(sure, c.Change)
		}
	}
	slices.SortStableFunc(sure, func(a, b Change) int { return cmp.Compare(b.clarity, a.clarity) })
	return sure
}

package sim

import (
	"math"
	"slices"
)

const (
	// A side leads once its chance to win is this high. It is above a half, so that a close game does not flicker.
	leading = 0.6
	// A game is decided once the chance of its result is this high for good.
	settled = 0.9
)

// Suspense is how long games stay open, and how they swing.
type Suspense struct {
	Gauge Gauge `json:"gauge"`
	// Decided is the games that were decided in each quarter of their rounds, and last those that never were.
	Decided   [5]int64 `json:"decided_by_quarter"`
	Early     Estimate `json:"decided_in_first_half"`
	Open      Estimate `json:"open_to_the_end"`
	Turned    Estimate `json:"lead_turned"`
	MeanTurns float64  `json:"mean_lead_turns"`
	// Won and Lost are the mean chance to win in the games that went that way, by round. One that is over is 1 or 0.
	FirstRound int       `json:"first_round"`
	Won        []float64 `json:"chance_in_games_won"`
	Lost       []float64 `json:"chance_in_games_lost"`
}

func suspenseOf(stories []*story, gauge Gauge) Suspense {
	s, chances := Suspense{Gauge: gauge}, chancesOf(stories)
	var turned, turns int64
	for i, story := range stories {
		s.FirstRound = max(s.FirstRound, story.first)
		s.Decided[quarterDecided(chances[i], story.won)]++
		n := leadTurns(append(slices.Clip(chances[i]), certainty(story.won)))
		turns, turned = turns+n, turned+min(n, 1)
	}
	games := int64(len(stories))
	s.Early, s.Open = wilson(s.Decided[0]+s.Decided[1], games), wilson(s.Decided[4], games)
	s.Turned, s.MeanTurns = wilson(turned, games), ratio(turns, games)
	s.Won, s.Lost = meanChances(stories, chances, true), meanChances(stories, chances, false)
	return s
}

func certainty(won bool) float64 {
	if won {
		return 1
	}
	return 0
}

// quarterDecided is from 0 to 3, or 4 if the game was still open as its last round began.
func quarterDecided(chances []float64, won bool) int {
	from := len(chances)
	for from > 0 && math.Abs(chances[from-1]-certainty(won)) <= 1-settled {
		from--
	}
	return 4 * from / max(1, len(chances))
}

func leadTurns(chances []float64) (turns int64) {
	var led, ahead bool
	for _, chance := range chances {
		if max(chance, 1-chance) < leading {
			continue
		}
		if led && ahead != (chance >= leading) {
			turns++
		}
		led, ahead = true, chance >= leading
	}
	return turns
}

func longest(stories []*story) (rounds int) {
	for _, s := range stories {
		rounds = max(rounds, len(s.signs))
	}
	return rounds
}

func meanChances(stories []*story, chances [][]float64, won bool) []float64 {
	means := []float64{}
	for round := range longest(stories) {
		var sum, games float64
		for i, s := range stories {
			switch {
			case s.won != won:
				continue
			case round < len(chances[i]):
				sum += chances[i][round]
			default:
				sum += certainty(won)
			}
			games++
		}
		if games > 0 {
			means = append(means, rounded(sum/games))
		}
	}
	return means
}

// chancesOf is each game's chance to win by round: how often others that stood likewise in that round were won.
// So it is the expert's own chance, whatever the scale of the gauge and whoever plays its futures.
func chancesOf(stories []*story) [][]float64 {
	chances := make([][]float64, len(stories))
	for round := range longest(stories) {
		var going []int
		var signs, results []float64
		for i, s := range stories {
			if round < len(s.signs) {
				going = append(going, i)
				signs, results = append(signs, s.signs[round]), append(results, certainty(s.won))
			}
		}
		for j, chance := range regress(standardised(signs), results) {
			chances[going[j]] = append(chances[going[j]], chance)
		}
	}
	return chances
}

// standardised is some values less their mean, in standard deviations.
func standardised(values []float64) (scores []float64) {
	var sum, squares float64
	for _, v := range values {
		sum += v
	}
	mean := sum / float64(len(values))
	for _, v := range values {
		squares += (v - mean) * (v - mean)
	}
	deviation := max(1e-6, math.Sqrt(squares/float64(len(values))))
	for _, v := range values {
		scores = append(scores, (v-mean)/deviation)
	}
	return scores
}

func logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// curve is a logistic curve that is being fitted by Newton's method.
type curve struct {
	level, slope float64
	// The first and second derivatives of the fit's log likelihood, the second negated.
	byLevel, bySlope     float64
	levels, both, slopes float64
}

// weigh adds a result to the derivatives, or with times -1 takes it away.
func (c *curve) weigh(x, result, times float64) {
	p := logistic(c.level + c.slope*x)
	miss, weight := times*(result-p), times*p*(1-p)
	c.byLevel, c.bySlope = c.byLevel+miss, c.bySlope+miss*x
	c.levels, c.both, c.slopes = c.levels+weight, c.both+weight*x, c.slopes+weight*x*x
}

// step is the next curve, with only the prior weighed.
func (c *curve) step() curve {
	determinant := c.levels*c.slopes - c.both*c.both
	return curveAt(c.level+(c.slopes*c.byLevel-c.both*c.bySlope)/determinant,
		c.slope+(c.levels*c.bySlope-c.both*c.byLevel)/determinant)
}

func curveAt(level, slope float64) curve {
	const prior = 0.04 // keeps the curve finite where the results part cleanly
	return curve{
		level: level, slope: slope, byLevel: -prior * level, bySlope: -prior * slope, levels: prior, slopes: prior,
	}
}

// regress fits a curve to results of 0 and 1, and gives its value at each x. That is
// after a last step without the x's own result, so that no game foretells itself.
func regress(xs, results []float64) (chances []float64) {
	const steps = 30
	c := curveAt(0, 0)
	for range steps {
		c = c.step()
		for i, x := range xs {
			c.weigh(x, results[i], 1)
		}
	}
	for i, x := range xs {
		others := c
		others.weigh(x, results[i], -1)
		others = others.step()
		chances = append(chances, rounded(logistic(others.level+others.slope*x)))
	}
	return chances
}

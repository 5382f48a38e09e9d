package sim

import "math"

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.959964

// Estimate is a share, or a difference of two, with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// rounded hides the last bits, which differ from one processor to the next.
func rounded(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 }

func ratio(n, of int64) float64 {
	if of == 0 {
		return 0
	}
	return rounded(float64(n) / float64(of))
}

// wilson is a share with Wilson's score interval, which stays sound near 0 and 1.
func wilson(hits, of int64) Estimate {
	if of == 0 {
		return Estimate{High: 1}
	}
	n, zz := float64(of), z95*z95
	p := float64(hits) / n
	centre, reach := (p+zz/(2*n))/(1+zz/n), z95*math.Sqrt(p*(1-p)/n+zz/(4*n*n))/(1+zz/n)
	return Estimate{rounded(p), rounded(max(0, centre-reach)), rounded(min(1, centre+reach))}
}

// paired is the change in a share over the same games, of which some were gained and
// some lost. The interval is Agresti and Min's, which never shrinks to nothing.
func paired(gained, lost, of int64) Estimate {
	n, up, down := float64(of)+2, float64(gained)+0.5, float64(lost)+0.5
	centre, reach := (up-down)/n, z95*math.Sqrt(up+down-(up-down)*(up-down)/n)/n
	return Estimate{ratio(gained-lost, of), rounded(max(-1, centre-reach)), rounded(min(1, centre+reach))}
}

// zAmong is how many standard errors any of so many chance differences exceeds one time in twenty (Bonferroni).
func zAmong(tests int) float64 { return math.Sqrt2 * math.Erfinv(1-0.05/float64(max(1, tests))) }

// meanDifference is the mean of some games' differences, from their sum and the sum of their squares,
// and its standard error. As in paired, it allows for one more game that differs.
func meanDifference(sum, squares, of int64) (Estimate, float64) {
	n := float64(max(1, of))
	mean := float64(sum) / n
	spread := math.Sqrt((max(0, float64(squares)-mean*float64(sum)) + 1) / (n * max(1, n-1)))
	return Estimate{rounded(mean), rounded(mean - z95*spread), rounded(mean + z95*spread)}, spread
}

// contrast is how many standard errors one win rate lies above another, corrected for continuity.
func contrast(a, b score) float64 {
	both := a.plus(b)
	if a.Games == 0 || b.Games == 0 || both.Wins == 0 || both.Wins == both.Games {
		return 0
	}
	share := func(s score) float64 { return float64(s.Wins) / float64(s.Games) }
	gap, grain := share(a)-share(b), 1/float64(a.Games)+1/float64(b.Games)
	return math.Copysign(max(0, math.Abs(gap)-grain/2), gap) / math.Sqrt(share(both)*(1-share(both))*grain)
}

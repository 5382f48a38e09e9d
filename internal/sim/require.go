package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"invader/internal/names"
)

// Requirement is the range that a figure of a report must lie in, ends included.
type Requirement struct {
	text, figure string
	low, high    float64
}

// figure is a number of a report that can be required.
type figure struct {
	name, says string // with a place for the value
	value      float64
}

// unfiredFigure is the one figure that is a count, and not a percentage.
const unfiredFigure = "unfired"

func (s *Summary) figures() []figure {
	share := func(n int64) float64 { return float64(100*n) / float64(max(1, s.Games)) }
	dead := "%s written rules never fired"
	if len(s.Never.Written) > 0 {
		dead = "the written rules that never fired are %s: " + strings.Join(s.Never.Written, ", ")
	}
	all := []figure{
		{"wins", "the player wins %s%%", share(s.Wins)}, {unfiredFigure, dead, float64(len(s.Never.Written))},
	}
	for _, e := range s.Endings {
		all = append(all, figure{e.Name, "%s%% of the games end so", share(e.Count)})
	}
	return all
}

// ParsePercent reads a number from 0 to 100, with or without its sign.
func ParsePercent(text string) (float64, bool) {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), "%"))
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && strings.Trim(text, "0123456789.") == "" && n <= 100
}

// ParseRequirement reads text such as "wins=40..60". Either end may be left out.
func ParseRequirement(text string) (Requirement, error) {
	name, span, _ := strings.Cut(text, "=")
	from, to, ranged := strings.Cut(strings.TrimSpace(span), "..")
	q := Requirement{text: strings.TrimSpace(text), figure: names.Fold(name)}
	low, lowOK := ParsePercent(cmp.Or(from, "0"))
	high, highOK := ParsePercent(cmp.Or(to, "100"))
	if !ranged || from+to == "" || !lowOK || !highOK || high < low {
		return q, fmt.Errorf("--require cannot be %s; give a range within 0 to 100, the lower end first, "+
			"as in wins=40..60", names.Quote(text))
	}
	q.low, q.high = low, high
	if to == "" {
		q.high = math.Inf(1)
	}
	return q, nil
}

// Unmet says how a report falls short, for each of its rule sets. The error is for a figure that none has.
func (q Requirement) Unmet(r *Report) (failures []string, err error) {
	var known []string
	for _, s := range r.Summaries() {
		for _, f := range s.figures() {
			known = append(known, f.name)
			if f.name != q.figure || q.low <= f.value && f.value <= q.high {
				continue
			}
			value := strconv.FormatFloat(math.Round(f.value*1000)/1000, 'f', -1, 64)
			failure := fmt.Sprintf("required %s, but "+f.says, q.text, value)
			if r.Others != nil {
				failure += " with " + s.Name
			}
			failures = append(failures, failure)
		}
	}
	if !slices.Contains(known, q.figure) {
		return nil, fmt.Errorf("--require: the report has no figure %s; %s",
			names.Quote(q.figure), names.Suggest(q.figure, slices.Compact(slices.Sorted(slices.Values(known)))))
	}
	return failures, nil
}

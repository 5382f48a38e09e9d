package sim

import (
	"fmt"
	"slices"

	"invader/internal/names"
)

func (w *writer) writeSearch() {
	solved := w.Solved
	if solved == nil {
		return
	}
	wanted := fmt.Sprintf("%.4g%%", 100*solved.Wanted)
	w.Lead = slices.Insert(w.Lead, 0, fmt.Sprintf("%s comes nearest to %s wins.", w.Name, wanted))
	var rows []row
	best, above, below := 0, false, false
	for i, t := range solved.Tried {
		rows = append(rows, rateRow(t.Value.String(), t.Rate))
		switch {
		case t.Value == solved.Value:
			best, rows[i].Tag = i, "nearest"
		case slices.Contains(solved.Doubted, t.Value):
			rows[i].Tag = "in doubt"
		}
		above, below = above || t.WinRate.High >= solved.Wanted, below || t.WinRate.Low <= solved.Wanted
	}
	if !above || !below {
		w.Lead = append(w.Lead, "No value that was tried reaches "+wanted+". Try a wider range, or another key.")
	}
	s := w.add("The search: %s, on %d of %d values", names.Count(int(solved.Games), "game", "games"),
		len(solved.Tried), solved.Values)
	rows = slices.Concat(w.cut(rows[:best], 0, w.room), w.cut(rows[best:], w.room, 0))
	s.Table, s.Wide = rateTable(solved.Key, solved.Wanted, rows), true
	if solved.Doubted != nil {
		s.Says = []string{"A value in doubt may be as near. More --games would tell."}
	}
}

package sim

import (
	"fmt"
	"slices"
)

func (w *writer) writeBreakdowns(of *Summary) {
	for _, b := range of.By {
		title := "By " + b.Name
		if w.Others != nil {
			title += ", with " + of.Name
		}
		s := w.add("%s, worst first", title)
		var rows []row
		unusual := 0
		for _, share := range b.Values {
			r := rateRow(share.Name, share.Rate)
			r.Tag = share.StandsOut
			rows, unusual = append(rows, r), unusual+min(1, len(r.Tag))
		}
		s.Table, s.Wide = rateTable("", of.WinRate.Value, w.cutAround(rows)), true
		if w.page && len(s.Table.Rows) < len(rows) {
			all := w.add("%s: all %d", title, len(rows))
			all.Table, all.Minor = rateTable("", of.WinRate.Value, rows), true
		}
		switch {
		case len(rows) == 1:
			s.Says = []string{"Every game had the same."}
		case unusual == 0:
			s.Says = []string{fmt.Sprint("None of the ", len(rows), " stands out by more than chance would explain.")}
		default:
			s.Says = []string{fmt.Sprintf("Chance would not explain the %d of %d that are marked harder or easier.",
				unusual, len(rows))}
		}
	}
}

// cutAround keeps the worst and best of some rows, and those that stand out before any that had only a few bad games.
func (w *writer) cutAround(rows []row) []row {
	if w.detail > Brief && !w.page {
		return rows
	}
	worst, best := w.room, (w.room+2)/3
	keep := map[int]bool{}
	for _, marked := range []bool{true, false} {
		for i := range rows {
			if j := len(rows) - 1 - i; best > 0 && !keep[j] && (!marked || rows[j].Tag == easier) {
				keep[j], best = true, best-1
			}
			if worst > 0 && !keep[i] && (!marked || rows[i].Tag == harder) {
				keep[i], worst = true, worst-1
			}
		}
	}
	var kept []row
	from := 0
	for i := range len(rows) + 1 {
		if i == len(rows) || keep[i] {
			kept = slices.Concat(kept, shortened(rows[from:i], 0, 0), rows[i:min(i+1, len(rows))])
			from = i + 1
		}
	}
	return kept
}

package packs

import (
	"strconv"
	"strings"

	"invader/dice"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

// diceTable gives each total of some dice its row, and reports gaps and
// overlaps. A row from a later file wins, so that an overlay can state just one.
func diceTable[F, R any](c *compiler, what string, table at, d dice.Dice, entries tomlfile.Named[F], compile func(*F) R) []R {
	rows, owners := make([]R, d.Totals()), make([]*ref, d.Totals())
	for i := range entries {
		e := &entries[i]
		row := compile(&e.Value)
		low, high, ok := totals(e.ID)
		if !ok || low < d.Min() || high > d.Max() {
			c.Add(e.At, "%s cannot roll %s; name a row with a total from %d to %d, or a run such as %[3]d-%[5]d", d, names.Quote(e.ID), d.Min(), d.Max(), d.Min()+1)
			continue
		}
		for total := low; total <= high; total++ {
			owner := &owners[total-d.Min()]
			if *owner != nil && (*owner).SameFile(e.At) {
				c.Add(e.At, "rows %s and %s of %s overlap; give each total one row", (*owner).ID, e.ID, what)
			}
			if *owner == nil || !e.Before((*owner).At) {
				*owner, rows[total-d.Min()] = &e.Ref, row
			}
		}
	}
	var gaps []string
	for i, owner := range owners {
		if owner == nil {
			gaps = append(gaps, strconv.Itoa(d.Min()+i))
		}
	}
	if len(entries) > 0 {
		table = entries[len(entries)-1].Table()
	}
	if gaps != nil {
		c.Add(table, "%s has no row for %s; add one for each total of %s", what, names.And(gaps), d)
	}
	return rows
}

func totals(key string) (low, high int, ok bool) {
	first, last, run := strings.Cut(key, "-")
	if !run {
		last = first
	}
	low, lowErr := strconv.Atoi(first)
	high, highErr := strconv.Atoi(strings.TrimLeft(last, "-"))
	return low, high, lowErr == nil && highErr == nil && low <= high
}

// numbered puts entries that are named 1, 2, 3 and so on in order.
func numbered[F any](c *compiler, what string, entries tomlfile.Named[F]) (ordered []*F) {
	slots := make([]*F, len(entries))
	for i := range entries {
		e := &entries[i]
		if n, err := strconv.Atoi(e.ID); err == nil && n >= 1 && n <= len(slots) && slots[n-1] == nil {
			slots[n-1] = &e.Value
		} else {
			c.Add(e.At, "%s %s is out of sequence; number them 1 to %d", what, names.Quote(e.ID), len(slots))
		}
	}
	for _, f := range slots {
		if f != nil {
			ordered = append(ordered, f)
		}
	}
	return ordered
}

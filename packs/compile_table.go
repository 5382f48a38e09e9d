package packs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/dice"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

// MaxTotals bounds the totals of all dice tables together, since each is held and printed.
// A d6 table has 6, and a shared table counts for each of its units.
const MaxTotals = 100_000

// roomFor counts one more table, and reports the one that passes MaxTotals.
func (c *compiler) roomFor(d dice.Dice, table at) bool {
	if c.totals <= MaxTotals && c.totals+d.Totals() > MaxTotals {
		c.Add(table, "with this one, the dice tables have more than %d totals; use smaller dice, or fewer units", MaxTotals)
	}
	c.totals += d.Totals()
	return c.totals <= MaxTotals
}

// diceTable gives each total of some dice its row, and reports gaps and
// overlaps. A row from a later file wins, so that an overlay can state just one.
func diceTable[F, R any](
	c *compiler, what string, table at, roll ref, entries tomlfile.Named[F], compile func(*F) R,
) []R {
	d, _ := c.dice(roll)
	if !c.roomFor(d, table) {
		return nil
	}
	rows, owners := make([]R, d.Totals()), make([]*ref, d.Totals())
	for _, e := range byFile(entries) {
		row := compile(&e.Value)
		low, high, ok := totals(e.ID)
		if !ok || low < d.Min() || high > d.Max() {
			c.Against(roll.At, e.At, "%s cannot roll %s; name a row with a total from %d to %d, "+
				"or a run such as %[3]d-%[5]d", d, names.Quote(e.ID), d.Min(), d.Max(), d.Min()+1)
			continue
		}
		run := owners[low-d.Min() : high-d.Min()+1]
		if i := slices.IndexFunc(run, func(owner *ref) bool { return owner != nil && owner.CompareFiles(e.At) == 0 }); i >= 0 {
			c.Add(e.At, "rows %s and %s of %s overlap; give each total one row", run[i].ID, e.ID, what)
		}
		for i := range run {
			run[i], rows[low-d.Min()+i] = &e.Ref, row
		}
		table = e.Table()
	}
	if missing := gaps(owners, d.Min()); missing != nil {
		c.Against(roll.At, table, "%s has no row for %s; add one for each total of %s",
			what, names.Clip(names.And(missing), 80), d)
	}
	return rows
}

// byFile is the entries in the order of the files that last wrote them.
func byFile[F any](entries tomlfile.Named[F]) []*tomlfile.Entry[F] {
	sorted := make([]*tomlfile.Entry[F], len(entries))
	for i := range entries {
		sorted[i] = &entries[i]
	}
	slices.SortStableFunc(sorted, func(a, b *tomlfile.Entry[F]) int { return a.CompareFiles(b.At) })
	return sorted
}

// gaps is the totals that have no row, as "3" or "7-9".
func gaps(owners []*ref, lowest int) (runs []string) {
	for i := 0; i < len(owners); i++ {
		first := i
		for i < len(owners) && owners[i] == nil {
			i++
		}
		switch {
		case i-first == 1:
			runs = append(runs, strconv.Itoa(lowest+first))
		case i > first:
			runs = append(runs, fmt.Sprint(lowest+first, "-", lowest+i-1))
		}
	}
	return runs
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

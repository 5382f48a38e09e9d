package packs

import (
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
		c.Add(table, "with this one, the dice tables have more than %d totals; use smaller dice, or fewer units",
			MaxTotals)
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
	byFile := func(a, b tomlfile.Entry[F]) int { return a.CompareFiles(b.At) }
	for _, e := range slices.SortedStableFunc(slices.Values(entries), byFile) {
		row := compile(&e.Value)
		low, high, ok := totals(e.ID)
		if !ok || low < d.Min() || high > d.Max() {
			c.Against(roll.At, e.At, "%s cannot roll %s; name a row with a total from %d to %d, "+
				"or a run such as %[3]d-%[5]d", d, names.Quote(e.ID), d.Min(), d.Max(), d.Min()+1)
			continue
		}
		run := owners[low-d.Min() : high-d.Min()+1]
		sameFile := func(owner *ref) bool { return owner != nil && owner.CompareFiles(e.At) == 0 }
		if i := slices.IndexFunc(run, sameFile); i >= 0 {
			c.Add(e.At, "rows %s and %s of %s overlap; give each total one row", run[i].ID, e.ID, what)
		}
		for i := range run {
			run[i] = &e.Ref
			rows[low-d.Min()+i] = row
		}
		table = e.Table()
	}
	var missing []string
	for i, owner := range owners {
		if owner == nil {
			missing = append(missing, strconv.Itoa(d.Min()+i))
		}
	}
	if missing != nil {
		c.Against(roll.At, table, "%s has no row for %s; add one for each total of %s",
			what, names.Clip(names.And(runs(missing)), 80), d)
	}
	return rows
}

// totals reads a row's name, such as "7" or "2-4".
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
func numbered[F any](c *compiler, what string, entries tomlfile.Named[F]) []*F {
	slots := make([]*F, len(entries))
	for _, e := range entries {
		if n, err := strconv.Atoi(e.ID); err == nil && n >= 1 && n <= len(slots) && slots[n-1] == nil {
			slots[n-1] = &e.Value
		} else {
			c.Add(e.At, "%s %s is out of sequence; number them 1 to %d", what, names.Quote(e.ID), len(slots))
		}
	}
	return slices.DeleteFunc(slots, func(f *F) bool { return f == nil })
}

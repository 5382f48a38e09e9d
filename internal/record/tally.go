package record

import (
	"fmt"
	"slices"
)

// Where is the results for which something holds.
func (r Record) Where(holds func(Result) bool) Record {
	return slices.DeleteFunc(slices.Clone(r), func(result Result) bool { return !holds(result) })
}

// Of is a pack's results.
func (r Record) Of(pack string) Record {
	return r.Where(func(result Result) bool { return result.Pack.ID == pack })
}

// At is the results on one rung.
func (r Record) At(rung Rung) Record {
	return r.Where(func(result Result) bool { return result.is(rung) })
}

// Wins counts them.
func (r Record) Wins() int { return len(r.Where(func(result Result) bool { return result.Won })) }

// Tally is "won 2 of 3", or with no games "".
func (r Record) Tally() string {
	if len(r) == 0 {
		return ""
	}
	return fmt.Sprintf("won %d of %d", r.Wins(), len(r))
}

// Packs lists those that have been played, the first played first.
func (r Record) Packs() (all []Name) {
	for _, result := range r {
		if !slices.ContainsFunc(all, func(pack Name) bool { return pack.ID == result.Pack.ID }) {
			all = append(all, result.Pack)
		}
	}
	return all
}

// Rungs lists those that have been played, the first played first.
func (r Record) Rungs() (all []Rung) {
	for _, result := range r {
		if !slices.ContainsFunc(all, result.is) {
			all = append(all, result.Rung)
		}
	}
	return all
}

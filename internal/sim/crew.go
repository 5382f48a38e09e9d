package sim

import (
	"slices"

	"invader/internal/names"
)

// crew is one worker's runners, one for each variant.
type crew struct {
	runners  []*runner
	pairings []pairing // of each later runner with the first
}

func newCrew(openers []*opener) *crew {
	c := &crew{}
	for v, o := range openers {
		c.runners = append(c.runners, newRunner(o))
		if v > 0 {
			c.pairings = append(c.pairings, pairUp(c.runners[0].columns, c.runners[v].columns))
		}
	}
	return c
}

// play appends a game's outcomes, and tells whether any stops the batch.
func (c *crew) play(number int, outcomes []Outcome) (_ []Outcome, failed bool) {
	for _, r := range c.runners {
		var o *Outcome
		if who := r.variant.contender; who != nil {
			o = who.play(r, number)
			failed = failed || o.Broken != nil
		} else {
			o = r.play(number)
		}
		outcomes, failed = append(outcomes, *o), failed || o.ruleFailed()
	}
	for _, p := range c.pairings {
		p.note()
	}
	return outcomes, failed
}

// sums is of the games that the crew has played.
func (c *crew) sums() *Sums {
	s := &Sums{}
	for v, r := range c.runners {
		a := account{Legend: legendOf(r.opener, &r.tally), Lists: r.columns.read(), By: r.by}
		if v == 0 && c.pairings != nil {
			a.Legend.Glosses = glosses(r.variant.Rules)
		}
		if v > 0 {
			a.Squares = c.pairings[v-1].squares()
		}
		s.Accounts = append(s.Accounts, a)
	}
	first := c.runners[0]
	b := first.batch
	folded := func(all []string) []string { return names.Each(slices.Values(all), foldedSetting) }
	s.First = b.First
	s.Terms = terms{
		Program: b.Program, Seed: b.Seed, Skill: b.skillName(), Planets: folded(b.Planets),
		Options: slices.Sorted(slices.Values(folded(b.Options))), Player: names.Fold(b.Player),
		Leader: names.Fold(b.Leader),
		By:     names.Each(slices.Values(first.dimensions), func(d dimension) string { return d.name }),
	}
	if b.From != nil {
		s.Terms.From, s.Terms.Position = names.Printable(b.From.Name), b.From.checksum()
	}
	return s
}

// Blank is the report of no games. It has the names that the batch's will.
func (b *Batch) Blank() (*Report, error) {
	openers, err := b.openers()
	if err != nil {
		return nil, err
	}
	return newCrew(openers).sums().report(), nil
}

package language

import (
	"slices"

	"invader/rules/lang"
)

// extent is the least and the most that a value can be. It may be wider than the truth, and is never narrower.
type extent struct{ low, high lang.Value }

func (x extent) with(v lang.Value) extent { return extent{min(x.low, v), max(x.high, v)} }

func (x extent) isFixed() bool { return x.low == x.high }

// extentOf is what the rules can make of a counter.
func (c *Compiler) extentOf(counter *lang.Counter) extent {
	if counter.Option || counter.Stands() {
		return extent{counter.Min, counter.Max}
	}
	if x, changed := c.reach[counter]; changed {
		return x
	}
	return extent{counter.Start, counter.Start}
}

// reaches notes that a counter may come to a number.
func (c *Compiler) reaches(counter *lang.Counter, v lang.Value) {
	c.reach[counter] = c.extentOf(counter).with(min(max(v, counter.Min), counter.Max))
}

// changes notes how far an add or a set may take a counter.
func (c *Compiler) changes(counter *lang.Counter, act lang.Act, amount *lang.Expr) {
	known := amount.Op == lang.Const
	if known && act == lang.Put {
		c.reaches(counter, amount.N)
		return
	}
	if !known || amount.N < 0 {
		c.reaches(counter, counter.Min)
	}
	if !known || amount.N > 0 {
		c.reaches(counter, counter.Max)
	}
}

// supposing works out extents, with one part of a condition taken to have one value.
type supposing struct {
	*Compiler
	part  string // as written; "" for none
	value lang.Value
}

// truth is the extent of a condition. It tries each part at each value that matters, to see through n > 3 and n < 2.
func (c *Compiler) truth(test *lang.Expr) extent {
	const largest = 40 // as the work is cubic
	plainly := supposing{Compiler: c}
	whole := plainly.span(test)
	if whole.isFixed() || test.Size > largest || test.Op != lang.And && test.Op != lang.Or {
		return whole
	}
	var parts []*lang.Expr
	var values []lang.Value
	test.Find(func(e *lang.Expr) bool {
		if e.Op == lang.Const {
			values = append(values, e.N-1, e.N, e.N+1)
		} else if e.Type <= lang.Truth && e.Text != "" && !isLucky(e) {
			parts = append(parts, e)
		}
		return false
	})
	for _, part := range parts {
		x := plainly.span(part)
		found := supposing{c, part.Text, x.low}.span(test)
		for _, v := range append(values, x.high) {
			if v > x.low && v <= x.high {
				outcome := supposing{c, part.Text, v}.span(test)
				found = found.with(outcome.low).with(outcome.high)
			}
		}
		if found.isFixed() {
			return found
		}
	}
	return whole
}

func isLucky(e *lang.Expr) bool {
	return e.Find(func(part *lang.Expr) bool { return part.Op == lang.Dice || part.Op == lang.Ask }) != nil
}

func (s supposing) span(e *lang.Expr) extent {
	if e.Type == lang.Truth && s.supposes(e) {
		return extent{s.value, s.value}
	}
	switch e.Op {
	case lang.Not:
		x := s.span(e.Args[0])
		return extent{1 - x.high, 1 - x.low}
	case lang.And:
		return corners(lang.Min, s.span(e.Args[0]), s.span(e.Args[1]))
	case lang.Or:
		return corners(lang.Max, s.span(e.Args[0]), s.span(e.Args[1]))
	case lang.Equal, lang.Unequal, lang.Less, lang.AtMost, lang.More, lang.AtLeast:
		return s.compare(e.Op, e.Args[0], e.Args[1])
	case lang.Plus, lang.Minus, lang.Times, lang.Min, lang.Max:
		return corners(e.Op, s.span(e.Args[0]), s.span(e.Args[1]))
	case lang.Over:
		if by := s.span(e.Args[1]); by.low > 0 {
			return corners(e.Op, s.span(e.Args[0]), by)
		}
	}
	return s.leaf(e)
}

func (s supposing) supposes(e *lang.Expr) bool { return s.part != "" && e.Text == s.part }

func (s supposing) compare(op lang.Op, left, right *lang.Expr) extent {
	a, b := s.span(left), s.span(right)
	switch {
	case left.Text != "" && left.Text == right.Text && !isLucky(left):
		a, b = extent{}, extent{}
	case s.supposes(left) && right.Op == lang.Const: // only beside a number do the values tried stand for all
		a = extent{s.value, s.value}
	case s.supposes(right) && left.Op == lang.Const:
		b = extent{s.value, s.value}
	}
	decided := a.high < b.low || b.high < a.low || a == b && a.isFixed()
	if (op == lang.Equal || op == lang.Unequal) && !decided {
		return extent{0, 1}
	}
	return corners(op, a, b)
}

// leaf is the extent of a value that is not worked out from others by arithmetic or logic.
func (c *Compiler) leaf(e *lang.Expr) extent {
	if value := c.standsFor[e]; value != nil {
		if _, known := c.named[value]; !known {
			c.named[value] = supposing{Compiler: c}.span(value)
		}
		return c.named[value]
	}
	switch {
	case e.Op == lang.Const:
		return extent{e.N, e.N}
	case e.Op == lang.Read && e.Counter.Stands():
		return c.extentOf(e.Counter).with(lang.None)
	case e.Op == lang.Read && len(e.Args) > 0:
		return c.extentOf(e.Counter).with(0) // whoever has no such counter reads 0
	case e.Op == lang.Read:
		return c.extentOf(e.Counter)
	case e.Op == lang.Dice:
		return extent{lang.Value(e.Dice.Min()), lang.Value(e.Dice.Max())}
	case e.Op == lang.Ask:
		return extent{e.Question.Min, e.Question.Max}
	case e.Type == lang.Truth:
		return extent{0, 1}
	case e.Type != lang.Number:
	case e.Op == lang.Datum && len(e.Data) > 0:
		return extent{slices.Min(e.Data), slices.Max(e.Data)}.with(0)
	case (e.Op == lang.Count || e.Op == lang.Left) && e.Args[0].Type&lang.ListOf == 0:
		return extent{0, lang.Value(c.program.Size(e.Args[0].Type.Member()))}
	case e.Op == lang.Get && e.Word.Name == "round":
		return extent{1, lang.MaxNumber}
	case e.Op == lang.Get || e.Op == lang.Distance || e.Op == lang.Count:
		return extent{0, lang.MaxNumber}
	}
	return extent{-lang.MaxNumber, lang.MaxNumber}
}

// corners is the extent of an operation that is at its least and most where its values are.
func corners(op lang.Op, a, b extent) extent {
	var results [4]lang.Value
	for i, pair := range [4][2]lang.Value{{a.low, b.low}, {a.low, b.high}, {a.high, b.low}, {a.high, b.high}} {
		results[i], _ = lang.Apply(op, pair[0], pair[1])
	}
	return extent{slices.Min(results[:]), slices.Max(results[:])}
}

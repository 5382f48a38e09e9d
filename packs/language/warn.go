package language

import (
	"slices"

	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// usage is what the rules turn out to use.
type usage struct {
	wasRead, changed map[*lang.Counter]bool
	brought          map[*lang.Ending]bool
	used             map[string]bool // decks and questions, by key
	declared         []tomlfile.At   // where each counter is
	conditions       []condition
}

type condition struct {
	at   tomlfile.At
	test *lang.Expr
}

func newUsage() usage {
	return usage{
		wasRead: map[*lang.Counter]bool{}, changed: map[*lang.Counter]bool{},
		brought: map[*lang.Ending]bool{}, used: map[string]bool{},
	}
}

// warn tells of what loads, and cannot be meant.
func (c *Compiler) warn() {
	told := map[string]bool{}
	doubt := func(at tomlfile.At, template string, args ...any) {
		if at.File() != c.Inherited && !told[at.String()+template] {
			told[at.String()+template] = true
			c.checker.Doubt(at, template, args...)
		}
	}
	for _, w := range c.written {
		if !w.called && !c.used[w.group.String()] {
			doubt(w.group, "nothing calls %s; use it in a step, or take it out", w.group)
		}
	}
	for _, q := range c.file.Questions {
		if !c.used[q.String()] {
			doubt(q.At, "nothing asks %s; write ask(%s) in a rule, or take it out", q.At, q.ID)
		}
	}
	for i, counter := range c.program.Counters {
		if !c.wasRead[counter] {
			doubt(c.declared[i], "nothing reads %s; use it in a rule, or take it out", c.declared[i])
		}
	}
	for _, file := range c.file.Endings {
		if e := c.endings[file.ID]; !c.brought[e] && (e.If == nil || c.span(e.If).high == 0) {
			doubt(file.At, "%s cannot come; give it an if that can hold, or write end %s in a rule", file.At, e.ID)
		}
	}
	for _, cond := range c.conditions {
		ends := slices.ContainsFunc(c.program.Endings, func(e *lang.Ending) bool { return e.If == cond.test })
		if s := c.span(cond.test); s.low == 1 {
			doubt(cond.at, "%q is always true; check its numbers, and its counters' min and max", cond.test.Text)
		} else if s.high == 0 && !ends {
			doubt(cond.at, "%q is never true; check its numbers, and that its counters change", cond.test.Text)
		}
	}
}

// extent is the least and the most that a value can be.
type extent struct{ low, high lang.Value }

func (c *Compiler) span(e *lang.Expr) extent {
	switch e.Op {
	case lang.Const:
		return extent{e.N, e.N}
	case lang.Read:
		x := extent{e.Counter.Min, e.Counter.Max}
		if !c.changed[e.Counter] && !e.Counter.Option {
			x = extent{e.Counter.Start, e.Counter.Start}
		}
		if len(e.Args) > 0 { // whoever has no such counter reads 0
			x = extent{min(x.low, 0), max(x.high, 0)}
		}
		return x
	case lang.Dice:
		return extent{lang.Value(e.Dice.Min()), lang.Value(e.Dice.Max())}
	case lang.Ask:
		return extent{e.Question.Min, e.Question.Max}
	case lang.Count, lang.Left:
		if e.Args[0].Type&lang.ListOf == 0 {
			return extent{0, lang.Value(c.program.Size(e.Args[0].Type.Member()))}
		}
	case lang.Not:
		x := c.span(e.Args[0])
		return extent{1 - x.high, 1 - x.low}
	case lang.And:
		return corners(lang.Min, c.span(e.Args[0]), c.span(e.Args[1]))
	case lang.Or:
		return corners(lang.Max, c.span(e.Args[0]), c.span(e.Args[1]))
	case lang.Equal, lang.Unequal:
		a, b := c.span(e.Args[0]), c.span(e.Args[1])
		if a.high < b.low || b.high < a.low || a == b && a.low == a.high {
			return corners(e.Op, a, b)
		}
	case lang.Less, lang.AtMost, lang.More, lang.AtLeast, lang.Plus, lang.Minus, lang.Times, lang.Min, lang.Max:
		return corners(e.Op, c.span(e.Args[0]), c.span(e.Args[1]))
	}
	if e.Type == lang.Truth {
		return extent{0, 1}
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

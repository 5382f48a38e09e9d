package language

import (
	"fmt"

	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// usage is what the rules turn out to use.
type usage struct {
	wasRead    map[*lang.Counter]bool
	reach      map[*lang.Counter]extent // of those that some step changes
	brought    map[*lang.Ending]bool
	used       map[string]bool // decks and questions, by key
	declared   []tomlfile.At   // where each counter is
	conditions []condition
	standsFor  map[*lang.Expr]*lang.Expr // the value that let gave a name
	named      map[*lang.Expr]extent     // of such values, once worked out
}

type condition struct {
	at   tomlfile.At
	test *lang.Expr
}

func newUsage() usage {
	return usage{
		wasRead: map[*lang.Counter]bool{}, reach: map[*lang.Counter]extent{},
		brought: map[*lang.Ending]bool{}, used: map[string]bool{},
		standsFor: map[*lang.Expr]*lang.Expr{}, named: map[*lang.Expr]extent{},
	}
}

// tested notes a condition in the text, to be warned of if it cannot go both ways.
func (s scope) tested(test *lang.Expr) {
	if !s.trying && !s.written.Derived && !s.written.BuiltIn() {
		s.conditions = append(s.conditions, condition{s.written.At, test})
	}
}

// warn tells of what loads, and cannot be meant.
func (c *Compiler) warn() {
	doubt := func(at tomlfile.At, template string, args ...any) { c.checker.Doubt(at.Exactly(), template, args...) }
	for _, w := range c.written {
		if !w.called && !w.at.BuiltIn() && !c.used[w.group.String()] && (w.deck == nil || w.hasSteps()) {
			doubt(w.group, "nothing calls %s; %s", w.group, c.howToCall(w.group.Path()))
		}
	}
	for _, q := range c.file.Questions {
		if !c.used[q.String()] {
			doubt(q.At, "nothing asks %s; write ask(%s) in a rule, or take it out", q.At, q.ID)
		}
	}
	for i, counter := range c.program.Counters {
		_, changes := c.reach[counter]
		instructs := changes && !counter.Quiet && !counter.Hidden // so the player reads it
		if !c.wasRead[counter] && !instructs {
			doubt(c.declared[i], "nothing reads %s; use it in a rule, or take it out", c.declared[i])
		}
	}
	explained := map[*lang.Expr]bool{}
	for _, file := range c.file.Endings {
		switch e := c.endings[file.ID]; {
		case c.brought[e]:
		case e.If == nil:
			doubt(file.At, "%s cannot come; give it an if, or write end %s in a rule that is called", file.At, e.ID)
		case c.truth(e.If).high == 0:
			explained[e.If] = true
			doubt(file.At, "%s cannot come, as %q is never true; %s", file.At, e.If.Text, c.hint(e.If))
		}
	}
	for _, cond := range c.conditions {
		if x := c.truth(cond.test); x.low == 1 {
			doubt(cond.at, "%q is always true; %s", cond.test.Text, c.hint(cond.test))
		} else if x.high == 0 && !explained[cond.test] {
			doubt(cond.at, "%q is never true; %s", cond.test.Text, c.hint(cond.test))
		}
	}
}

func (w *written) hasSteps() bool { return w.step.Get("do").Given() || w.then.Given() }

// howToCall is the fix for an order, table or deck that nothing calls. An order may be a slip for an inherited one.
func (c *Compiler) howToCall(path []string) string {
	table, id := path[0], path[1]
	var inherited []string
	for _, o := range c.file.Orders {
		if table == "orders" && o.BuiltIn() {
			inherited = append(inherited, o.ID)
		}
	}
	if near := names.Nearest(id, inherited); near != "" {
		return "did you mean to replace " + near + "?"
	}
	effect := map[string]string{"orders": "order", "tables": "roll", "decks": "draw"}[table]
	return fmt.Sprintf("write %s %s in a rule, or take it out", effect, id)
}

// hint is the fix for a condition that cannot go both ways.
func (c *Compiler) hint(test *lang.Expr) string {
	read := test.Find(func(e *lang.Expr) bool { return e.Op == lang.Read && e.Type == lang.Number })
	if read == nil {
		return "check its numbers, and its ands and ors"
	}
	x := c.extentOf(read.Counter)
	if x.low == x.high {
		return fmt.Sprintf("%s is always %d, so add a rule that changes it", read.Counter.ID, x.low)
	}
	return fmt.Sprintf("check its numbers, as the rules keep %s from %d to %d", read.Counter.ID, x.low, x.high)
}

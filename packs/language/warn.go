package language

import (
	"cmp"
	"fmt"
	"slices"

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

func (c *Compiler) doubt(at tomlfile.At, template string, args ...any) {
	c.checker.Doubt(at.Exactly(), template, args...)
}

// warn tells of what loads, and cannot be meant.
func (c *Compiler) warn() {
	for _, w := range c.written {
		if !w.called && !w.at.BuiltIn() && !c.used[w.group.String()] && (w.deck == nil || w.hasSteps()) {
			c.doubt(w.group, "nothing calls %s; %s", w.group, c.howToCall(w.group.Path()))
		}
	}
	for _, w := range c.written {
		if w.loops {
			c.doubt(w.at, "%s calls itself, and so never ends; put the call under an if, "+
				"or to add to an inherited order, copy its steps in (`invader pack copy orders FILE`)", w.at)
		}
	}
	for _, q := range c.file.Questions {
		if !c.used[q.String()] {
			c.doubt(q.At, "nothing asks %s; write ask(%s) in a rule, or take it out", q.At, q.ID)
		}
	}
	for i, counter := range c.program.Counters {
		_, changes := c.reach[counter]
		instructs := changes && !counter.Quiet // so the player reads it, if only at the end
		if !c.wasRead[counter] && !instructs {
			c.doubt(c.declared[i], "nothing reads %s; use it in a rule, or take it out", c.declared[i])
		}
	}
	c.warnOfConditions(c.warnOfEndings())
}

// warnOfEndings tells of those that no rule can bring, and gives their conditions.
func (c *Compiler) warnOfEndings() (explained map[*lang.Expr]bool) {
	explained = map[*lang.Expr]bool{}
	for _, file := range c.file.Endings {
		switch e := c.endings[file.ID]; {
		case c.brought[e]:
		case e.If == nil:
			c.doubt(file.At, "%s cannot come; give it an if, or write end %s in a rule that is called", file.At, e.ID)
		case c.truth(e.If).high == 0:
			explained[e.If] = true
			c.doubt(file.At, "%s cannot come, as %q is never true; %s", file.At, e.If.Text, c.hint(e.If))
		}
	}
	return explained
}

func (c *Compiler) warnOfConditions(explained map[*lang.Expr]bool) {
	for _, counter := range c.program.Counters {
		if len(counter.Per) > 0 && !counter.Quiet && !counter.Hidden { // they are pieces, which the player moves too
			c.reach[counter] = extent{counter.Min, counter.Max}
		}
	}
	clear(c.named)
	for _, cond := range c.conditions {
		if x := c.truth(cond.test); x.low == 1 {
			c.doubt(cond.at, "%q is always true; %s", cond.test.Text, c.hint(cond.test))
		} else if x.high == 0 && !explained[cond.test] {
			c.doubt(cond.at, "%q is never true; %s", cond.test.Text, c.hint(cond.test))
		}
	}
}

// loops tells whether a rule calls itself whatever happens, or is one of the host's orders and does nothing else.
func loops(r *lang.Rule) bool {
	again := func(s *lang.Step) bool { return s.Act == lang.Call && s.Rules[0] == r }
	var calls, acts bool
	var look func(steps []*lang.Step)
	look = func(steps []*lang.Step) {
		for _, s := range steps {
			calls, acts = calls || again(s), acts || !again(s) && s.Act >= lang.Call
			look(s.Do)
			look(s.Else)
		}
	}
	look(r.Do)
	return calls && !acts && (r.Task > 0 || slices.ContainsFunc(r.Do, again))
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
	isCounter := func(e *lang.Expr) bool { return e.Op == lang.Read && e.Type == lang.Number }
	isFixed := func(e *lang.Expr) bool { return isCounter(e) && c.extentOf(e.Counter).isFixed() }
	read := cmp.Or(test.Find(isFixed), test.Find(isCounter))
	if read == nil {
		return "check its numbers, and its ands and ors"
	}
	x := c.extentOf(read.Counter)
	if x.isFixed() {
		return fmt.Sprintf("%s is always %d, so add a rule or an action that changes it", read.Counter.ID, x.low)
	}
	return fmt.Sprintf("check its numbers, as the rules keep %s from %d to %d", read.Counter.ID, x.low, x.high)
}

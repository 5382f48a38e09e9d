package language

import (
	"slices"

	"invader/internal/textfile"
	"invader/rules/lang"
)

// Aside is an order that the host runs for nobody with Machine.Aside, or nil if the pack has none such.
func (c *Compiler) Aside(name string) *lang.Rule {
	w := c.orders[name]
	if w == nil {
		return nil
	}
	c.asides = append(c.asides, c.instance(w, nil, caller{}))
	return c.asides[len(c.asides)-1]
}

// checkAsides reports the first step of each that could stop the move that it runs within, or upset it.
func (c *Compiler) checkAsides() {
	for _, r := range c.asides {
		if s, what := unfit(r.Do, map[*lang.Rule]bool{r: true}); s != nil {
			c.checker.Problems = append(c.checker.Problems, textfile.Problem{
				File: s.File, Line: s.Line,
				What: r.Name + " runs in the middle of your move, so it cannot " + what,
				Fix:  "have it add to a counter, and let a trigger do the rest",
			})
		}
	}
}

// unfit finds such a step among some, or in the rules that they call, and says what it does.
func unfit(steps []*lang.Step, seen map[*lang.Rule]bool) (*lang.Step, string) {
	asks := func(e *lang.Expr) bool { return e.Find(func(e *lang.Expr) bool { return e.Op == lang.Ask }) != nil }
	for _, s := range steps {
		switch {
		case s.Act == lang.End:
			return s, "end the game"
		case s.Act == lang.Do && !s.Verb.Aside:
			return s, "use " + s.Verb.Name
		case slices.ContainsFunc(s.Args, asks) || slices.ContainsFunc(s.Text.Values, asks):
			return s, "ask a question"
		}
		within := slices.Concat(s.Do, s.Else)
		for _, called := range s.Rules {
			if called != nil && !seen[called] {
				seen[called], within = true, append(within, called.Do...)
			}
		}
		if inner, what := unfit(within, seen); inner != nil {
			return inner, what
		}
	}
	return nil, ""
}

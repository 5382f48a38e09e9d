package lang

import (
	"iter"
	"slices"
)

// Values is every part of every value in a program.
func (p *Program) Values() iter.Seq[*Expr] {
	var all []*Expr
	for _, s := range p.Steps {
		all = append(append(all, s.values()...), s.Weight)
		for _, preference := range s.Prefer {
			all = append(all, preference.Value)
		}
	}
	for _, a := range p.Actions {
		all = append(append(append(all, a.If), a.Choices...), a.Text.Values...)
		for _, cost := range a.Costs {
			all = append(all, cost.Args...)
		}
	}
	for _, m := range p.Modifiers {
		all = append(append(all, m.If), m.Adds[:]...)
	}
	for _, e := range p.Endings {
		all = append(all, e.If)
	}
	return func(yield func(*Expr) bool) {
		for _, e := range all {
			if e.Find(func(part *Expr) bool { return !yield(part) }) != nil {
				return
			}
		}
	}
}

// Named is the rule that has a key, such as orders.attack, or nil.
func (p *Program) Named(name string) *Rule {
	return find(p.Rules, func(r *Rule) bool { return r.Name == name })
}

// Governs tells whether another step of the rule lies within this one, or may use the value that it names.
func (s *Step) Governs(other *Step) bool {
	for at := other; at != nil; at = at.parent {
		if at.parent == s || s.Act == Let && slices.Contains(s.after, at) {
			return true
		}
	}
	return false
}

// readsSecret tells whether a hidden counter has a say in a step's values or members.
func (s *Step) readsSecret() bool {
	return slices.ContainsFunc(s.Args, func(e *Expr) bool { return e.Secret }) || s.Weight != nil && s.Weight.Secret ||
		slices.ContainsFunc(s.Prefer, func(p Preference) bool { return p.Value.Secret })
}

// amongSecrets tells whether a step is carried out for members that a hidden counter has chosen.
func (s *Step) amongSecrets() bool {
	for at := s.parent; at != nil; at = at.parent {
		if at.Act != If && at.readsSecret() {
			return true
		}
	}
	return false
}

// Secret tells whether a step's roll or pick would give away a hidden counter: by reading it, or by settling it.
func (s *Step) Secret() bool {
	if s.Act == Pick && s.readsSecret() || s.amongSecrets() {
		return true
	}
	seen := map[*Rule]bool{}
	var settles func(*Step) bool
	settles = func(inner *Step) bool {
		if c := inner.Counter; c != nil && c.Hidden {
			return s.Act != Pick || len(c.Per) > 0 || inner.Args[0].Op != Const
		}
		for _, r := range inner.Rules {
			if !seen[r] {
				seen[r] = true
				if slices.ContainsFunc(r.Do, settles) {
					return true
				}
			}
		}
		return slices.ContainsFunc(inner.Do, settles) || slices.ContainsFunc(inner.Else, settles)
	}
	return settles(s) || s.Act == Let && slices.ContainsFunc(s.after, settles)
}

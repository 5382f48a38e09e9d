package lang

import (
	"slices"

	"invader/internal/board"
)

// block is some steps, ready to be carried out.
type block struct {
	do   func(*Machine) bool // tells whether it got through them
	work int                 // the most that they take, leaving out their loops' turns and their calls
}

// linkage is what Link works out about a step.
type linkage struct {
	inner, otherwise block // Do and Else
	block                  // the step itself
	parent           *Step
	after            []*Step // the steps that follow it in its list

	inOrder bool // it is an Each whose members go by their ids
	// Where such an Each does everything under an if that its member is in some set, these are the set and the steps.
	filter   reckoner
	filtered func(*Machine) bool
}

// Link numbers the steps, ties them together and readies them to run. A compiler calls it last.
func (p *Program) Link() {
	for _, r := range p.Rules {
		p.number(r, nil, r.Do)
	}
	for _, r := range p.Rules {
		r.link()
	}
	for _, e := range p.Endings {
		e.If.prepare()
	}
	for _, f := range p.Formulas {
		f.Value.prepare()
	}
	for _, mod := range p.Modifiers {
		for _, e := range append(mod.Adds[:], mod.Sides, mod.If) {
			e.prepare()
		}
	}
	for _, a := range p.Actions {
		a.Text.prepare()
		a.Hint.prepare()
		a.Refusal.prepare()
		a.If.prepare()
		if a.If != nil && a.Choices != nil {
			a.allowed = a.If.sifter(Value(len(a.Choices) - 1))
		}
		for _, e := range a.Choices {
			e.prepare()
		}
		for _, cost := range a.Costs {
			cost.link()
			if len(cost.Args) == 1 && cost.Args[0].Op == Const {
				a.flat = append(a.flat, cost)
			} else {
				a.varying = append(a.varying, cost)
			}
		}
	}
}

func (p *Program) number(r *Rule, parent *Step, steps []*Step) {
	for i, s := range steps {
		s.ID, s.Rule, s.parent, s.after = len(p.Steps), r, parent, steps[i+1:]
		p.Steps = append(p.Steps, s)
		p.number(r, s, s.Do)
		p.number(r, s, s.Else)
	}
}

func (r *Rule) link() {
	if !r.linked {
		r.linked = true
		r.block = blockOf(r.Do)
	}
}

func blockOf(steps []*Step) block {
	all := block{work: 1}
	for _, s := range steps {
		s.link()
		all.work = min(all.work+s.work, MaxWork+1)
	}
	switch len(steps) {
	case 1:
		all.do = steps[0].do
	case 2:
		first, second := steps[0].do, steps[1].do
		all.do = func(m *Machine) bool { return first(m) && second(m) }
	default:
		all.do = func(m *Machine) bool { return m.run(steps) }
	}
	return all
}

func (s *Step) link() {
	s.inner, s.otherwise = blockOf(s.Do), blockOf(s.Else)
	s.inOrder = s.Act == Each && s.Deck == nil && s.Args[0].Type&ListOf == 0 && !s.overFigures()
	if s.inOrder && len(s.Do) == 1 && s.Do[0].Act == If && s.Do[0].Else == nil {
		if set := s.Do[0].Args[0].wholesale(Value(s.Slot)); set != nil {
			s.filter, s.filtered = set.reckon, s.Do[0].inner.do
		}
	}
	s.work = stepWork
	if !s.loops() {
		s.work += max(s.inner.work, s.otherwise.work)
	}
	lucky := false
	for _, e := range s.values() {
		e.prepare()
		s.work += e.Size
		lucky = lucky || e.Find(func(e *Expr) bool { return e.Op == Dice || e.Op == Ask }) != nil
	}
	s.Weight.prepare()
	for _, p := range s.Prefer {
		p.Value.prepare()
	}
	s.do = s.doer()
	if lucky {
		s.do = withLuck(s.do)
	}
	if s.Fires {
		s.do = counted(s.do, s.Rule.Tally)
	}
}

// withLuck starts a step's rolls and answers afresh, or from those that it had when it stopped to ask.
func withLuck(do func(*Machine) bool) func(*Machine) bool {
	return func(m *Machine) bool {
		m.known, m.next, m.kept = m.kept, 0, 0
		return do(m)
	}
}

func counted(do func(*Machine) bool, tally int) func(*Machine) bool {
	return func(m *Machine) bool {
		if m.Fired != nil && m.kept == 0 {
			m.Fired[tally]++
		}
		return do(m)
	}
}

func (s *Step) doer() func(*Machine) bool {
	switch s.Act {
	case If:
		return s.tester()
	case Let:
		slot, value := s.Slot, s.Args[0].reckon
		return func(m *Machine) bool {
			m.step = s
			m.slots[slot] = value(m, 0)
			return m.status == Done || m.stop(s)
		}
	case Call:
		return s.telling(s.caller())
	case Pick:
		return s.picker()
	case Each:
		return s.looper()
	case Add, Put:
		return func(m *Machine) bool { return m.alter(s) }
	case Do:
		return s.verber()
	}
	return func(m *Machine) bool { return m.effect(s) }
}

// tester, like the other makers of hot closures, is not inlined, as then nothing in its closure would be.
//
//go:noinline
func (s *Step) tester() func(*Machine) bool {
	test, then, otherwise := s.Args[0].reckon, s.inner.do, s.otherwise.do
	if s.Else == nil {
		otherwise = nil
	}
	return func(m *Machine) bool {
		m.step = s
		holds := test(m, 0) != 0
		if m.status != Done {
			return m.stop(s)
		}
		if m.Listen != nil {
			m.tellTest(s, holds)
		}
		if holds {
			return then(m)
		}
		return otherwise == nil || otherwise(m)
	}
}

//go:noinline
func (s *Step) picker() func(*Machine) bool {
	t, from := s.Args[0].Type.Member(), s.Args[0].reckon
	if t == Figure || s.Prefer != nil || s.Weight != nil {
		return func(m *Machine) bool { return m.pickInStages(s, t) }
	}
	return func(m *Machine) bool {
		if m.Listen != nil {
			return m.pickInStages(s, t)
		}
		m.step = s
		candidates := Set(from(m, 0))
		switch {
		case m.status != Done:
			return m.stop(s)
		case candidates == 0:
			m.slots[s.Slot] = None
			return s.otherwise.do(m)
		}
		c := m.offer(s, t)
		c.Set = candidates
		chosen := m.Host.Pick(c)
		m.slots[s.Slot] = chosen
		return chosen == None || s.inner.do(m)
	}
}

//go:noinline
func (s *Step) looper() func(*Machine) bool {
	if !s.inOrder {
		return func(m *Machine) bool { return m.each(s) }
	}
	from := s.Args[0].reckon
	return func(m *Machine) bool {
		m.step = s
		m.slots[s.Slot+1] = from(m, 0)
		if m.status != Done {
			return m.stop(s)
		}
		return m.loopInOrder(s)
	}
}

//go:noinline
func (s *Step) verber() func(*Machine) bool {
	do, n := s.Verb.Do, len(s.Args)
	if do != nil && n == 2 && s.Args[0].isNamedMember() && s.Args[1].alwaysInPlay() { // as in pass
		self, named := s.Args[0].N, s.Args[1].reckon(nil, 0)
		return func(m *Machine) bool {
			m.step = s
			return m.slots[self] == None || !do(m.Host, s, m.slots[self], named, 0) || m.wait(s)
		}
	}
	if do == nil || n == 0 || slices.ContainsFunc(s.Args, func(e *Expr) bool { return !e.isNamedMember() }) {
		operands := operandsOf(s.Args)
		return func(m *Machine) bool { return m.verb(s, operands) }
	}
	first, middle, last := s.Args[0].N, s.Args[n/2].N, s.Args[n-1].N // most verbs take only self, it and the like
	return func(m *Machine) bool {
		m.step = s
		a, b, c := m.slots[first], m.slots[middle], m.slots[last]
		return a == None || b == None || c == None || !do(m.Host, s, a, b, c) || m.wait(s)
	}
}

func (s *Step) caller() func(*Machine) bool {
	r := s.Rules[0]
	r.link()
	if r.Task > 0 && s.Self >= 0 {
		return func(m *Machine) bool {
			m.step = s
			m.Host.Begin(r.Task-1, board.Side(m.slots[s.Self]))
			return m.call(s, r, None)
		}
	}
	spare := len(s.Scope) - len(s.Args)
	recurs := r.do == nil // as it is still being linked
	if recurs || !s.passesFirstSlots() || spare > 1 && !s.endsRule() {
		return func(m *Machine) bool { return m.call(s, r, None) }
	}
	// The callee can use this rule's slots, which is quicker than opening its own.
	own := len(s.Args)
	s.Rule.Slots, s.work = max(s.Rule.Slots, r.Slots, own+1), s.work+r.work
	if s.endsRule() {
		return r.do
	}
	do := r.do
	return func(m *Machine) bool {
		kept := m.slots[own]
		finished := do(m)
		m.slots[own] = kept
		return finished || m.unwind(s)
	}
}

func (s *Step) passesFirstSlots() bool {
	for i, arg := range s.Args {
		if arg.N != Value(i) {
			return false
		}
	}
	return true
}

func (s *Step) endsRule() bool {
	for at := s; at != nil; at = at.parent {
		if len(at.after) > 0 || at.loops() {
			return false
		}
	}
	return true
}

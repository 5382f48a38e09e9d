package lang

import "encoding/binary"

// bound is the most work that something can take, and the most of a Paused.
type bound struct{ work, bytes int }

const tooMuch = MaxWork + 1

// canFail tells whether any run might divide by zero or pass a limit.
func (p *Program) canFail() bool {
	known, work := map[*Rule]bound{}, 0
	for _, r := range p.Rules {
		b := p.ruleBound(r, known)
		if b.work > MaxWork || b.bytes > pausedBytes {
			return true
		}
	}
	for _, e := range p.Endings {
		work += p.valueBound(e.If)
	}
	for _, mod := range p.Modifiers {
		work += p.valueBound(mod.If) + p.valueBound(mod.Adds[:]...)
	}
	return work > MaxWork || len(p.Actions) > 0
}

func (p *Program) ruleBound(r *Rule, known map[*Rule]bound) bound {
	if _, ok := known[r]; !ok {
		known[r] = bound{work: tooMuch} // if it calls itself
		known[r] = p.stepsBound(r.Do, known)
	}
	return known[r]
}

func (p *Program) stepsBound(steps []*Step, known map[*Rule]bound) (all bound) {
	for _, s := range steps {
		do, otherwise := p.stepsBound(s.Do, known), p.stepsBound(s.Else, known)
		work, bytes := s.Work+p.valueBound(s.values()...), max(do.bytes, otherwise.bytes, s.frameBound())
		switch s.Act {
		case Each:
			do.work = (do.work + 1) * p.most(s.Args[0].Type)
		case Repeat:
			do.work = tooMuch
		case Pick:
			each := 1 + 2*p.valueBound(s.Weight)
			for _, prefer := range s.Prefer {
				each += p.valueBound(prefer.Value)
			}
			work += each * p.most(s.Args[0].Type)
		}
		for _, r := range s.Rules {
			called := p.ruleBound(r, known)
			do.work, bytes = max(do.work, called.work), max(bytes, called.bytes+s.frameBound())
		}
		all = bound{min(all.work+work+max(do.work, otherwise.work), tooMuch), max(all.bytes, bytes)}
	}
	return all
}

func (p *Program) most(t Type) int {
	if t&ListOf != 0 {
		return MaxMembers
	}
	return p.Size(t.Member())
}

func (s *Step) frameBound() int {
	bytes := 3
	for _, t := range s.Scope {
		if t.IsMember() {
			bytes += 3
		} else {
			bytes += binary.MaxVarintLen64
		}
	}
	return bytes
}

func (p *Program) valueBound(values ...*Expr) (work int) {
	for _, e := range values {
		if e == nil {
			continue
		}
		switch e.Op {
		case Over:
			if e.Args[1].Op != Const || e.Args[1].N == 0 {
				return tooMuch
			}
		case Where, Sum, Highest, Lowest:
			work += p.most(e.Args[0].Type) * (1 + p.valueBound(e.Args[1]))
			work += e.Args[0].Type.Pages()*e.Size + p.valueBound(e.Args[0])
			continue
		case Count:
			work += e.Args[0].Type.Pages() * e.Size
		case Distance:
			work += MaxMembers
		}
		work += 1 + p.valueBound(e.Args...)
	}
	return min(work, tooMuch)
}

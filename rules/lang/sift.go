package lang

// sifter is those of some candidates, of which there is at least one, for which a condition holds.
type sifter func(m *Machine, among Set, page int) Set

// sieve puts a condition to a set's members in a slot, each part of an `and` to those that are left.
//
//go:noinline
func (e *Expr) sieve(from reckoner, slot Value) reckoner {
	if e.Op == And {
		return e.Args[1].sieve(e.Args[0].sieve(from, slot), slot)
	}
	test := e.sifter(slot)
	return func(m *Machine, page int) Value {
		if among := Set(from(m, page)); among != 0 {
			return Value(test(m, among, page))
		}
		return 0
	}
}

// sifter finds the quickest way to put a condition to the candidates in a slot. Most can be put to all at once.
func (e *Expr) sifter(slot Value) sifter {
	isCandidate := func(e *Expr) bool { return e.Op == Slot && e.N == slot }
	fixed := func(e *Expr) bool { return e.Find(isCandidate) == nil }
	masked := func(e *Expr) bool {
		return e.Op == Get && e.Word.Having != nil && isCandidate(e.Args[0]) && e.Args[0].Type != Figure
	}
	inSet := func(e *Expr) bool { return e.Op == In && isCandidate(e.Args[0]) && fixed(e.Args[1]) }
	compares := e.Op == Equal || e.Op == Unequal
	switch {
	case fixed(e):
		return func(m *Machine, among Set, _ int) Set { return among * Set(m.eval(e)) }
	case inSet(e):
		members := e.Args[1].reckon
		return func(m *Machine, among Set, page int) Set { return among & Set(members(m, page)) }
	case e.Op == Not && inSet(e.Args[0]):
		members := e.Args[0].Args[1].reckon
		return func(m *Machine, among Set, page int) Set { return among &^ Set(members(m, page)) }
	case e.Op == Not || e.Op == And || e.Op == Or:
		return e.byParts(slot)
	case e.Op == Datum && isCandidate(e.Args[0]):
		return e.byTag()
	case masked(e):
		having := e.Word.Having
		return func(m *Machine, among Set, _ int) Set { return having(m.Host, among, 1) }
	case compares && masked(e.Args[0]) && fixed(e.Args[1]):
		return e.byValue(slot, e.Args[0].Word, e.Args[1])
	case compares && masked(e.Args[1]) && fixed(e.Args[0]):
		return e.byValue(slot, e.Args[1].Word, e.Args[0])
	}
	if quick := e.byCounter(slot); quick != nil {
		return quick
	}
	return func(m *Machine, among Set, page int) Set { return m.oneByOne(e, slot, among, page) }
}

func (e *Expr) byParts(slot Value) sifter {
	first := e.Args[0].sifter(slot)
	if e.Op == Not {
		return func(m *Machine, among Set, page int) Set { return among &^ first(m, among, page) }
	}
	second := e.Args[1].sifter(slot)
	if e.Op == And {
		return func(m *Machine, among Set, page int) Set {
			if kept := first(m, among, page); kept != 0 {
				return second(m, kept, page)
			}
			return 0
		}
	}
	return func(m *Machine, among Set, page int) Set {
		kept := first(m, among, page)
		if kept != among {
			kept |= second(m, among&^kept, page)
		}
		return kept
	}
}

// byValue is for a condition that a property is, or is not, some value.
//
//go:noinline
func (e *Expr) byValue(slot Value, property *Word, value *Expr) sifter {
	having, is, op, n := property.Having, e.Op == Equal, value.Op, value.N
	return func(m *Machine, among Set, page int) Set {
		v := n
		if op == Slot {
			v = m.slots[n]
		} else if op != Const {
			v = value.reckon(m, 0)
		}
		switch {
		case v == None:
			return m.oneByOne(e, slot, among, page)
		case is:
			return having(m.Host, among, v)
		default:
			return among &^ having(m.Host, among, v)
		}
	}
}

func (m *Machine) oneByOne(e *Expr, slot Value, among Set, page int) (kept Set) {
	if !m.spend(e.Size * among.Len()) {
		return 0
	}
	for rest := among; rest != 0; rest &= rest - 1 {
		m.slots[slot] = Value(page*64) + Value(rest.First())
		if m.eval(e) != 0 {
			kept.Add(rest.First())
		}
	}
	return kept
}

// wholesale is the set, if a condition is that the candidate is in one of the host's, and otherwise nil.
// Such a condition has no luck in it and cannot fail, so it may be put to candidates before their turn.
func (e *Expr) wholesale(slot Value) *Expr {
	if e.Op != In || e.Args[0].Op != Slot || e.Args[0].N != slot || e.Args[1].Op != Get {
		return nil
	}
	for _, arg := range e.Args[1].Args {
		if arg.Op != Slot || arg.N == slot {
			return nil
		}
	}
	return e.Args[1]
}

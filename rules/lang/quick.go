package lang

import "invader/internal/board"

// The reckoners and sifters here do what compute and oneByOne do, for the shapes of value that rules use most.

// counterReader reads a counter that has no owner, or one that is no side. For others it is nil.
func (e *Expr) counterReader() reckoner {
	cell, zero := Value(e.Counter.Cell), e.Type.zero()
	switch {
	case len(e.Args) == 0:
		return func(m *Machine, _ int) Value { return Value(m.Store[cell]) }
	case !e.Counter.inRow():
		return nil
	case e.Args[0].Op == Slot:
		slot := e.Args[0].N
		return func(m *Machine, _ int) Value {
			if owner := m.slots[slot]; owner != None {
				return Value(m.Store[cell+owner])
			}
			return zero
		}
	}
	whose := e.Args[0].reckon
	return func(m *Machine, _ int) Value {
		if owner := whose(m, 0); owner != None {
			return Value(m.Store[cell+owner])
		}
		return zero
	}
}

// inRow tells whether a counter has one owner, whose id is the place of its cell after the counter's first.
func (c *Counter) inRow() bool { return len(c.Per) == 1 && c.Per[0] != Side }

func (e *Expr) datumReader() reckoner {
	keyOf, data, first := e.Args[0].reckon, e.Data, e.N
	byMember, zero := e.Args[0].Type.IsMember(), e.Type.zero()
	return func(m *Machine, _ int) Value {
		key := keyOf(m, 0)
		if key == None && byMember {
			return zero
		}
		return data[min(max(key-first, 0), Value(len(data)-1))]
	}
}

// span is the numbers from low to high, or else all the others.
type span struct {
	low, high Value
	within    bool
}

// has makes one comparison do for two, as a number below low wraps round to a great one.
func (s span) has(v Value) bool { return (uint64(v-s.low) <= uint64(s.high-s.low)) == s.within }

// span is the values on the left for which a comparison with a constant holds. It is not ok for any other value.
func (e *Expr) span() (s span, ok bool) {
	if e.Op < Equal || e.Op > AtLeast || e.Args[1].Op != Const || e.Args[0].Type == Figure {
		return span{}, false
	}
	switch n := e.Args[1].N; e.Op {
	case Equal, Unequal:
		return span{n, n, e.Op == Equal}, true
	case AtMost, More:
		return span{-MaxNumber, n, e.Op == AtMost}, true
	default:
		return span{n, MaxNumber, e.Op == AtLeast}, true
	}
}

// arithmetic works out a sum or the like, or a comparison.
func (e *Expr) arithmetic() reckoner {
	op, left, right := e.Op, e.Args[0].reckon, e.Args[1].reckon
	if wanted, ok := e.span(); ok {
		return func(m *Machine, _ int) Value { return TruthOf(wanted.has(left(m, 0))) }
	}
	return func(m *Machine, _ int) Value {
		v, ok := Apply(op, left(m, 0), right(m, 0))
		if !ok {
			m.fail("this divides by zero", "test the number first, with if")
		}
		return v
	}
}

// byCounter is the sifter of a condition that compares the candidate's counter with a constant, and otherwise nil.
func (e *Expr) byCounter(slot Value) sifter {
	wanted, ok := e.span()
	if !ok {
		return nil
	}
	read := e.Args[0]
	if read.Op != Read || !read.Counter.inRow() || read.Args[0].Op != Slot || read.Args[0].N != slot {
		return nil
	}
	return func(m *Machine, among Set, _ int) (kept Set) {
		if !m.spend(e.Size * among.Len()) {
			return 0
		}
		cells := m.Store[read.Counter.Cell:]
		for rest := among; rest != 0; rest &= rest - 1 {
			kept |= board.OnlyIf(rest.First(), wanted.has(Value(cells[rest.First()])))
		}
		return kept
	}
}

// byTag is the sifter of a condition that is a datum of the candidate.
func (e *Expr) byTag() sifter {
	var tagged Set
	for member, holds := range e.Data {
		tagged.Put(uint8(member), holds != 0)
	}
	return func(_ *Machine, among Set, _ int) Set { return among & tagged }
}

package lang

import "invader/internal/board"

// left is the slots that hold what a loop has yet to do.
func (m *Machine) left(s *Step) []Value {
	if s.Act == Repeat {
		return m.slots[s.Slot:][:1]
	}
	return m.slots[s.Slot+1:][:s.Args[0].Type.Pages()]
}

// each fixes the members of an Each, and goes through them. For a list it keeps the positions, and then the list.
func (m *Machine) each(s *Step) bool {
	m.step = s
	switch from := s.Args[0]; {
	case from.Type&ListOf != 0:
		list := m.eval(from)
		m.slots[s.Slot+1], m.slots[s.Slot+2] = Value(board.FirstN[uint8](len(m.Lists[list]))), list
	case s.overFigures():
		m.fixFigures(s)
	default:
		m.slots[s.Slot+1] = m.eval(from)
	}
	if m.status != Done {
		return m.stop(s)
	}
	return m.loop(s)
}

// loop does what an Each or a Repeat has left.
func (m *Machine) loop(s *Step) bool {
	if s.inOrder {
		return m.loopInOrder(s)
	}
	left, member := m.left(s), &m.slots[s.Slot]
	for page := range left {
		for left[page] != 0 {
			switch {
			case s.overFigures():
				*member = takeFigure(m.slots[s.Slot+1:], page)
			case s.Act == Each:
				*member = m.take(s, &left[page])
			case left[0] < 0:
				return true
			default:
				left[0]--
			}
			m.work += s.inner.work
			if m.work > MaxWork {
				return m.overrun(s)
			}
			if !s.inner.do(m) {
				return false
			}
		}
	}
	return true
}

// loopInOrder goes through a set. If nobody is to hear of each test, it goes straight to the next member
// for which the Each's condition holds when its turn comes.
func (m *Machine) loopInOrder(s *Step) bool {
	slots, filter, body := m.slots[s.Slot:][:2], s.filter, s.inner.do
	member, left := &slots[0], &slots[1]
	if filter != nil && m.Listen == nil {
		body = s.filtered
	} else {
		filter = nil
	}
	for *left != 0 {
		passing := *left
		if filter != nil {
			passing &= filter(m, 0)
		}
		if passing == 0 {
			break
		}
		*member = Value(Set(passing).First())
		*left &^= passing ^ (passing - 1) // it, and those before it
		m.work += s.inner.work
		if m.work > MaxWork {
			return m.overrun(s)
		}
		if !body(m) {
			return false
		}
	}
	return true
}

// take is the next member of a list, or the next card from the bottom of a pile up.
func (m *Machine) take(s *Step, left *Value) Value {
	next := Set(*left).First()
	if s.Deck != nil {
		next = s.Deck.bottom(m.Store, Set(*left))
	}
	*left &^= 1 << next
	if s.Args[0].Type&ListOf == 0 {
		return Value(next)
	}
	if list := m.Lists[m.slots[s.Slot+2]]; int(next) < len(list) {
		return list[next]
	}
	return s.Args[0].Type.Member().zero()
}

package lang

import (
	"fmt"
	"slices"

	"invader/internal/board"
)

// A figure is 16 × its place + its position there, where areas come first and then paths. Positions shift as
// figures come and go, so the member of an each or a pick also carries the kind that it had when the set was fixed.
const (
	positionBits = 11
	positionMask = 1<<positionBits - 1
	kindBits     = 12
	kindsInSlot  = 5
	kindSlots    = 64
	mostFigures  = kindSlots * kindsInSlot
)

const (
	// FiguresInPlace is the room that each place has in a set.
	FiguresInPlace = board.MaxForce + 1
	// FigurePages is how many masks a set of figures takes.
	FigurePages = (board.MaxAreas + board.MaxPaths) * FiguresInPlace / 64
	// FigureSlots is what an each needs for the figures that it has left: their set, and then their kinds, last first.
	FigureSlots = FigurePages + kindSlots
)

// FigureOf gives a figure's place, its position there, and its kind if it carries one.
func FigureOf(v Value) (place, position int, kind board.Unit) {
	at := int(v & positionMask)
	return at / FiguresInPlace, at % FiguresInPlace, board.Unit(v >> positionBits)
}

func (m *Machine) withKind(figure Value) Value {
	return figure | Value(m.Host.Kind(figure))<<positionBits
}

func (s *Step) overFigures() bool { return s.Act == Each && s.Args[0].Type == Figure|SetOf }

func countFigures(left []Value) (n int) {
	for _, page := range left[:FigurePages] {
		n += Set(page).Len()
	}
	return n
}

var tooManyFigures = fmt.Sprintf("this goes through more than %d units", mostFigures)

// fixFigures notes the members of an each.
func (m *Machine) fixFigures(s *Step) {
	left := m.slots[s.Slot+1:][:FigureSlots]
	clear(left)
	for page := range FigurePages {
		left[page] = Value(m.set(s.Args[0], page))
	}
	n := countFigures(left)
	if n > mostFigures {
		m.fail(tooManyFigures, "narrow the set with where")
		return
	}
	for page := range FigurePages {
		for rest := Set(left[page]); rest != 0; rest &= rest - 1 {
			n--
			kind := m.Host.Kind(Value(page*64) + Value(rest.First()))
			left[FigurePages+n/kindsInSlot] |= Value(kind) << (n % kindsInSlot * kindBits)
		}
	}
}

// takeFigure is the next of those that an each has left, which is on the given page.
func takeFigure(left []Value, page int) Value {
	figure := Value(page*64) + Value(Set(left[page]).First())
	left[page] &= left[page] - 1
	n := countFigures(left)
	kind := left[FigurePages+n/kindsInSlot] >> (n % kindsInSlot * kindBits) & (1<<kindBits - 1)
	return figure | kind<<positionBits
}

// possibleFigure tells whether a member has a kind, and a place that is in play.
func (m *Machine) possibleFigure(v Value) bool {
	place, _, kind := FigureOf(v)
	of := Area
	if place >= board.MaxAreas {
		of, place = Path, place-board.MaxAreas
	}
	return v>>positionBits == Value(kind) && m.possible(of, Value(place)) && m.possible(Unit, Value(kind))
}

// possibleFigures tells the same of all that the loops around a step have left.
func (m *Machine) possibleFigures(s *Step, slots []Value) bool {
	for at := s.parent; at != nil; at = at.parent {
		if !at.overFigures() {
			continue
		}
		left := slices.Clone(slots[at.Slot+1:][:FigureSlots])
		if countFigures(left) > mostFigures {
			return false
		}
		for page := range FigurePages {
			for left[page] != 0 {
				if !m.possibleFigure(takeFigure(left, page)) {
					return false
				}
			}
		}
	}
	return true
}

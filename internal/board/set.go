package board

import (
	"iter"
	"math/bits"
)

// Set is a set of table ids, visited in board order.
type Set[T ~uint8] uint64

// The sets that rules speak of.
type (
	Areas     = Set[Area]
	Paths     = Set[Path]
	Planets   = Set[Planet]
	Buildings = Set[Building]
)

// Only is the set of one id.
func Only[T ~uint8](id T) Set[T] { return 1 << (id & 63) }

// OnlyIf is the set of one id if something is so, and otherwise empty.
func OnlyIf[T ~uint8](id T, so bool) (set Set[T]) {
	if so {
		set = 1
	}
	return set << (id & 63)
}

// FirstN is the set of ids below n.
func FirstN[T ~uint8](n int) Set[T] { return 1<<n - 1 }

// Has tells whether id is in the set.
func (s Set[T]) Has(id T) bool { return s&(1<<(id&63)) != 0 }

// Add puts id in the set.
func (s *Set[T]) Add(id T) { *s |= 1 << (id & 63) }

// Remove takes id out of the set.
func (s *Set[T]) Remove(id T) { *s &^= 1 << (id & 63) }

// Put adds or removes id.
func (s *Set[T]) Put(id T, in bool) { *s = *s&^Only(id) | OnlyIf(id, in) }

// Len counts the set.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// Several tells whether the set has more than one id.
func (s Set[T]) Several() bool { return s&(s-1) != 0 }

// First is the lowest id of a set that is not empty.
func (s Set[T]) First() T { return T(bits.TrailingZeros64(uint64(s))) }

// Pop takes the lowest id out of a set that is not empty. In a hot loop with a long body it is quicker than All.
func (s *Set[T]) Pop() T {
	first := s.First()
	*s &= *s - 1
	return first
}

// Last is the highest id of a set that is not empty.
func (s Set[T]) Last() T { return T(bits.Len64(uint64(s)) - 1) }

// All visits the ids, lowest first.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(T(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

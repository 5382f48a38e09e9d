package combat

import (
	"iter"

	"invader/internal/board"
)

// Member is a unit's place in its team.
type Member uint8

// Members is a set of them. It is narrower than a board.Set, as a fight holds forty and is copied often.
type Members uint16

func only(m Member) Members { return 1 << (m & 15) }

func onlyIf(m Member, so bool) Members { return Members(board.OnlyIf(m, so)) }

// Has tells whether a member is in the set.
func (s Members) Has(m Member) bool { return s&only(m) != 0 }

// Add puts a member in the set.
func (s *Members) Add(m Member) { *s |= only(m) }

// Remove takes a member out of the set.
func (s *Members) Remove(m Member) { *s &^= only(m) }

// Put adds or removes a member.
func (s *Members) Put(m Member, in bool) { *s = *s&^only(m) | onlyIf(m, in) }

// Len counts the set.
func (s Members) Len() int { return board.Set[Member](s).Len() }

// First is the foremost of a set that is not empty.
func (s Members) First() Member { return board.Set[Member](s).First() }

// All visits the members, the foremost first.
func (s Members) All() iter.Seq[Member] { return board.Set[Member](s).All() }

// Package belief is what an invader knows of the player. It is the only part of
// a commander that sees the real position; the planner gets a Picture.
//
// A belief is that the player is in an area, and it fades. A memory is an invader's beliefs and its journal.
// An observer keeps a memory up to date. A picture is the table as a memory has it.
package belief

import (
	"slices"

	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// How much an invader keeps in mind. Past these it forgets the oldest.
const (
	MaxBeliefs = 16
	MaxSilent  = 4
	MaxJournal = 8
)

// Confidences. A belief that is Likely is planned on, and one that is Sure raises the hunt.
const (
	Sure   = plan.One * 3 / 4
	Likely = plan.One * 2 / 5
	weak   = plan.One / 4
)

// Belief is that the player is, or was, in an area.
type Belief struct {
	Area    board.Area
	Source  event.Report // as the journal has it
	Card    int32        // when it was learned
	Present bool         // units, listed or not
	Base    bool
	Units   board.Force
}

// Post is an area's units that were wiped out with nobody left to tell.
type Post struct {
	Area  board.Area
	Units board.Force
}

// Line is one line of the journal.
type Line struct {
	Card  int32
	Cause event.Report
	Area  board.Area
}

// Memory is an invader's beliefs, as one flat value.
type Memory struct {
	beliefs [MaxBeliefs]Belief
	silent  [MaxSilent]Post
	journal [MaxJournal]Line
	held    [3]uint8 // how much of each is in use

	Remains  board.Areas   // where its posts fell, and nobody has looked yet
	Trail    board.Planets // where the player has been believed to be
	Explored board.Planets
	Losses   int // the price of what it knows it has lost on posts and operations
}

// Beliefs is what it believes, oldest first.
func (m *Memory) Beliefs() []Belief { return m.beliefs[:m.held[0]] }

// Silent is the posts that it does not yet know are lost.
func (m *Memory) Silent() []Post { return m.silent[:m.held[1]] }

// Journal is its last few reports, oldest first.
func (m *Memory) Journal() []Line { return m.journal[:m.held[2]] }

// push appends to a list that lies in a fixed array, dropping the oldest when that is full.
func push[T any](array []T, n *uint8, item T) {
	if int(*n) == len(array) {
		drop(array, n, 0)
	}
	array[*n] = item
	*n++
}

func drop[T any](array []T, n *uint8, i int) { *n = uint8(len(slices.Delete(array[:*n], i, i+1))) }

// Find is the belief about an area, if there is one.
func (m *Memory) Find(a board.Area) *Belief {
	for i := range m.Beliefs() {
		if m.beliefs[i].Area == a {
			return &m.beliefs[i]
		}
	}
	return nil
}

// Believe takes up a belief in place of any about the same area.
func (m *Memory) Believe(b Belief) {
	m.Forget(b.Area)
	push(m.beliefs[:], &m.held[0], b)
}

// Forget drops the belief about an area.
func (m *Memory) Forget(a board.Area) {
	if i := slices.IndexFunc(m.Beliefs(), func(b Belief) bool { return b.Area == a }); i >= 0 {
		drop(m.beliefs[:], &m.held[0], i)
	}
}

// Silence notes a post that has fallen unseen.
func (m *Memory) Silence(p Post) { push(m.silent[:], &m.held[1], p) }

// Write adds a line to the journal.
func (m *Memory) Write(l Line) { push(m.journal[:], &m.held[2], l) }

// FirstHand tells whether the player was really seen.
func (b *Belief) FirstHand() bool {
	return b.Source != event.MissedCheckIn && b.Source != event.FoundRemains
}

// Age is how many cards ago a belief was learned.
func (b *Belief) Age(hq *headquarters.Headquarters) int { return hq.Played - int(b.Card) }

// Confidence is how sure it is that the player's units are still there. It fades to nothing.
func (b *Belief) Confidence(hq *headquarters.Headquarters) int {
	first := plan.One
	switch {
	case !b.Present:
		return 0
	case b.Source == event.MissedCheckIn:
		first = (Sure + Likely) / 2
	case b.Source == event.FoundRemains:
		first = weak
	}
	return max(0, first-first*b.Age(hq)/hq.Terms.Memory)
}

// Alert is the level that the beliefs set (H3).
func (m *Memory) Alert(hq *headquarters.Headquarters) (alert headquarters.Alert) {
	for i := range m.Beliefs() {
		if m.beliefs[i].Confidence(hq) >= Sure {
			return headquarters.Hunting
		}
		alert = headquarters.Searching
	}
	return alert
}

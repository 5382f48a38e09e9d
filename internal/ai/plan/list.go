// Package plan is the ranked list and the saving budget that the commander and
// the simulated player both decide with.
//
// A proposal is something that could be done, with a score, a cost and its claims: what it uses up.
// An axis is one of the five priorities, and weights multiply each axis's scores.
package plan

import "invader/internal/board"

// Claims is what a proposal uses up, such as a force or an area's room. Each
// planner gives the bits its own meaning.
type Claims [3]uint64

// Overlap tells whether two proposals need the same thing.
func (c Claims) Overlap(o Claims) bool { return c[0]&o[0]|c[1]&o[1]|c[2]&o[2] != 0 }

// Verdict is what became of a proposal.
type Verdict uint8

// The verdicts.
const (
	Unjudged Verdict = iota
	Taken
	Conflict // a better one has taken what it needs
	Saving   // wanted, and charged to the budget, but not yet paid for
)

// Names spells each Verdict.
func (Verdict) Names() []string { return []string{"not reached", "taken", "conflict", "saving"} }

// Proposal is one thing that could be done.
type Proposal[T any] struct {
	What    T
	Score   int32
	Verdict Verdict
	Cost    board.Cost
	Claims  Claims
}

// List ranks proposals, and walks down them. It reuses its memory from plan to plan.
type List[T any] struct {
	items   []Proposal[T]
	judged  int
	claimed Claims
}

// Reset empties the list.
func (l *List[T]) Reset() {
	l.items = l.items[:0]
	l.judged, l.claimed = 0, Claims{}
}

// Add makes a proposal. One that scores nothing is not wanted, and is left out.
func (l *List[T]) Add(p Proposal[T]) {
	if p.Score > 0 {
		l.items = append(l.items, p)
	}
}

// Items is the proposals: those judged so far in rank order, and then the rest.
func (l *List[T]) Items() []Proposal[T] { return l.items }

// Next takes the best remaining proposal that conflicts with nothing taken and
// that the budget pays for; nil when none is left. It ranks only as far as it walks.
func (l *List[T]) Next(budget *Budget) *Proposal[T] {
	for l.judged < len(l.items) {
		p := &l.items[l.judged]
		best := p
		for i := l.judged + 1; i < len(l.items); i++ {
			if l.items[i].Score > best.Score {
				best = &l.items[i]
			}
		}
		*p, *best = *best, *p
		l.judged++
		switch {
		case l.claimed.Overlap(p.Claims):
			p.Verdict = Conflict
		case !budget.Charge(&p.Cost):
			p.Verdict = Saving
		default:
			p.Verdict = Taken
			l.claimed[0] |= p.Claims[0]
			l.claimed[1] |= p.Claims[1]
			l.claimed[2] |= p.Claims[2]
			return p
		}
	}
	return nil
}

package plan

import "invader/internal/board"

// Budget is the funds as a planner counts them while it walks down its list.
type Budget board.Cost

// Charge counts a cost against the budget, and tells whether it could be paid.
// It is charged either way: the debt keeps cheaper things further down from
// spending what is being saved.
func (b *Budget) Charge(cost *board.Cost) bool {
	paid := true
	for r, amount := range cost {
		b[r] -= amount
		paid = paid && (amount == 0 || b[r] >= 0)
	}
	return paid
}

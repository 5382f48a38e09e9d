package plan

import "invader/internal/board"

// Budget is the funds as a planner counts them while it walks down its list.
type Budget board.Cost

// Charge counts a cost against the budget, and tells whether it could be paid.
// It is charged either way: the debt keeps cheaper things further down from
// spending what is being saved.
func (b *Budget) Charge(cost *board.Cost) bool {
	funds := (*board.Cost)(b)
	paid := funds.Covers(cost) || b.coversBesideDebts(cost)
	funds.Pay(cost)
	return paid
}

// coversBesideDebts overlooks a debt in a resource that the cost does not ask for.
func (b *Budget) coversBesideDebts(cost *board.Cost) bool {
	for r := range cost {
		if cost[r] > max(0, b[r]) {
			return false
		}
	}
	return true
}

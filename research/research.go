// Package research holds the dice tables that decide which building a faction raises.
package research

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules/lang"
)

// Row says what one dice total does.
type Row struct {
	Rule   *lang.Rule
	Source board.Source
}

// Table has a row for each total, lowest first.
type Table struct {
	Dice dice.Dice
	Rows []Row
}

// Row is the row for a total.
func (t *Table) Row(total int) *Row { return &t.Rows[total-t.Dice.Min()] }

// Next is the named building or, if that is at its top, the next open one,
// wrapping round (R2). Some building must be open.
func Next(named board.Building, open board.Buildings) board.Building {
	if later := open &^ board.FirstN[board.Building](int(named)); later != 0 {
		return later.First()
	}
	return open.First()
}

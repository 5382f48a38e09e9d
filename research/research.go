// Package research holds the dice tables that decide which building a faction raises.
package research

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/board"
)

// Test is what a row's condition looks at.
type Test uint8

// The tests.
const (
	Always   Test = iota
	Unlocked      // the unit in Slot is available
	Level         // Building has reached N
	Round         // round N has come
)

// Condition chooses between a row's two buildings.
type Condition struct {
	Test     Test
	Slot     uint8
	Building board.Building
	N        int
}

// Row says what one dice total raises.
type Row struct {
	If         Condition
	Then, Else board.Building
	Source     board.Source
}

// Table has a row for each total, lowest first.
type Table struct {
	Dice dice.Dice
	Rows []Row
}

// Situation is what conditions can see.
type Situation struct {
	Levels   *factions.Levels
	Unlocked factions.Slots
	Round    int
}

// Holds tells whether the condition is met.
func (c Condition) Holds(s Situation) bool {
	switch c.Test {
	case Unlocked:
		return s.Unlocked.Has(c.Slot)
	case Level:
		return int(s.Levels[c.Building]) >= c.N
	case Round:
		return s.Round >= c.N
	}
	return true
}

// Row is the row for a total.
func (t *Table) Row(total int) *Row { return &t.Rows[total-t.Dice.Min()] }

// Names is the building that the row names now (R1).
func (r *Row) Names(s Situation) board.Building {
	if r.If.Holds(s) {
		return r.Then
	}
	return r.Else
}

// Next is the named building or, if that is at its top, the next open one,
// wrapping round (R2). Some building must be open.
func Next(named board.Building, open board.Buildings) board.Building {
	if later := open &^ board.FirstN[board.Building](int(named)); later != 0 {
		return later.First()
	}
	return open.First()
}

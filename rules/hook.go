package rules

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/combat"
)

// Moment is a point in the rules at which hooks act.
type Moment uint8

// The moments.
const (
	GameBegins  Moment = iota
	LineBegins         // a side is about to pick its first path (S3)
	CardGoesOn         // before a card's orders, and again after each battle; a hook may open one
	OrderBegins        // a side is about to carry out Turn's order
	OrdersEnd          // a card's orders are done
	PointsCount        // the score is about to decide something, or to be added to
	RoundBegins        // for each invader, before the player is told to plan
	RoundEnds          // after the scoring, unless the game is over
)

// Hook is an addition to the rules, with state of its own. A game without it pays nothing for it.
type Hook interface {
	At(Moment, board.Side)
	// Snapshot copies the hook's state.
	Snapshot() Snapshot
}

// Snapshot is a hook's state at one time. It is a flat value, so == compares it.
type Snapshot interface{ Restore(*Engine) }

// Referee is a hook with forces of its own, which stand in no area or line.
type Referee interface {
	// Settle carries out the outcome of a battle that one of them has fought.
	Settle(winner combat.Camp, retreat Retreat, reported bool)
	// Detached counts a side's figures that it keeps out of the box.
	Detached(board.Side) factions.Supply
	// Check checks its invariants.
	Check() error
	// Blind tells whether the open battle is an attack on a planet that the invader cannot see.
	Blind() bool
	// Orders lists the orders that the player could give against them.
	Orders() []Move
}

// HookOf finds an engine's hook of one type; nil if it has none.
func HookOf[T Hook](e *Engine) (found T) {
	for _, hook := range e.Hooks {
		if match, ok := hook.(T); ok {
			return match
		}
	}
	return found
}

func (e *Engine) reach(moment Moment, side board.Side) {
	for _, hook := range e.Hooks {
		hook.At(moment, side)
	}
}

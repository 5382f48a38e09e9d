package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// Deploy lists the player's units in an area, as an agent sits down. With none, it gives the area up.
type Deploy struct {
	Area  board.Area
	Units board.Force
}

// Apply implements Move.
func (m *Deploy) Apply(e *Engine) error {
	side := board.Player
	if m.Units.Len() == 0 {
		side = board.Nobody
	}
	if err := e.SetArea(m.Area, side, &m.Units); err != nil {
		return err
	}
	for _, u := range m.Units.Units() {
		e.tellRecruit(event.NoRule, u, m.Area)
	}
	return nil
}

// LastRound makes a round the last, for a game in which nobody draws event cards.
type LastRound struct{ Round int }

// Apply implements Move.
func (m LastRound) Apply(e *Engine) error {
	e.LastRound = m.Round
	return nil
}

func (t Table) legalDeployments() []Move {
	a := t.AllUnlisted().First()
	moves := []Move{&Deploy{Area: a}}
	for _, u := range t.Faction(board.Player).Units {
		if t.Admits(a, u) && t.Supply(board.Player, u) > 0 {
			moves = append(moves, &Deploy{a, board.ForceOf(u)})
		}
	}
	return moves
}

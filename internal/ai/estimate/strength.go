package estimate

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
)

// Strengths is the strength of each kind of unit.
type Strengths []int32

// NewStrengths rates every unit from its combat table. Squaring rewards the unit that both kills and lives.
func NewStrengths(t *combat.Tables) Strengths {
	s := make(Strengths, len(t.Profiles))
	ways, all := t.Dice.Ways()
	for u, profile := range t.Profiles {
		sum := 0
		for i, row := range profile.Front {
			sum += ways[i] * int(row.Attack+row.Health)
		}
		tenths := [...]int{0: 15, board.Ground: 9, board.Flying: 5, board.AnyLayer: 10}[profile.Hits]
		s[u] = int32(max(1, sum*sum/all/all*tenths/10))
	}
	return s
}

// Of adds up some units' strength.
func (s Strengths) Of(units *board.Force) (sum int32) {
	for _, u := range units.Units() {
		sum += s[u]
	}
	return sum
}

// In is the strength of the units in an area, listed or guessed.
func (s Strengths) In(t rules.Table, a board.Area) int32 {
	units := Defenders(t, a)
	return s.Of(&units)
}

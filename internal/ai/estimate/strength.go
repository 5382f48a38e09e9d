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
	units := s.Guess(t, a)
	return s.Of(&units)
}

// Odds is the chance, per cent, that an invader's units take one of the player's areas, from the
// two sides' strengths alone. Only clearing the area counts, so the defenders count half as much again.
func (s Strengths) Odds(t rules.Table, units []board.Unit, a board.Area) int {
	if t.Occupant(a) != board.Player {
		return 100
	}
	var attack int64
	var hits board.Layer
	room := t.Limit(a) + t.Overrun
	for _, u := range units {
		if room > 0 && t.Admits(a, u) {
			attack += int64(s[u])
			hits |= t.Combat.Profiles[u].Hits
			room--
		}
	}
	for _, u := range t.Garrison(a).Units() {
		if hits&t.Units[u].Moves == 0 && !t.Combat.Has(u, combat.Assist) {
			return 0 // a defender that cannot be hit keeps the area
		}
	}
	defence := int64(s.In(t, a)) * 3 / 2
	return min(99, int(100*attack*attack/max(1, attack*attack+defence*defence)))
}

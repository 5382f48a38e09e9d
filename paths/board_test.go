package paths

import (
	"testing"

	"invader/dice"
	"invader/internal/board"
)

func TestListedFollowsEveryChangeToAnArea(t *testing.T) {
	const firstUnit, units, areas = 60, 8, 4 // the ids run past a multiple of kinds
	var b Board
	luck := dice.Stream(1)
	for step := range 5000 {
		a, u := board.Area(luck.Intn(areas)), board.Unit(firstUnit+luck.Intn(units))
		side, force := board.Player+board.Side(luck.Intn(2)), board.ForceOf(u, u)
		switch luck.Intn(5) {
		case 0:
			b.Occupy(a, side, &force)
		case 1:
			b.Occupy(a, side, b.Garrison(a))
		case 2:
			b.Vacate(a)
		case 3:
			b.Leave(a, u)
		default:
			if b.Garrison(a).Len() == 0 || b.Occupant(a) == side {
				b.Enter(a, side, u)
			}
		}
		for kind := board.Unit(firstUnit); kind < firstUnit+units; kind++ {
			want := 0
			for held := range b.Garrisons(board.Player).All() {
				want += b.Garrison(held).Count(kind)
			}
			if got := b.Listed(kind); got != want {
				t.Fatalf("step %d: %d of unit %d are listed, and %d stand on the board", step, got, kind, want)
			}
		}
	}
}

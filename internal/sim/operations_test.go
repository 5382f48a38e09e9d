package sim

import (
	"fmt"
	"testing"

	"invader/internal/game"
)

func TestEachPartOfHeadquartersMovesTheWins(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of games to tell a few points")
	}
	wins := func(skill game.Skill, overlay string) float64 {
		recipe := withText(t, "[overlay]\nneeds = \"headquarters\"\n"+overlay)
		recipe.With = append([]string{"headquarters"}, recipe.With...)
		b := batchOf(t, recipe, skill, 3000)
		b.Seed = balanceSeed
		return 100 * run(t, b).WinRate.Value
	}
	usual := wins(game.Steady, "")
	if heedless := wins(game.Heedless, ""); usual-heedless < 5 {
		t.Errorf("steady wins %.1f%%, and %.1f%% if it ignores operations", usual, heedless)
	}
	for _, op := range []string{"scout", "hunt", "battery", "convoy"} {
		if off := wins(game.Steady, fmt.Sprintf("[headquarters.missions.%s]\non = false", op)); off-usual < 1.5 {
			t.Errorf("steady wins %.1f%%, and %.1f%% with no %s", usual, off, op)
		}
	}
}

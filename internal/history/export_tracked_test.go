package history_test

import (
	"slices"
	"strings"
	"testing"

	"invader/internal/script"
)

func TestExportSpellsOutAutoplayInTheTrackedSeat(t *testing.T) {
	for _, opening := range []string{"player=zerg with=headquarters", "player=bee pack=garden"} {
		var played, again script.Session
		for _, line := range []string{"new seed=4 seat=tracked " + opening, "autoplay 3 skill=random", "autoplay"} {
			if _, err := played.Exec(line); err != nil {
				t.Fatalf("%s: %v", line, err)
			}
		}
		lines, err := played.History.Export()
		if err != nil {
			t.Fatal(err)
		}
		has := func(start string) bool {
			return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, start) })
		}
		if has("autoplay") || has("# The") || !has("build ") || !has("move ") {
			t.Errorf("it exports\n%s", strings.Join(lines, "\n"))
		}
		for _, line := range lines {
			if _, err := again.Exec(line); err != nil {
				t.Fatalf("%s: %v", line, err)
			}
		}
		if !again.History.Game.Over() {
			t.Errorf("the export of `%s` stops before the end", opening)
		}
	}
}

package commander_test

import (
	"strings"
	"testing"

	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/internal/tomlfile"
	"invader/packs"
)

func TestTheExampleConcernPlays(t *testing.T) {
	r, err := packs.Load(game.Recipe{Commanders: []string{"rusher"}})
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(r)
	raised := func() string {
		for _, line := range []string{"new player=zerg seed=1", "card terran:research"} {
			c, err := notation.ParseText(g, line)
			if err == nil {
				err = g.Apply(c)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		return strings.Join(notation.Show(g), "\n")
	}
	const want = "set building terran starport 1"
	if strings.Contains(raised(), want) {
		t.Fatal("the preset raises the last building without the concern")
	}
	staff.RosterOf(r).ByFaction[0].AddFavourite(tomlfile.Merge[commander.Favourite](&tomlfile.Checker{}))
	if got := raised(); !strings.Contains(got, want) {
		t.Errorf("want %q in\n%s", want, got)
	}
}

package main

import (
	"testing"

	"github.com/adrg/xdg"

	"invader/internal/game"
	"invader/packs"
)

func TestTheLargePackIsTenfold(t *testing.T) {
	dir := t.TempDir()
	if err := writeTenfold(dir); err != nil {
		t.Fatal(err)
	}
	size := func(pack string, times int) [4]int {
		r, err := packs.Load(game.Recipe{Pack: pack})
		if err != nil {
			t.Fatal(err)
		}
		return [...]int{
			times * len(r.Factions), times * (len(r.Units) - 1), times * len(r.Tiles), times * len(r.Deck.Cards),
		}
	}
	if got, want := size(dir, 1), size(packs.Default, 10); got != want {
		t.Errorf("it has %v factions, units, planets and cards; want %v", got, want)
	}
}

// The tours know the screens by their keys and words, so a change to those must not leave them behind.
func TestEveryTourReachesItsScreens(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", "") // so that they are put back
	t.Setenv("XDG_CONFIG_HOME", "")
	users, err := newUsers(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range users {
		if err := new(timings).run(u); err != nil {
			t.Fatal(err)
		}
	}
}

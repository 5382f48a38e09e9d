package history

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"invader/internal/notation"
	"invader/internal/save"
	"invader/packs"
)

func TestKeepAcceptsOnlyTheSameGame(t *testing.T) {
	for name, c := range map[string]struct {
		script  []string
		refusal string
	}{
		"the same":      {[]string{opening, "draw", "set points 1"}, ""},
		"further on":    {[]string{opening, "draw", "set points 1", "set points 2"}, ""},
		"earlier":       {[]string{opening, "draw"}, "at a later point"},
		"another move":  {[]string{opening, "draw", "set points 2"}, "a different game"},
		"another seed":  {[]string{strings.Replace(opening, "seed=7", "seed=8", 1), "draw"}, "a different game"},
		"another rules": {[]string{opening + " with=one-colour", "draw", "set points 1"}, "a different game"},
	} {
		t.Run(name, func(t *testing.T) {
			first := start(t, opening, "draw", "set points 1")
			path := kept(t, first)
			check(t, first.Close())
			before, second := contents(t, path), start(t, c.script[0], c.script[1:]...)
			err := second.Keep(path)
			if c.refusal == "" {
				check(t, err)
				standsAt(t, restart(t, second), second.Game.State())
				return
			}
			if refused(t, err, c.refusal); contents(t, path) != before {
				t.Error("the save changed")
			}
			open(t, path)
		})
	}
}

func TestKeepLeavesOtherFilesAlone(t *testing.T) {
	dir, h := t.TempDir(), start(t, opening)
	path := filepath.Join(dir, "notes.txt")
	check(t, os.WriteFile(path, []byte("buy dice\n"), 0o600))
	if refused(t, h.Keep(path), "not an invader save"); contents(t, path) != "buy dice\n" {
		t.Error("the file changed")
	}
	refused(t, h.Keep(dir), "is not a file")
	refused(t, h.Keep(filepath.Join(dir, "missing", "game.save")), "make its folder")
}

func TestASecondCopyIsKeptOut(t *testing.T) {
	h := start(t, opening, "draw")
	path := kept(t, h)
	_, err := Open(path)
	refused(t, err, "open in another copy")
	refused(t, start(t, opening, "draw").Keep(path), "open in another copy")
	standsAt(t, must(Read(path))(t), h.Game.State())
	standsAt(t, restart(t, h), h.Game.State())
}

func TestAStepThatCannotBeSavedIsNotTaken(t *testing.T) {
	h := start(t, opening, "draw")
	path, state := kept(t, h), h.Game.State()
	// With a file where its folder was, the save can be written nowhere.
	folder := filepath.Dir(path)
	if os.RemoveAll(folder) != nil {
		t.Skip("this system keeps an open file from being deleted")
	}
	check(t, os.WriteFile(folder, nil, 0o600))
	_, err := h.Do(must(notation.ParseText(h.Game, "set points 3"))(t))
	refused(t, err, "cannot be written")
	_, err = h.Undo()
	refused(t, err, "cannot be written")
	_, err = h.Slip(typed("set points 3"))
	refused(t, err, "cannot be written")
	standsAt(t, h, state)
	check(t, os.Remove(folder))
	check(t, os.Mkdir(folder, 0o700))
	do(t, h, "set points 4")
	standsAt(t, must(Read(path))(t), h.Game.State())
}

func TestASaveDeletedWhileOpenComesBack(t *testing.T) {
	h := start(t, opening, "draw")
	path := kept(t, h)
	if os.Remove(path) != nil {
		t.Skip("this system keeps an open file from being deleted")
	}
	do(t, h, "set points 4")
	standsAt(t, must(Read(path))(t), h.Game.State())

	check(t, os.Remove(path))
	check(t, os.WriteFile(path, []byte("something else"), 0o600))
	_, err := h.Undo()
	if refused(t, err, "has been replaced"); contents(t, path) != "something else" {
		t.Error("the other file changed")
	}
}

func TestASaveKeepsItsOwnRules(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my pack")
	pack := must(packs.Find(packs.Default))(t)
	check(t, os.CopyFS(dir, pack.FS))
	first := opening + ` pack="` + dir + `"`
	h, steady := start(t, first), start(t, first)
	kept(t, h)

	main := filepath.Join(dir, "pack.toml")
	check(t, os.WriteFile(main, []byte(strings.Replace(contents(t, main), "target = 15", "target = 2", 1)), 0o600))
	if edited := start(t, first); edited.Game.Rules.Target != 2 {
		t.Fatal("the edit does not reach a new game")
	}
	if h = restart(t, h); h.Game.Rules.Target != 15 {
		t.Errorf("the saved game's target became %d", h.Game.Rules.Target)
	}
	check(t, os.RemoveAll(dir))
	h = restart(t, h)
	playOn(t, h, 10)
	standsAt(t, h, playOn(t, steady, 10)[10])
}

func TestSeveralGamesAreKeptByName(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	one, two := start(t, opening), start(t, opening, "draw")
	check(t, one.KeepNew())
	check(t, two.KeepNew())
	saves := save.List()
	if len(saves) != 2 || one.Path() == two.Path() {
		t.Fatalf("the saves are %v", saves)
	}
	if got := save.Locate(strings.ToUpper(saves[0].Name)); got != saves[0].Path {
		t.Errorf("the name finds %s, want %s", got, saves[0].Path)
	}
}

// The manual gives these numbers.
func TestASaveHoldsSoManySteps(t *testing.T) {
	for options, want := range map[string]int{"": 70_000, " commander=turtle": 40_000, " with=headquarters": 30_000} {
		steps, size := 0, 0
		for seed := range 3 {
			h := start(t, fmt.Sprint("new player=zerg rounds=12 seed=", seed, options))
			for !h.Game.Over() {
				playOn(t, h, 1)
			}
			steps, size = steps+h.steps, size+len(stepsText(t, h))
		}
		got := save.MaxSize / (size / steps)
		if t.Logf("new%s: %d steps", options, got); got < want*9/10 || got > want*3/2 {
			t.Errorf("new%s: a save holds %d steps, want some %d", options, got, want)
		}
	}
}

package history

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// overwrite writes in place, as cp does, and sets the file's time on by so much.
func overwrite(t *testing.T, path, text string, later time.Duration) {
	was := must(os.Stat(path))(t).ModTime()
	check(t, os.WriteFile(path, []byte(text), 0o600))
	check(t, os.Chtimes(path, time.Time{}, was.Add(later)))
}

func TestASaveOverwrittenInPlaceLosesNeitherGame(t *testing.T) {
	saveOf := func(lines ...string) string { return string(must(start(t, opening, lines...).Text())(t)) }
	own := saveOf("draw", "set points 2")
	for name, c := range map[string]struct {
		text  string
		later time.Duration
	}{
		"a shorter game":         {saveOf("set points 7"), time.Second},
		"this game further on":   {saveOf("draw", "set points 2", "draw"), time.Second},
		"the same size and time": {saveOf("draw", "set points 3"), 0},
		"one early letter":       {strings.Replace(own, "zerg", "berg", 1), time.Second},
		"a line added":           {own + "buy dice\n", time.Second},
		"no save":                {"buy dice\n", time.Second},
	} {
		for _, then := range []string{"step", "quit"} {
			t.Run(name+", then "+then, func(t *testing.T) {
				h := start(t, opening, "draw", "set points 2")
				path, state := kept(t, h), h.Game.State()
				overwrite(t, path, c.text, c.later)
				const told = "has been replaced by another file, so this game is kept as game-2.save"
				if then == "quit" {
					refused(t, h.Close(), told)
				} else {
					for range 2 {
						_, err := h.Undo()
						refused(t, err, told)
					}
				}
				files := must(os.ReadDir(filepath.Dir(path)))(t)
				if contents(t, path) != c.text || len(files) != 2 {
					t.Fatalf("the other file changed, or the files are %v", files)
				}
				standsAt(t, must(Read(filepath.Join(filepath.Dir(path), "game-2.save")))(t), state)
				if then == "step" {
					check(t, os.Rename(path, path+".other"))
					do(t, h, "set points 5")
					holds(t, must(Read(path))(t), "points 5")
				}
			})
		}
	}
}

func TestASaveOverwrittenWithPartOfItselfIsMadeWhole(t *testing.T) {
	for name, change := range map[string]func(string) string{
		"touched":   func(text string) string { return text },
		"emptied":   func(string) string { return "" },
		"cut short": func(text string) string { return text[:len(text)-100] },
		"resaved":   func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		t.Run(name, func(t *testing.T) {
			h := start(t, opening, "draw", "set points 2")
			path := kept(t, h)
			overwrite(t, path, change(contents(t, path)), time.Second)
			do(t, h, "set round 2")
			files := must(os.ReadDir(filepath.Dir(path)))(t)
			if contents(t, path) != string(must(h.Text())(t)) || len(files) != 1 {
				t.Errorf("the save is not whole, or the files are %v", files)
			}
			_, err := Open(path)
			refused(t, err, "open in another copy")
		})
	}
}

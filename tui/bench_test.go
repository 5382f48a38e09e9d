package tui

import (
	"fmt"
	"testing"

	tea "charm.land/bubbletea/v2"

	"invader/internal/history"
)

// longGame is the path of a save with so many steps.
func longGame(b *testing.B, steps int) string {
	freshUser(b)
	lines := []string{opening, "set shield yes", "set points 20"}
	for len(lines) < steps {
		lines = append(lines, "card terran:build zerg:build", "set line path-1 empty")
	}
	h := saved(b, lines[:steps]...)
	defer h.Close()
	return h.Path()
}

func opened(b *testing.B, path string, w, h int) *app {
	game, err := history.Open(path)
	if err != nil {
		b.Fatal(err)
	}
	a := newApp(game, nil)
	deliver(a, tea.WindowSizeMsg{Width: w, Height: h})
	a.View()
	return a
}

func BenchmarkFirstFrame(b *testing.B) {
	for _, steps := range []int{3, 3000} {
		b.Run(fmt.Sprint("step-", steps), func(b *testing.B) {
			path := longGame(b, steps)
			for b.Loop() {
				if err := opened(b, path, minWidth, minHeight).talk.Session.Close(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkKey times one key with its save and its frame. The keys take turns: a card and its undo,
// or the log and back.
func BenchmarkKey(b *testing.B) {
	for _, c := range []struct {
		name        string
		keys        [2]string
		steps, w, h int
	}{
		{"card", [2]string{"enter", "u"}, 3, 80, 24}, {"card", [2]string{"enter", "u"}, 3000, 80, 24},
		{"card", [2]string{"enter", "u"}, 3000, 160, 48}, {"log", [2]string{"l", "esc"}, 3000, 80, 24},
	} {
		b.Run(fmt.Sprintf("%s/step-%d/%dx%d", c.name, c.steps, c.w, c.h), func(b *testing.B) {
			a := opened(b, longGame(b, c.steps), c.w, c.h)
			defer a.talk.Session.Close()
			if _, err := a.talk.Session.Exec("set cards 0"); err != nil {
				b.Fatal(err)
			}
			a.answered(nil)
			for i := 0; b.Loop(); i++ {
				a.talk.List.Seen = len(a.talk.List.Entries)
				deliver(a, keyPress(c.keys[i%2]))
				a.View()
			}
		})
	}
}

// BenchmarkOddsKey times a key that changes the odds of a full attack.
func BenchmarkOddsKey(b *testing.B) {
	d := playing(b, opening, "set area chau-sara.1 terran marine ghost siege-tank battlecruiser")
	d.press("a a 1 1 2 2 3 4")
	for i := 0; b.Loop(); i++ {
		deliver(d.app, keyPress([]string{"left", "right"}[i%2]))
		d.View()
	}
}

package tui

import (
	"os"
	"slices"

	tea "charm.land/bubbletea/v2"

	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/script"
)

var logo = []string{
	"▀█▀ █▄ █ █ █ ▄▀▄ █▀▄ █▀▀ █▀▄",
	" █  █ ▀█ █ █ █▀█ █ █ █▀  █▀▄",
	"▀▀▀ ▀  ▀  ▀  ▀ ▀ ▀▀  ▀▀▀ ▀ ▀",
}

// home is the first screen: the saved games, or with none the set-up.
func (a *app) home() {
	if len(history.List()) > 0 || !a.setUp() {
		a.show(a.games())
	}
}

// titled is the stage for the screens before a game.
func (a *app) titled(w, h int, panel func(w, h int) []string) []string {
	inner := min(w-8, 72)
	lines := block(nil, 0, 1+(h-minHeight+1)/4)
	for i, line := range logo {
		lines = append(lines, a.look.key.Render(line)+"  "+a.look.dim.Render([]string{"", "You play the board. It plays the rest.", ""}[i]))
	}
	lines = append(lines, "")
	return indent(repeat(" ", (w-inner)/2), append(lines, panel(inner, h-len(lines))...))
}

// games lists the saves, the last played first. A new game comes before that one if it is over.
func (a *app) games() *menu {
	saves := history.List()
	items := make([]item, len(saves))
	describe := func(i int, standing string, over bool) {
		items[i] = item{
			label: either(over, "Finished: ", "Continue ") + names.Printable(saves[i].Name),
			value: a.look.dim.Render(saves[i].Played.Format("2 Jan 2006, 15:04")),
			about: standing,
			do:    func() { a.open(saves[i].Path) },
		}
	}
	fresh := 0
	for i := range saves {
		describe(i, "", false)
	}
	if len(saves) > 0 {
		standing, over := script.Standing(saves[0].Path)
		describe(0, standing, over)
		fresh = either(over, 0, 1)
	}
	// The others are read one by one behind the screen, as there may be hundreds.
	var read func(i int)
	read = func(i int) {
		if i < len(saves) {
			a.later(func() tea.Msg {
				standing, over := script.Standing(saves[i].Path)
				return resume(func() { describe(i, standing, over); read(i + 1) })
			})
		}
	}
	read(1)
	setUp := item{label: "Set up a new game", do: func() { a.setUp() }}
	return &menu{app: a, stage: a.titled, title: "Your games", items: func() []item {
		return slices.Insert(slices.Clone(items), fresh, setUp)
	}}
}

func (a *app) open(path string) {
	if h := a.session.History; h == nil || !sameFile(h.Path(), path) {
		opened, err := history.Open(path)
		if a.failed(err) {
			return
		}
		a.failed(a.session.Close())
		a.session.History = opened
	}
	a.resumeGame()
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // a missing file is the same as no other
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

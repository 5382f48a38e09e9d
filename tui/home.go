package tui

import (
	"os"
	"slices"

	"invader/internal/history"
	"invader/internal/names"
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

// games lists the saves, the last played first.
func (a *app) games() *menu {
	var items []item
	for _, save := range history.List() {
		items = append(items, item{label: "Continue " + names.Printable(save.Name), value: a.look.dim.Render(save.Played.Format("2 Jan 2006, 15:04")), do: func() { a.open(save.Path) }})
	}
	items = slices.Insert(items, min(1, len(items)), item{label: "Set up a new game", do: func() { a.setUp() }})
	return &menu{app: a, stage: a.titled, title: "Your games", items: fixed(items)}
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

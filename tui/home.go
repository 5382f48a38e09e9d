package tui

import (
	"os"
	"slices"
	"sync"

	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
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
	var standings []func() string
	for _, save := range history.List() {
		standings = append(standings, sync.OnceValue(func() string { return standing(save.Path) }))
		items = append(items, item{label: "Continue " + names.Printable(save.Name), value: a.look.dim.Render(save.Played.Format("2 Jan 2006, 15:04")), do: func() { a.open(save.Path) }})
	}
	fresh := min(1, len(items))
	items = slices.Insert(items, fresh, item{label: "Set up a new game", do: func() { a.setUp() }})
	standings = slices.Insert(standings, fresh, fixed(""))
	m := &menu{app: a, stage: a.titled, title: "Your games"}
	m.items = func() []item {
		items[m.at].about = standings[m.at]() // a save is read only when the cursor is on it
		return items
	}
	return m
}

// standing says how far a saved game has come.
func standing(path string) string {
	h, err := history.Read(path)
	if err != nil {
		return "" // opening it says what is wrong
	}
	return narrate.Voice{Table: h.Game.Table()}.Standing()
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

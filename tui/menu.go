package tui

import (
	"cmp"
	"slices"
)

// stage sets a panel in the window: beside the board, under a battle, or alone.
type stage func(w, h int, panel func(w, h int) []string) []string

// item is one line of a menu.
type item struct {
	label, value string
	about        string       // shown while the cursor is on it
	mark         string       // its own key, in place of a number
	do           func()       // chooses it
	adjust       func(by int) // changes its value
}

func (i item) press() {
	if i.do != nil {
		i.do()
	} else {
		i.adjust(1)
	}
}

// menu is a list to choose from or, with a way to confirm it, a form to fill in.
type menu struct {
	*app
	stage stage
	title string
	intro func() string
	items func() []item
	at    int

	confirm func()
	verb    string // what confirming does
	more    []binding
}

func fixed[T any](value T) func() T { return func() T { return value } }

func (m *menu) marks(items []item) []string {
	marks := make([]string, len(items))
	for i, it := range items {
		marks[i] = cmp.Or(it.mark, mark(digitMarks+letterMarks, i))
	}
	return marks
}

func (m *menu) keys() []binding {
	items := m.items()
	var keys []binding
	if m.confirm != nil {
		keys = append(keys, keyEnter.does(m.verb, m.confirm))
	}
	if len(items) > 0 {
		m.at = clamp(m.at, 0, len(items)-1)
		here := items[m.at]
		keys = slices.Concat(keys,
			when(m.confirm == nil, keyEnter.does("choose", here.press)),
			when(m.confirm != nil, keySpace.does("change this one", here.press).quietly()),
			when(here.adjust != nil, keyLeftRight.steps("adjust", here.adjust)),
			m.more,
			marked(m.marks(items), either(m.confirm == nil, "shortcut", "change"), func(i int) { m.at = i; items[i].press() }),
			when(len(items) > 1, keyUpDown.steps("move", func(by int) { m.at = around(m.at, by, len(items)) })))
	}
	if m.stack[0] == screen(m) {
		return append(keys, keyBack.does("quit", m.quit))
	}
	return append(keys, m.back())
}

func (m *menu) view(w, h int) []string { return m.stage(w, h, m.panel) }

func (m *menu) panel(w, h int) []string {
	l, items := m.look, m.items()
	head := []string{l.rule(m.title, w)}
	if m.intro != nil {
		head = append(head, wrap(m.intro(), w)...)
	}
	var rows, about []string
	focus, aboutRoom := 0, 0
	for i, key := range m.marks(items) {
		it, here := items[i], i == min(m.at, len(items)-1)
		text := paragraphs(w, it.about)
		if aboutRoom = max(aboutRoom, len(text)); here {
			focus, about = len(rows), text
		}
		lead := l.cursor(here) + l.key.Render(fit(key, 1)) + " "
		label := hang(lead, either(here, l.bold, l.plain).Render(it.label), w-min(width(it.value)+1, w/2))
		label[0] = spread(label[0], it.value, w)
		rows = append(rows, label...)
	}
	if aboutRoom = min(aboutRoom, h/3); len(head)+len(rows)+aboutRoom+2 <= h {
		head = append(head, "")
	}
	lines := append(head, l.window(rows, focus, h-len(head)-either(aboutRoom > 0, aboutRoom+1, 0))...)
	lines = append(lines, "")
	for _, line := range about {
		lines = append(lines, l.dim.Render(line))
	}
	return lines
}

// alone is the stage for a panel that has the window to itself.
func (a *app) alone(banner string) stage {
	return func(w, h int, panel func(w, h int) []string) []string {
		inner := min(w-4, 110)
		return append([]string{a.look.banner(banner, "", w)}, indent(repeat(" ", (w-inner)/2), panel(inner, h-1))...)
	}
}

// tick is a toggle's value.
func (l *look) tick(on bool) string {
	return either(on, l.good.Render(signDone+" yes"), l.dim.Render("no"))
}

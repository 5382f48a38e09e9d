package tui

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/dialogue"
)

// menu is a list to choose from or, with a way to accept it, a form to fill in.
type menu struct {
	*app
	ask dialogue.Prompt
}

// listMarks leaves out the keys that ask for a hint and undo, which must never choose something by mistake.
var listMarks = digitMarks + strings.NewReplacer("h", "", "u", "").Replace(letterMarks)

// marksOf is each option's key.
func marksOf(p dialogue.Prompt) (marks []string) {
	for i, o := range p.Options {
		if p.Kind == dialogue.Place {
			marks = append(marks, markOf(o.Place))
		} else {
			marks = append(marks, cmp.Or(o.Mark, mark(listMarks, i)))
		}
	}
	return marks
}

// optionKeys binds the key of each option.
func (a *app) optionKeys(p dialogue.Prompt, help string) []binding {
	return marked(marksOf(p), help, func(i int) {
		a.talk.Point(i)
		a.answered(p.Options[i].Press())
	})
}

func (a *app) cursorKeys(p dialogue.Prompt) binding {
	return keyUpDown.steps("move", func(by int) { a.talk.Point(dialogue.Around(p.Default, by, len(p.Options))) })
}

func (m menu) keys() []binding {
	p := m.ask
	if len(p.Options) == 0 {
		return append(m.bind(p.Accept), m.back())
	}
	here := p.Options[p.Default]
	keys, help := []binding{keyEnter.does("choose", m.sends(here.Press))}, "shortcut"
	if p.Accept.Do != nil {
		keys, help = append(m.bind(p.Accept), keySpace.does("change this one", m.sends(here.Press)).quietly()), "change"
	}
	return slices.Concat(keys,
		when(here.Adjust != nil, keyLeftRight.steps("adjust", func(by int) { m.answered(here.Adjust(by)) })),
		m.bind(p.Actions...),
		m.optionKeys(p, help),
		when(len(p.Options) > 1, m.cursorKeys(p)),
		[]binding{m.back()})
}

func (m menu) view(w, h int) []string {
	if onTheMap(m.ask) {
		return m.stage(m.ask, w, h, m.choices)
	}
	if m.ask.Recap != nil {
		return m.stage(m.ask, w, h, m.recapPanel)
	}
	return m.stage(m.ask, w, h, m.panel)
}

func (m menu) panel(w, h int) []string {
	l, p := m.look, m.ask
	head := append([]string{l.rule(p.Title, w)}, paragraphs(w, l.spans(p.Message...)...)...)
	rows, focus := m.rows(w)
	var about []string
	aboutRoom := 0
	for i, o := range p.Options {
		text := paragraphs(w, o.About)
		aboutRoom = max(aboutRoom, len(text))
		if i == p.Default {
			about = text
		}
	}
	if len(head)+len(rows)+aboutRoom+1 > h { // a list that scrolls anyway gets every line that can be spared
		aboutRoom = len(about)
	}
	aboutRoom = min(aboutRoom, h/3)
	if len(head)+len(rows)+aboutRoom+2 <= h {
		head = append(head, "")
	}
	if aboutRoom > 0 {
		aboutRoom++ // for the blank line above it
	}
	room := h - len(head) - aboutRoom
	if focus < room-2 { // a list holds still while the line in hand is on its first page
		focus = 0
	}
	lines := slices.Concat(head, l.window(rows, focus, room), []string{""})
	for _, line := range about {
		lines = append(lines, l.dim.Render(line))
	}
	var combat []string
	for _, t := range p.Rows {
		combat = append(combat, l.term(t, w)...)
	}
	if len(lines)+len(combat) < h && combat != nil {
		lines = slices.Concat(block(lines, w, h-len(combat)), combat)
	}
	return lines
}

// rows is the options with their keys, and the row of the one in hand.
func (m menu) rows(w int) (rows []string, focus int) {
	l, p := m.look, m.ask
	for i, key := range marksOf(p) {
		o, here := p.Options[i], i == p.Default
		if here {
			focus = len(rows)
		}
		lead, value := l.cursor(here)+l.key.Render(fit(key, 1))+" ", l.span(o.Value)
		label := hang(lead, l.label(o, here), w-min(width(value)+1, w/2))
		label[0] = spread(label[0], value, w)
		rows = append(rows, label...)
	}
	return rows, focus
}

func (l *look) label(o dialogue.Option, here bool) string {
	const asideAt = 30
	text := l.plain.Bold(here).Render(o.Label)
	if o.Barred != "" {
		text = l.dim.Render(o.Label)
	}
	if o.Badge.Emblem != "" {
		text = l.ink(o.Badge.Colour).Bold(here).Render(o.Badge.Emblem + " " + o.Label)
	}
	if o.Aside != "" {
		text = pad(text, asideAt) + l.dim.Render("  "+o.Aside)
	}
	return text
}

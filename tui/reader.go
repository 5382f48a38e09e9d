package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/narrate"
)

// reader is a page of text that scrolls.
type reader struct {
	*app
	title string
	text  func(w int) []string

	lines     []string // the text at wrappedAt
	wrappedAt int
	first     int
	room      int
}

func (r *reader) scroll(by int) { r.first = clamp(r.first+by, 0, len(r.lines)-r.room) }

func (r *reader) keys() []binding {
	return append(when(len(r.lines) > r.room,
		keyUpDown.steps("scroll", r.scroll),
		keyPages.steps("page", func(by int) { r.scroll(by * r.room) }),
		keySpace.does("next page", func() { r.scroll(r.room) }).quietly(),
	), keyEnter.does("back", r.pop).quietly(), r.back())
}

func (r *reader) view(w, h int) []string { return r.alone("", w, h, r.panel) }

func (r *reader) panel(w, h int) []string {
	if r.wrappedAt != w {
		r.lines, r.wrappedAt = r.text(w), w
	}
	r.room = h - 1
	r.scroll(0)
	last, title := min(len(r.lines), r.first+r.room), r.title
	if len(r.lines) > r.room {
		title += fmt.Sprintf(" (%d–%d of %d)", r.first+1, last, len(r.lines))
	}
	return append([]string{r.look.rule(title, w)}, r.lines[r.first:last]...)
}

// open opens a text on a page of its own.
func (a *app) open(title string, text func(w int) []string) {
	a.push(&reader{app: a, title: title, text: text})
}

// read opens paragraphs.
func (a *app) read(title string, texts ...string) {
	a.open(title, func(w int) []string { return paragraphs(w, texts...) })
}

// printed opens what a command said that changed nothing.
func (a *app) printed(command string, entries []narrate.Entry) {
	a.open(names.Printable(command), func(w int) (lines []string) {
		for _, paragraph := range narrate.Aloud(entries) {
			first, rest, _ := strings.Cut(paragraph, " ")
			lines = append(lines, hang(a.look.bold.Render(first)+" ", rest, w)...)
		}
		return lines
	})
}

// help lists the keys that work on the screen under it.
type help struct{ reader }

// signed is a screen whose signs need a legend.
type signed interface{ legend() [][2]string }

const keysTitle = "Keys that work now"

func newHelp(a *app, keys []binding) *help {
	var rows, signs [][2]string
	for _, b := range append(keys, keyInterrupt.does("quit at once", a.quit)) {
		rows = append(rows, [2]string{b.label, names.Capital(b.help)})
	}
	if s, ok := a.top().(signed); ok {
		signs = s.legend()
	}
	return &help{reader{app: a, title: keysTitle, text: func(w int) []string {
		lines := a.look.columns(rows, w)
		if signs != nil {
			lines = slices.Concat(lines, []string{a.look.rule("Signs", w)}, a.look.columns(signs, w))
		}
		return lines
	}}}
}

// columns sets terms and their meanings in two columns.
func (l *look) columns(rows [][2]string, w int) []string {
	var halves [2][]string
	for i, half := range [][][2]string{rows[:(len(rows)+1)/2], rows[(len(rows)+1)/2:]} {
		widest := 0
		for _, row := range half {
			widest = max(widest, width(row[0]))
		}
		for _, row := range half {
			halves[i] = append(halves[i], hang(l.key.Render(fit(row[0], widest+2)), row[1], w/2-1)...)
		}
	}
	return beside(halves[0], w/2, halves[1])
}

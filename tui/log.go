package tui

import (
	"slices"

	"invader/internal/narrate"
)

// why shows the rolls, rows, candidates and rules behind entries.
func (a *app) why(entries ...narrate.Entry) {
	var texts []string
	for _, e := range entries {
		reasons := slices.Concat(e.Why, a.look.cited(a.talk.Voice.Citations(e)))
		if len(reasons) == 0 {
			reasons = []string{"No rule lies behind this: it follows from what you entered."}
		}
		texts = append(append(texts, a.look.bold.Render(e.Text)), reasons...)
	}
	a.read("Why", texts...)
}

// gameLog is the whole game, read from the save only as far back as the player goes.
type gameLog struct {
	*app
	entries []narrate.Entry // the latest first
	whole   bool
	at      int
	bottom  int // the entry at the foot of the page
	shown   int
}

func (a *app) openLog() { a.push(&gameLog{app: a}) }

// reach reads back to the nth entry, if the game has so many.
func (g *gameLog) reach(n int) {
	if g.whole || n < len(g.entries) {
		return
	}
	g.entries, g.whole = g.entries[:0], true
	for step := range g.talk.Session.History.Steps {
		told := narrate.Spoken(g.talk.AsNews(step.Entries))
		slices.Reverse(told)
		g.entries = append(g.entries, told...)
		if len(g.entries) > n+logBatch {
			g.whole = false
			return
		}
	}
}

const logBatch = 100

func (g *gameLog) move(by int) {
	g.reach(g.at - by)
	g.at = clamp(g.at-by, 0, len(g.entries)-1)
}

func (g *gameLog) keys() []binding {
	g.reach(g.at)
	return append(when(len(g.entries) > 0,
		keyUpDown.steps("move", g.move),
		keyPages.steps("page", func(by int) {
			g.move(by * g.shown)
			g.bottom = g.at
		}),
		keyWhy.does("why", func() { g.why(g.entries[g.at]) }),
	), g.back())
}

func (g *gameLog) view(w, h int) []string {
	return g.alone("", w, h, func(w, h int) []string {
		g.reach(g.at + h)
		g.bottom = clamp(g.bottom, g.at-h, g.at)
		lines := g.page(w, h-1)
		for g.at >= g.bottom+g.shown && g.bottom < g.at {
			g.bottom++
			lines = g.page(w, h-1)
		}
		return append([]string{g.look.rule("Log", w)}, lines...)
	})
}

// page fills h lines upwards from the bottom entry.
func (g *gameLog) page(w, h int) (lines []string) {
	s := g.scene()
	for g.shown = 0; g.bottom+g.shown < len(g.entries); g.shown++ {
		i := g.bottom + g.shown
		text := s.entry(g.entries[i], i == g.at, "•", w)
		if len(lines)+len(text) > h && g.shown > 0 {
			break
		}
		lines = append(text, lines...)
	}
	return lines
}

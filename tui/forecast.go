package tui

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/sim"
)

// forecast shows what the next cards are likely to do to each area.
func (p *play) forecast() {
	var f *sim.Forecast
	var err error
	p.background(func() { f, err = sim.Foresee(p.history) }, func() {
		if !p.failed(err) {
			p.push(&reader{app: p.app, stage: p.alone(p.Name), title: "Forecast", text: func(w int) []string { return p.threats(f, w) }})
		}
	})
}

func (p *play) threats(f *sim.Forecast, w int) []string {
	const column, horizon = 8, 3*8 + 1
	s, name := p.scene(), min(w-2*horizon, 40)
	cells := func(style func(i int) func(...string) string, texts ...string) (row string) {
		for i, text := range texts {
			row += style(i)(spread("", shorten(text, column-1), column))
		}
		return row + " "
	}
	heads := cells(func(int) func(...string) string { return s.dim.Render }, p.Say("{attack}"), "taken", p.Say("{deplete}"))
	lines := []string{
		fit("", name+2) + s.bold.Render(fit("The next card", horizon)+fmt.Sprintf("The next %d cards", f.Cards)),
		fit("", name) + heads + heads,
	}
	for a := range p.Areas.All() {
		holder := either(p.Holder(a) == board.Nobody, " ", s.emblem(p.Holder(a)))
		row := spread(holder+" "+p.ShortArea(a), " "+s.yield(a, false), name)
		for _, c := range []sim.Chances{f.Areas[a].Card, f.Areas[a].Round} {
			odds := []float64{c.Attacked, c.Taken, c.Depleted}
			row += cells(func(i int) func(...string) string {
				return either(odds[i] == 0, s.frame, either(odds[i] >= 0.5, s.bad, either(odds[i] >= 0.2, s.accent, s.plain))).Render
			}, sim.Percent(odds[0]), sim.Percent(odds[1]), sim.Percent(odds[2]))
		}
		lines = append(lines, row)
	}
	lines = append(lines, "")
	for _, note := range f.Notes() {
		lines = append(lines, wrap(s.dim.Render(note), w)...)
	}
	return lines
}

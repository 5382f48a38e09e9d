package tui

import (
	"fmt"

	"charm.land/lipgloss/v2"

	"invader/internal/board"
	"invader/internal/sim"
)

// forecast shows what the next cards are likely to do to each area.
func (a *app) forecast() error {
	f, err := sim.Foresee(a.talk.Session.History)
	if err == nil {
		a.open("Forecast", func(w int) []string { return a.scene().threats(f, w) })
	}
	return err
}

func (s *scene) threats(f *sim.Forecast, w int) (lines []string) {
	if len(f.Areas) > 0 {
		lines = append(s.areaThreats(f, w), "")
	}
	if f.Prospects != nil {
		lines = append(lines, wrap(s.bold.Render(f.Heading()), w)...)
		for _, line := range f.ProspectLines() {
			lines = append(lines, wrap(line, w)...)
		}
		lines = append(lines, "")
	}
	for _, note := range f.Notes() {
		lines = append(lines, wrap(s.dim.Render(note), w)...)
	}
	return lines
}

func (s *scene) areaThreats(f *sim.Forecast, w int) []string {
	const column, horizon = 8, 3*8 + 1
	name, heads := min(w-2*horizon, 40), ""
	cell := func(style lipgloss.Style, text string) string {
		return style.Render(spread("", shorten(text, column-1), column))
	}
	for _, head := range []string{"{attack}", "taken", "{deplete}"} {
		heads += cell(s.dim, s.at.Say(head))
	}
	lines := []string{
		fit("", name+2) + s.bold.Render(fit("The next card", horizon)+fmt.Sprintf("The next %d cards", f.Cards)),
		fit("", name) + heads + " " + heads,
	}
	for a := range s.at.Areas.All() {
		holder := " "
		if s.at.Holder(a) != board.Nobody {
			holder = s.emblem(s.at.Holder(a))
		}
		row := spread(holder+" "+s.at.ShortArea(a), " "+s.yield(a, false), name)
		for _, c := range []sim.Chances{f.Areas[a].Card, f.Areas[a].Round} {
			for _, chance := range []float64{c.Attacked, c.Taken, c.Depleted} {
				row += cell(s.danger(chance), sim.Percent(chance))
			}
			row += " "
		}
		lines = append(lines, row)
	}
	return lines
}

func (l *look) danger(chance float64) lipgloss.Style {
	switch {
	case chance >= 0.5:
		return l.bad
	case chance >= 0.2:
		return l.accent
	case chance > 0:
		return l.plain
	}
	return l.frame
}

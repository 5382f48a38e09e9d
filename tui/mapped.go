package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/rules/lang"
)

// mapped is the frame of a game with a map of its own: that across the window with the counters, and a panel below.
func (a *app) mapped(s *scene, w, h int, panel panel) []string {
	c := s.chart
	if c == nil || c.program != s.at.Program || c.window != image.Pt(w, h) {
		c = newChart(s.at.Program, a.talk.Grid, !s.ledger.Empty(), w, h)
		s.chart = c
	}
	top := s.drawChart(c)
	if left := c.bounds.Dx() + 1; c.flanked {
		flank := s.flank(w-left-1, max(len(top), h/2))
		top = beside(append(make([]string, max(0, len(flank)-len(top))/2), top...), left, flank)
	} else {
		top = append(top, s.strip(w, clamp(h-len(top)-9, 1, 4))...)
	}
	top = append(top, s.undrawn(c, w)...)
	if h >= roomyHeight {
		top = slices.Concat([]string{""}, top, []string{""})
	}
	return slices.Concat([]string{a.header(w)}, top, indent(" ", panel(w-2, h-1-len(top))))
}

// flank is the counters and decks beside a map, and then as much of its key as fits.
func (s *scene) flank(w, h int) (lines []string) {
	var owned []string
	for _, c := range s.ledger.Counters {
		switch {
		case c.OnMap || c.Option:
		case c.Per == nil:
			lines = append(lines, s.gauge(c, w))
		default:
			owned = append(owned, s.shares(c, w)...)
		}
	}
	lines = append(lines, owned...)
	for _, d := range s.ledger.Decks {
		left := s.bold.Render(fmt.Sprint(d.Left))
		lines = append(lines, spread(d.Name, firstFit(w-width(d.Name), left+s.dim.Render(" left"), left), w))
	}
	if len(lines) > h {
		return append(lines[:h-1], s.showsAll())
	}
	signs := names.Each(slices.Values(s.ledger.Key), s.keyed)
	key := grid(signs, w)
	if len(lines)+len(key) > h {
		key = flow(signs, " ", w)
	}
	if len(lines)+len(key) < h && key != nil {
		lines = append(lines, s.frame.Render(repeat("─", w)))
	}
	lines = append(lines, key...)
	return lines[:min(h, len(lines))]
}

// flow sets texts in lines, and breaks none that fits on one.
func flow(texts []string, between string, w int) (lines []string) {
	for _, text := range texts {
		if last := len(lines) - 1; last >= 0 && width(lines[last]+between+text) <= w {
			lines[last] += between + text
		} else {
			lines = append(lines, wrap(text, w)...)
		}
	}
	return lines
}

func (s *scene) showsAll() string { return s.key.Render(keyLedger.label) + s.dim.Render(" shows all") }

// keyed is a sign with its name.
func (s *scene) keyed(sign dialogue.Sign) string {
	return s.ink(sign.Colour).Bold(true).Render(sign.Symbol) + " " + s.dim.Render(sign.Name)
}

// gauge is a counter with no owner in w cells: as pips if they fit, and else as a number.
func (s *scene) gauge(c dialogue.Counter, w int) string {
	const mostPips, unbounded = 12, 9999
	t, name, style := c.Tallies[0], c.Name+" ", s.accent
	if colour := s.at.Program.Looks[c.ID].Colour; colour != "" {
		style = s.ink(colour)
	}
	if t.Dire {
		name, style = s.bad.Render(c.Name+signBattle), s.bad
	}
	bare := s.tally(t)
	forms := []string{bare}
	if c.Max != unbounded && c.Type == lang.Number && !c.Option {
		forms = slices.Insert(forms, 0, bare+s.dim.Render(fmt.Sprint("/", c.Max)))
		if c.Min == 0 && c.Max <= mostPips {
			pips := style.Render(repeat("●", int(t.Value))) + s.frame.Render(repeat("○", int(c.Max-t.Value)))
			forms = slices.Insert(forms, 0, pips+spread("", bare, 2+len(fmt.Sprint(c.Max))))
		}
	}
	return spread(name, firstFit(w-width(name), forms...), w)
}

// shares is a counter with owners: on one line by their signs if they have some, and else by name.
func (s *scene) shares(c dialogue.Counter, w int) []string {
	var signed, named []string
	for _, t := range c.Tallies {
		if i := slices.IndexFunc(s.ledger.Key, func(k dialogue.Sign) bool { return k.Name == t.Whose }); i >= 0 {
			signed = append(signed, s.ink(s.ledger.Key[i].Colour).Render(s.ledger.Key[i].Symbol)+s.bold.Render(t.Text))
		}
		if !idle(t) {
			named = append(named, t.Whose+" "+s.tally(t))
		}
	}
	switch line := strings.Join(signed, " "); {
	case len(signed) == len(c.Tallies) && width(c.Name+line) < w:
		return []string{spread(c.Name, line, w)}
	case named == nil:
		return []string{spread(c.Name, s.dim.Render("none"), w)}
	}
	return wrap(c.Name+": "+strings.Join(named, ", "), w)
}

// pointAt marks the areas that a prompt's options stand for with their keys, and the one in hand.
func (s *scene) pointAt(p dialogue.Prompt) {
	s.marks, s.focus = map[board.Place]string{}, places{}
	for i, key := range marksOf(p) {
		for a := range p.Options[i].Areas.All() {
			s.marks[a.Place()] += key
			s.focus[a.Place()] = s.focus[a.Place()] || i == p.Default
		}
	}
}

func onTheMap(p dialogue.Prompt) bool {
	return slices.ContainsFunc(p.Options, func(o dialogue.Option) bool { return o.Areas != 0 })
}

// choices is the panel for options that lie on the map: a line each, and in columns if they are many.
func (m menu) choices(w, h int) []string {
	l, p, keys := m.look, m.ask, marksOf(m.ask)
	lines := []string{l.rule(p.Title, w)}
	labels := names.Each(slices.Values(p.Options), func(o dialogue.Option) string { return o.Label })
	var rows []string
	for i, o := range p.Options {
		here := i == p.Default
		rows = append(rows, l.cursor(here)+l.key.Render(fit(keys[i], 1))+" "+pad(l.label(o, here), widestOf(labels)))
	}
	about := func(lead string, o dialogue.Option) string {
		return spread(lead+"  "+l.good.Render(o.About), " "+l.span(o.Value), min(w, roomyWidth))
	}
	if len(rows) < h {
		for i, o := range p.Options {
			lines = append(lines, about(rows[i], o))
		}
		return lines
	}
	rows = grid(rows, w)
	lines = append(lines, l.window(rows, p.Default%len(rows), h-2)...)
	return append(lines, about("", p.Options[p.Default]))
}

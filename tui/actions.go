package tui

import (
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/lang"
)

// actionKeys take the player's actions straight from the turn. Letters have other work there.
func (t turnScreen) actionKeys() []binding {
	marks := strings.Split(digitMarks[:min(len(t.ask.Options), len(digitMarks))], "")
	help := "act"
	if t.ask.Title != "" {
		help = "choose"
	}
	return marked(marks, help, func(i int) { t.answered(t.ask.Options[i].Press()) })
}

// actionLines is the player's actions in at most h lines: with costs and hints, or why one is not possible.
func (s *scene) actionLines(w, h int) (lines []string) {
	shown := s.actions[:min(len(s.actions), len(digitMarks))]
	if len(s.actions) > min(h, len(shown)) {
		shown = shown[:min(max(0, h-1), len(shown))]
	}
	var below []string // by action: the hint that found no room on its line
	for i, o := range shown {
		key, cost, hint := " "+mark(digitMarks, i)+" ", " "+s.span(o.Value), " "+s.good.Render(o.About)
		lead := s.key.Render(key) + firstFit(w-width(key+cost), o.Label, names.Title(o.ID))
		switch {
		case o.Barred != "":
			lines, below = append(lines, fit(s.dim.Render(key+barredLine(o, w-width(key))), w)), append(below, "")
		case o.About == "" || width(lead+hint+cost) <= w:
			lines, below = append(lines, spread(lead+hint, cost, w)), append(below, "")
		default:
			lines, below = append(lines, spread(lead, cost, w)), append(below, fit("  "+hint, w))
		}
	}
	// An action that asks for a choice gives its hints then, so the others come first for spare lines.
	crowded := len(s.actions)+len(slices.DeleteFunc(slices.Clone(below), func(b string) bool { return b == "" })) > h
	for i, hint := range slices.Backward(below) {
		asks := strings.HasSuffix(shown[i].Label, "…")
		if hint != "" && len(shown) == len(s.actions) && len(lines) < h && (!crowded || !asks) {
			lines = slices.Insert(lines, i+1, hint)
		}
	}
	if len(shown) < len(s.actions) {
		lines = append(lines, " "+s.key.Render(verbKeys[dialogue.Act].label)+s.dim.Render(" lists them all"))
	}
	return lines
}

// barredLine is an option with why it is not possible: all of that, or its first clause, as far as fits.
func barredLine(o dialogue.Option, w int) string {
	gist := o.Barred
	if end := strings.IndexAny(gist, ",:"); end >= 0 {
		gist = gist[:end]
	}
	return firstFit(w, o.Label+": "+o.Barred, o.Label+": "+gist, o.Label+": not now", o.Label)
}

// goals is how the game is won and lost.
func (s *scene) goals(w int) (lines []string) {
	for _, e := range s.at.Program.Endings {
		lead, text := s.bad.Render(" Lose "), e.Text
		if e.Won {
			lead = s.good.Render(" Win  ")
		}
		if e.If != nil {
			text = "if " + s.at.Speaker().Value(e.If)
		} else if text == "" {
			text = lang.Label(e.ID)
		}
		lines = append(lines, hang(lead, s.dim.Render(text), w)...)
	}
	return lines
}

// underMap is the turn's panel below a map: what has happened, beside what the player may do.
func (a *app) underMap(s *scene, hint string, w, h int) []string {
	const fewLines = 7 // that leave none for a heading
	left := w * 52 / 100
	right := w - left - 2
	if len(wrap(hint, right-1)) >= h { // a long question needs the whole width
		return a.panel(s, hint, w, h)
	}
	var told []string
	if h >= fewLines {
		told = []string{s.rule("What happened", left)}
	}
	page := s.checklist(&a.talk.List, left, h-len(told))
	if a.height >= roomyHeight {
		page = a.hindsight(s, page, left, h-1)
	}
	told = append(told, page...)
	if len(a.talk.List.Unread()) > 0 && a.watch == nil {
		hint = s.key.Render(keyEnter.label) + s.dim.Render(" reads on.")
		if s.actions != nil || s.at.Over() {
			hint += " " + s.key.Render(keyPass.label) + s.dim.Render(" skips.")
		}
	}
	return beside(told, left+2, a.prospect(s, hint, right, h))
}

// prospect is what the player may do now, and as far as it fits what they play for.
func (a *app) prospect(s *scene, hint string, w, h int) []string {
	title, verdict := "Your turn", ""
	switch {
	case s.at.Over() && a.watch == nil:
		title, verdict = "The end", s.bad.Render(s.at.Verdict())
		if s.at.Won() {
			verdict = s.good.Bold(true).Render(s.at.Verdict())
		}
	case s.at.Pending() == rules.WhatAnswer:
		title = "A question"
	case s.at.Played == 0 && a.watch == nil:
		hint += " " + s.key.Render(keyGuide.label) + s.dim.Render(" is how to play.")
	}
	lines := indent(" ", paragraphs(w-1, verdict, hint))
	lines = slices.Concat([]string{s.rule(title, w)}, s.actionLines(w, h-1-len(lines)), lines)
	if goals := s.goals(w); len(lines)+len(goals) <= h && !s.at.Over() {
		lines = append(block(lines, w, min(len(lines)+1, h-len(goals))), goals...)
	}
	return lines[:min(h, len(lines))]
}

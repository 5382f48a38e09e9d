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
	return marked(marks, "act", func(i int) { t.answered(t.ask.Options[i].Press()) })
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
			lines, below = append(lines, fit(s.dim.Render(key+o.Label+": "+o.Barred), w)), append(below, "")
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
	if h >= roomyHeight/2 {
		page = a.hindsight(s, page, left, h-1)
	}
	told = append(told, page...)
	if len(a.talk.List.Unread()) > 0 && a.watch == nil {
		hint = s.key.Render(keyEnter.label) + s.dim.Render(" reads on.")
	}
	if s.at.Played == 0 && s.at.Program.Guide != nil && a.watch == nil {
		hint += " " + s.key.Render(keyHelp.label) + s.dim.Render(" is how to play.")
	}
	title, next := "Your turn", indent(" ", wrap(hint, right-1))
	if s.at.Over() {
		title = "The end"
	} else if s.at.Pending() == rules.WhatAnswer {
		title = "A question"
	}
	next = slices.Concat([]string{s.rule(title, right)}, s.actionLines(right, h-1-len(next)), next)
	if goals := s.goals(right); len(next)+len(goals) <= h {
		next = append(block(next, right, min(len(next)+1, h-len(goals))), goals...)
	}
	return beside(told, left+2, next[:min(h, len(next))])
}

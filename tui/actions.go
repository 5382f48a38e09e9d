package tui

import (
	"slices"
	"strings"

	"invader/internal/dialogue"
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
	spare := h - len(s.actions)
	for i, o := range shown {
		lead := " " + s.key.Render(mark(digitMarks, i)) + " " + o.Label
		if o.Barred != "" {
			lines = append(lines, fit(s.dim.Render(" "+mark(digitMarks, i)+" "+o.Label+": "+o.Barred), w))
			continue
		}
		cost, hint := " "+s.span(o.Value), s.good.Render(o.About)
		switch {
		case width(lead+hint+cost) < w:
			lines = append(lines, spread(lead+" "+hint, cost, w))
		case spare > 0 && width(lead+cost) > w:
			lines = append(lines, fit(lead, w), spread("   "+hint, cost, w))
			spare--
		case spare > 0 && o.About != "":
			lines = append(lines, spread(lead, cost, w), fit("   "+hint, w))
			spare--
		default:
			lines = append(lines, spread(lead, cost, w))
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
	left := w * 55 / 100
	right := w - left - 2
	told := s.checklist(&a.talk.List, left, h-1)
	if h >= roomyHeight/2 {
		told = a.hindsight(s, told, left, h-1)
	}
	told = slices.Insert(told, 0, s.rule("What happened", left))
	if len(a.talk.List.Unread()) > 0 && a.watch == nil {
		hint = s.dim.Render("To read on, press ") + s.key.Render(keyEnter.label) + s.dim.Render(".")
	}
	if s.at.Played == 0 && s.at.Program.Guide != nil && a.watch == nil {
		hint += " " + s.key.Render(keyHelp.label) + s.dim.Render(" tells how to play.")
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

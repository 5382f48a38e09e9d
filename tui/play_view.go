package tui

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/event"
)

func (a *app) scene() *scene {
	s := a.look.scene(a.talk.Game)
	s.changed, s.raised = a.talk.Changed, a.talk.Raised
	s.ledger = dialogue.LedgerOf(a.talk.Game, a.talk.Was)
	return s
}

// split is the widths of the board and of the panel beside it.
// They follow from the window alone, so the board holds still.
func split(w int) (board, panel int) {
	board = w * 53 / 100
	if w >= roomyWidth {
		board = min(w*58/100, 110)
	}
	return board, w - board - 2
}

// layout is the frame of the main screen: the score, the board, a panel, and the invaders.
func (a *app) layout(s *scene, w, h int, panel panel) []string {
	foot, picture := a.foot(s, w, h), s.board
	if !s.at.HasBoard() {
		picture = s.overview
	}
	left, right := split(w)
	h -= 1 + len(foot)
	drawn := picture(left, h)
	if len(drawn) == 0 { // a pack that keeps nothing leaves the window to the panel
		left, right = 0, min(w-2, roomyWidth)
	}
	body := beside(block(drawn, left, h), left+1, panel(right, h))
	return slices.Concat([]string{a.header(w)}, body[:h], foot)
}

// foot is what lies under a board: the invaders, and what written rules keep.
func (a *app) foot(s *scene, w, h int) []string {
	if !s.at.HasBoard() {
		return nil
	}
	sides, strip := a.sides(s, w), s.strip(w, 3+(h-minHeight+1)/5)
	spare := h - 1 - len(sides) - len(strip) - s.height(densities[len(densities)-1])
	return slices.Concat(sides, s.warnings(w, min(max(spare, 1), 3+(h-minHeight)/4)), strip)
}

// table is the board with the checklist, and a hint under that.
func (a *app) table(s *scene, hint string, w, h int) []string {
	if s.ledger.Map != nil {
		return a.mapped(s, w, h, func(w, h int) []string { return a.underMap(s, hint, w, h) })
	}
	if e, ok := a.talk.List.Current(); ok && !a.talk.List.Done[a.talk.List.At] {
		s.focus = places{a.talk.PlaceOf(e.From): true, a.talk.PlaceOf(e.To): true}
		delete(s.focus, board.Nowhere)
	}
	return a.layout(s, w, h, func(w, h int) []string { return a.panel(s, hint, w, h) })
}

const (
	roomyWidth  = 120
	roomyHeight = 30
)

// panel is the checklist, and under it as much as fits: what comes next,
// and in a large window the reasons and the past.
func (a *app) panel(s *scene, hint string, w, h int) []string {
	orders := s.orderLines(w)
	foot := slices.Concat([]string{""}, orders, indent(" ", paragraphs(w-1, hint)))
	room := h
	if orders != nil || s.at.Over() || s.at.Pending() == rules.WhatAnswer {
		foot = foot[:min(len(foot), h-3)]
		room -= len(foot) // no page hides a question, or that the game is over
	}
	lines := s.checklist(&a.talk.List, w, room)
	if orders != nil && hint != "" && len(a.talk.List.Unread()) > 0 {
		foot = append(foot[:1+len(orders)], " "+s.key.Render(keyEnter.label)+s.dim.Render(" reads on."))
	}
	if len(lines)+len(foot) <= h {
		lines = append(lines, foot...)
	}
	if waiting := s.waitingLines(w); orders == nil && len(lines)+len(waiting) <= h {
		lines = append(lines, waiting...)
	}
	if h < roomyHeight {
		return lines
	}
	return a.hindsight(s, lines, w, h)
}

// hindsight fills the room under a checklist with the reasons and the past.
func (a *app) hindsight(s *scene, lines []string, w, h int) []string {
	lines = block(lines, w, max(len(lines), h/3))
	add := func(title string, body func(room int) []string) {
		if room := h - len(lines) - 2; room > 1 {
			if text := body(room); len(text) > 0 {
				lines = slices.Concat(lines, []string{"", s.rule(title, w)}, s.window(text, 0, room))
			}
		}
	}
	if a.pin() != board.Nobody {
		add(a.commanderOf(a.pin()), func(int) []string { return a.mind(a.pin(), w) })
	}
	if e, ok := a.talk.List.Current(); ok {
		add("Why", func(int) (text []string) {
			for _, reason := range s.at.Explain(e) {
				text = append(text, hang(" ", s.dim.Render(reason), w)...)
			}
			return text
		})
	}
	add("Earlier", func(room int) []string { return a.earlier(s, w, room) })
	return lines
}

// earlier is the end of the log before the last step, in at most h lines.
func (a *app) earlier(s *scene, w, h int) (lines []string) {
	latest := true
	for step := range a.talk.Session.History.Steps {
		if latest {
			latest = false
			continue
		}
		for _, e := range slices.Backward(step.Entries) {
			var text []string
			switch {
			case e.Role == narrate.Title:
				text = hang(" ", e.Text, w)
			case e.Role == narrate.Step || e.Event == event.Decided || dialogue.OnlyNoted(step.Entries):
				text = hang("   ", s.dim.Render(e.Text), w)
			}
			if len(lines)+len(text) > h {
				return lines
			}
			lines = append(text, lines...)
		}
	}
	return lines
}

// header is the player, or with no board the game, and how it stands.
func (a *app) header(w int) string {
	s, chosen := a.look.scene(a.talk.Game), a.talk.Prefs
	who, long, short := s.at.Name, "invader", "invader"
	if s.at.HasBoard() {
		who = dialogue.Badge(chosen, s.at.Table, board.Player).Emblem + " " + s.at.Faction(board.Player).Title
		long = s.at.Name
	}
	var own []string
	if chosen.OwnDice && !a.talk.OnScreen() {
		own = append(own, "own dice")
	}
	if chosen.PaperCards && !a.talk.OnScreen() {
		own = append(own, "paper cards")
	}
	if a.watch != nil {
		long, short = a.watch.match.Title, "simulated"
	}
	long, short = strings.Join(append(own, long), ", "), cmp.Or(strings.Join(own, ", "), short)
	counts := slices.Insert(dialogue.Standing(a.talk.Now()), 0, who)
	left := firstFit(w-5-width(short), strings.Join(counts, "  │  "), strings.Join(counts, " │ "))
	return a.look.banner(left, firstFit(w-width(left)-5, long, short, ""), w)
}

// sides is a line for each invader, with its buildings' levels, its commander and its alert.
func (a *app) sides(s *scene, w int) (lines []string) {
	widest := 0
	for side := range s.at.Sides.All() {
		widest = max(widest, width(s.name(side)))
	}
	for side := range s.at.Sides.All() {
		name := " " + fit(s.name(side), widest+1)
		command := ""
		if preset := staff.Commander(a.talk.Game, side); preset != nil {
			command = s.dim.Render(shorten(preset.Name, 12)) + " "
		}
		if s.at.HQ != nil {
			command += s.alert(side) + " "
		}
		levels := s.levels(side, wholeName)
		for n := 12; n > 0 && width(name+levels+command) > w; n -= 3 {
			levels = s.levels(side, n)
		}
		lines = append(lines, spread(name+levels, command, w))
	}
	return append(lines, s.ownSide(widest, w)...)
}

// levels is a side's buildings, with names of at most n characters.
func (s *scene) levels(side board.Side, n int) (text string) {
	for i, b := range s.at.Faction(side).Buildings {
		level := int(s.at.Seats[side].Levels[i])
		name := " " + shorten(b.Title, n)
		if s.raised[side].Has(board.Building(i)) {
			name = s.title.Render(signChanged + name[1:])
		} else if level == 0 {
			name = s.dim.Render(name)
		}
		text += name + " " + s.fill(side, level, len(b.Levels), true) + " "
	}
	return text
}

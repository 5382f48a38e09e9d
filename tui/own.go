package tui

import (
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
)

// previewed is the board as a drafted order would leave it.
func (a *app) previewed(p dialogue.Prompt) *scene {
	after := dialogue.View{Game: p.Preview, Voice: a.talk.Voice}
	after.Compare(a.talk.Game)
	s := a.look.scene(p.Preview)
	s.changed, s.raised, s.ledger = after.Changed, after.Raised, a.scene().ledger
	s.focus = places{}
	for _, o := range p.Options {
		if o.Place != board.Nowhere && o.Value.Tone == dialogue.Yes {
			s.focus[o.Place] = true
		}
	}
	return s
}

// ownSide is the tracked player's lines under the invaders', whose names take so many cells.
func (s *scene) ownSide(widest, w int) []string {
	if !s.at.Tracked() {
		return nil
	}
	books, name := dialogue.BooksOf(s.at), " "+fit(s.name(board.Player), widest+1)
	brief := func(holdings ...dialogue.Holding) (text string) {
		for _, h := range holdings {
			if h.Brief != "" {
				text += " " + s.dim.Render(h.Title) + " " + h.Brief + " "
			}
		}
		return text
	}
	both := func(modules, technologies string) string { return " " + strings.TrimSpace(modules+"  "+technologies) }
	levels, modules, technologies := s.levels(board.Player, wholeName), books.Modules, books.Technologies
	owned := firstFit(w-width(name+levels), both(modules.Brief, technologies.Brief),
		both(modules.Short, technologies.Brief), both(modules.Short, technologies.Short))
	if !s.at.Worked() {
		owned = brief(books.Means)
	}
	for n := 9; n > 0 && width(name+levels+owned) > w; n -= 3 {
		levels = s.levels(board.Player, n)
	}
	lines := []string{fit(name+levels+owned, w)}
	if s.at.Worked() {
		lines = append(lines, fit("  "+brief(books.Means, books.Workers, books.Hand), w))
	}
	return lines
}

// orderLines is the player's plan or orders beside a board, to choose from.
func (s *scene) orderLines(w int) []string {
	if s.asked == "" {
		return nil
	}
	lines := []string{s.rule(s.asked, w)}
	for i, o := range s.actions {
		text := o.Label
		if o.Barred != "" {
			if text = barredLine(o, w-3); text == o.Label { // being dim is not enough to tell it by
				text += ": " + o.Barred
			}
			text = s.dim.Render(text)
		}
		lines = append(lines, hang(" "+s.key.Render(mark(digitMarks, i))+" ", text, w)...)
	}
	return lines
}

// waitingLines is the planned orders, for when none is being chosen.
func (s *scene) waitingLines(w int) []string {
	waiting := dialogue.BooksOf(s.at).Orders
	if waiting.Brief == "" {
		return nil
	}
	return append([]string{""}, hang(" ", s.dim.Render(waiting.Title+": "+waiting.Brief+"."), w)...)
}

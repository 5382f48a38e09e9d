package tui

import (
	"cmp"
	"slices"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/narrate"
)

// inspector shows what a commander has in mind. A watched game goes on under it.
type inspector struct {
	page reader
	side board.Side
}

// pin is the side whose commander the main screen shows, if this game has that one.
func (a *app) pin() board.Side {
	if slices.Contains(a.talk.Commanded(), a.pinned) {
		return a.pinned
	}
	return board.Nobody
}

func (a *app) inspect() {
	in := &inspector{page: reader{app: a}, side: cmp.Or(a.pin(), a.talk.Commanded()[0])}
	in.page.text = func(w int) []string { return a.mind(in.side, w) }
	a.push(in)
}

func (in *inspector) keys() []binding {
	a, sides := in.page.app, in.page.talk.Commanded()
	label, pin := "keep on the main screen", in.side
	if a.pinned == in.side {
		label, pin = "take off the main screen", board.Nobody
	}
	turn := func(by int) { in.side, in.page.first = dialogue.Cycle(sides, in.side, by), 0 }
	return slices.Concat(
		when(len(sides) > 1, keyLeftRight.steps("commander", turn)),
		when(a.height > roomyHeight+a.talk.Voice.Sides.Len()+1, keyPin.does(label, func() {
			a.pinned = pin
			a.pop()
		})),
		in.page.keys())
}

func (in *inspector) view(w, h int) []string {
	page := &in.page
	page.title, page.wrappedAt = page.commanderOf(in.side), 0 // the mind may have changed since the last frame
	return append([]string{page.header(w)}, indent("  ", page.panel(w-4, h-1))...)
}

func (a *app) commanderOf(side board.Side) string {
	return a.talk.Voice.Faction(side).Title + "'s commander: " + staff.Commander(a.talk.Game, side).Name
}

// mind is an inspection's sections, with a bar for each priority.
func (a *app) mind(side board.Side, w int) (lines []string) {
	const barLength = 10
	s, in := a.scene(), narrate.Inspect(a.talk.Game, side)
	for _, section := range in.Sections() {
		lines = append(lines, s.bold.Render(section.Title))
		for i, text := range section.Lines {
			lead := s.frame.Render(" · ")
			switch {
			case section.Rows == narrate.OfPriorities:
				n := (in.Priorities[i].Value*barLength + 50) / 100
				lead = " " + s.side(side).Render(repeat("━", n)) + s.frame.Render(repeat("─", barLength-n)) + " "
			case section.Rows == narrate.OfProposals && in.Proposals[i].Dropped == "":
				lead = " " + s.good.Render(signDone) + " "
			case section.Rows == narrate.OfProposals:
				text = s.dim.Render(text)
			}
			lines = append(lines, hang(lead, text, w)...)
		}
	}
	return lines
}

package tui

import (
	"slices"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/narrate"
)

// inspector shows what a commander has in mind. A watched game goes on under it.
type inspector struct {
	reader
	play *play
	side board.Side
}

// commanded lists the sides that have a commander, the invaders first.
func (p *play) commanded() []board.Side {
	return slices.DeleteFunc(append(slices.Collect(p.Sides.All()), board.Player), func(side board.Side) bool { return staff.Commander(p.game, side) == nil })
}

func (p *play) inspect() {
	in := &inspector{reader: reader{app: p.app}, play: p, side: either(p.pinned == board.Nobody, p.commanded()[0], p.pinned)}
	in.text = func(w int) []string { return p.mind(in.side, w) }
	p.push(in)
}

func (in *inspector) keys() []binding {
	p, sides := in.play, in.play.commanded()
	pinned := p.pinned == in.side
	return slices.Concat(
		when(len(sides) > 1, keyLeftRight.steps("commander", func(by int) { in.side, in.first = cycle(sides, in.side, by), 0 })),
		when(in.height > roomyHeight+p.Sides.Len()+1, keyPin.does(either(pinned, "take off", "keep on")+" the main screen", func() {
			p.pinned = either(pinned, board.Nobody, in.side)
			in.pop()
		})),
		in.reader.keys())
}

func (in *inspector) view(w, h int) []string {
	in.title, in.wrappedAt = in.play.commanderOf(in.side), 0 // the mind may have changed since the last frame
	return append([]string{in.play.header(w)}, indent("  ", in.panel(w-4, h-1))...)
}

func (p *play) commanderOf(side board.Side) string {
	return p.Faction(side).Title + "'s commander: " + staff.Commander(p.game, side).Name
}

// mind is an inspection's sections, with a bar for each priority.
func (p *play) mind(side board.Side, w int) (lines []string) {
	const barLength = 10
	s, in := p.scene(), narrate.Inspect(p.game, side)
	for _, section := range in.Sections() {
		lines = append(lines, s.bold.Render(section.Title))
		for i, text := range section.Lines {
			lead := s.frame.Render(" · ")
			switch {
			case section.Title == "Priorities":
				n := (in.Priorities[i].Value*barLength + 50) / 100
				lead = " " + s.side(p.Table, side).Render(repeat("━", n)) + s.frame.Render(repeat("─", barLength-n)) + " "
			case section.Title == "Ranked list" && in.Proposals[i].Dropped == "":
				lead = " " + s.good.Render(signDone) + " "
			case section.Title == "Ranked list":
				text = s.dim.Render(text)
			}
			lines = append(lines, hang(lead, text, w)...)
		}
	}
	return lines
}

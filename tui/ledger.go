package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/rules/lang"
)

// detail is how much is said of the map and the counters. Each level says less than the one before.
type detail uint8

const (
	inFull    detail = iota // a row for each area, and every counter
	inColumns               // no links or tags
	inBrief                 // nor any area or owner that has nothing
	inPart                  // nor any counter that stands at nothing
)

// section is some lines under a heading.
type section struct {
	title string
	lines []string
}

func (a *app) ledgerKeys() []binding {
	s := a.scene()
	return when(!s.ledger.Empty() || s.at.Program.Map != nil,
		keyLedger.does("view counters, cards and map", a.openLedger).briefly("view all"))
}

// overview stands in place of the board, in a game that has none. It says as much as fits.
func (s *scene) overview(w, h int) []string {
	w--
	var sections []section
	for _, levels := range [][2]detail{
		{inFull, inFull}, {inFull, inBrief}, {inColumns, inFull}, {inColumns, inBrief}, {inBrief, inBrief},
		{inBrief, inPart},
	} {
		sections = []section{
			{"Map", s.mapLines(levels[0], w)}, {"Counters", s.counterLines(levels[1], w)},
			{"Decks", hangEach(s.deckTexts(), w)},
		}
		for _, gap := range []int{1, 0} {
			if lines := s.stack(sections, gap, w); len(lines) <= h {
				return lines
			}
		}
	}
	more := s.dim.Render(" … ") + s.key.Render(keyLedger.label) + s.dim.Render(" shows all")
	for len(s.stack(sections, 0, w)) > h {
		longest := &sections[0]
		for i := range sections {
			if len(sections[i].lines) > len(longest.lines) {
				longest = &sections[i]
			}
		}
		longest.lines = append(longest.lines[:len(longest.lines)-2], more)
	}
	return s.stack(sections, 0, w)
}

// stack sets the sections that have lines one under another.
func (s *scene) stack(sections []section, gap, w int) (lines []string) {
	for _, part := range sections {
		if part.lines == nil {
			continue
		}
		if lines != nil {
			lines = append(lines, make([]string, gap)...)
		}
		lines = slices.Concat(lines, []string{" " + s.rule(part.title, w-1)}, part.lines)
	}
	return lines
}

func hangEach(texts []string, w int) (lines []string) {
	for _, text := range texts {
		for i, line := range wrap(text, w-3) {
			lines = append(lines, repeat(" ", 1+2*min(i, 1))+line)
		}
	}
	return lines
}

// grid sets cells down as many columns as fit.
func grid(cells []string, w int) (lines []string) {
	if cells == nil {
		return nil
	}
	widest := widestOf(cells) + 1
	columns := max(1, (w+1)/widest)
	for column := range slices.Chunk(cells, (len(cells)+columns-1)/columns) {
		lines = beside(lines, (widestOf(lines)+widest-1)/widest*widest, column)
	}
	return lines
}

func widestOf(texts []string) (widest int) {
	for _, text := range texts {
		widest = max(widest, width(text))
	}
	return widest
}

func (s *scene) onMap(c dialogue.Counter) bool {
	return s.at.Program.Map != nil && slices.Equal(c.Per, []lang.Type{lang.Area})
}

// tally is a value, which stands out if it has just changed.
func (s *scene) tally(t dialogue.Tally) string {
	if t.Changed {
		return s.title.Render(signChanged + t.Text)
	}
	return s.bold.Render(t.Text)
}

func idle(t dialogue.Tally) bool { return t.Value == 0 && !t.Changed }

// areaTally is a value in the map's table, where a nothing must not catch the eye.
func (s *scene) areaTally(t dialogue.Tally) string {
	if idle(t) {
		return s.frame.Render(signNone)
	}
	return s.tally(t)
}

func (s *scene) mapCounters() []dialogue.Counter {
	return slices.DeleteFunc(slices.Clone(s.ledger.Counters), func(c dialogue.Counter) bool { return !s.onMap(c) })
}

func (s *scene) mapLines(level detail, w int) []string {
	m, counters := s.at.Program.Map, s.mapCounters()
	if m == nil {
		return nil
	}
	areas := names.Each(slices.Values(m.Areas), names.Title)
	if level == inFull {
		return s.mapTable(areas, counters, w)
	}
	var cells []string
	longest := widestOf(areas)
	for a, name := range areas {
		values := names.Each(slices.Values(counters), func(c dialogue.Counter) string {
			return s.areaTally(c.Tallies[a])
		})
		isThere := func(c dialogue.Counter) bool { return !idle(c.Tallies[a]) }
		if level == inColumns || slices.ContainsFunc(counters, isThere) {
			cells = append(cells, " "+pad(name, longest)+" "+pad(strings.Join(values, "/"), 2*len(values)))
		}
	}
	key := strings.Join(names.Each(slices.Values(counters), func(c dialogue.Counter) string { return c.Name }), "/")
	if left := len(areas) - len(cells); left > 0 {
		key = strings.TrimPrefix(key+"; ", "; ") + names.Count(left, "area has", "areas have") + " nothing"
	}
	return slices.Concat(hangEach([]string{s.dim.Render(key)}, w), grid(cells, w))
}

// mapTable is a row for each area: its counters, and then its links and tags.
// Counters that would leave those no room are named in a line of their own.
func (s *scene) mapTable(areas []string, counters []dialogue.Counter, w int) (lines []string) {
	const leastForLinks = 14
	m, longest := s.at.Program.Map, widestOf(areas)
	head, columns := repeat(" ", longest+1), 0
	for columns < len(counters) && width(head+counters[columns].Name)+leastForLinks < w {
		head += " " + spread("", counters[columns].Name, max(3, width(counters[columns].Name)))
		columns++
	}
	lines = []string{s.dim.Render(head + "  Links")}
	for a, name := range areas {
		row, links, others := " "+pad(name, longest), []string{}, []string{}
		for i, c := range counters {
			if i < columns {
				row += " " + spread("", s.areaTally(c.Tallies[a]), max(3, width(c.Name), width(s.tally(c.Tallies[a]))))
			} else if !idle(c.Tallies[a]) {
				others = append(others, c.Name+" "+s.tally(c.Tallies[a]))
			}
		}
		for to := range m.Links[a].All() {
			links = append(links, areas[to])
		}
		text := s.dim.Render(strings.Join(links, ", "))
		for _, tag := range m.Tags[a] {
			text += " " + s.good.Render("#"+tag)
		}
		lines = append(lines, hang(row+"  ", text, w)...)
		if len(others) > 0 {
			lines = append(lines, hang("   ", strings.Join(others, ", "), w)...)
		}
	}
	return lines
}

// counterTexts is each counter that the map does not show: those that have no owner, and then the others.
func (s *scene) counterTexts(level detail) (single [][2]string, owned []string) {
	for _, c := range s.ledger.Counters {
		tallies := c.Tallies
		if level >= inPart && !c.Option || level >= inBrief && c.Per != nil && len(tallies) > 3 {
			tallies = slices.DeleteFunc(slices.Clone(tallies), idle)
		}
		parts := names.Each(slices.Values(tallies), func(t dialogue.Tally) string { return t.Whose + " " + s.tally(t) })
		switch {
		case s.onMap(c) || level == inPart && len(tallies) == 0:
		case c.Per == nil:
			single = append(single, [2]string{c.Name, s.tally(tallies[0])})
		case len(tallies) == 0:
			owned = append(owned, c.Name+": "+s.dim.Render("none"))
		default:
			owned = append(owned, c.Name+": "+strings.Join(parts, ", "))
		}
	}
	return single, owned
}

func (s *scene) counterLines(level detail, w int) []string {
	single, owned := s.counterTexts(level)
	longest := widestOf(names.Each(slices.Values(single), func(c [2]string) string { return c[0] }))
	cell := func(c [2]string) string { return " " + pad(c[0], longest) + " " + pad(c[1], 3) }
	return slices.Concat(grid(names.Each(slices.Values(single), cell), w), hangEach(owned, w))
}

// deckTexts counts each deck's cards: those left, its discards, and any other pile that has some.
func (s *scene) deckTexts() (texts []string) {
	for _, d := range s.ledger.Decks {
		text := d.Name + ": " + s.bold.Render(fmt.Sprint(d.Left)) + " left"
		for _, pile := range d.Piles {
			if n := len(pile.Cards); n > 0 {
				text += ", " + pile.Name + " " + s.bold.Render(fmt.Sprint(n))
			}
		}
		texts = append(texts, text)
	}
	return texts
}

// strip is the ledger under a board, in at most h lines.
func (s *scene) strip(w, h int) (lines []string) {
	if s.ledger.Empty() {
		return nil
	}
	for _, level := range []detail{inBrief, inPart} {
		single, owned := s.counterTexts(level)
		texts := slices.Concat(
			names.Each(slices.Values(s.ledger.Modifiers), func(m string) string { return s.accent.Render(m) }),
			names.Each(slices.Values(single), func(c [2]string) string { return c[0] + " " + c[1] }),
			s.deckTexts(), owned)
		lines = indent(" ", wrap(strings.Join(texts, s.frame.Render(" │ ")), w-2))
		if len(lines) <= h {
			return lines
		}
	}
	lines[h-1] = spread(lines[h-1], " "+s.key.Render(keyLedger.label)+s.dim.Render(" shows all "), w)
	return lines[:h]
}

// openLedger shows the whole of it on a page, with the cards of each pile.
func (a *app) openLedger() {
	s := a.scene()
	a.open("On the table", func(w int) []string {
		var sections []section
		for _, d := range s.ledger.Decks {
			texts := []string{names.Count(d.Left, "card is", "cards are") + " left to draw."}
			for _, pile := range d.Piles {
				if pile.Cards != nil {
					cards := strings.Join(pile.Cards, ", ")
					texts = append(texts, s.bold.Render(names.Capital(pile.Name))+", from the top: "+cards+".")
				}
			}
			sections = append(sections, section{d.Name, hangEach(texts, w)})
		}
		return s.stack(append(sections,
			section{"In force", hangEach(s.ledger.Modifiers, w)},
			section{"Counters", s.counterLines(inFull, w)},
			section{"Map", s.mapLines(inFull, w)}), 1, w)
	})
}

package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
)

// detail is how much is said of the counters. Each level says less than the one before.
type detail uint8

const (
	inFull  detail = iota
	inBrief        // no owner that has nothing
	inPart         // nor any counter that stands at nothing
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

// overview stands in place of the board, in a game that has none, unless its map is shown. It says as much as fits.
func (s *scene) overview(w, h int) []string {
	w--
	sections := []section{
		{"Your actions", s.actionLines(w, h/2)}, {"Counters", nil}, {"Decks", s.deckLines(w)}, {"The end", s.goals(w)},
	}
	for _, level := range []detail{inFull, inBrief, inPart} {
		sections[1].lines = s.counterLines(level, w)
		for _, gap := range []int{1, 0} {
			if lines := s.stack(sections, gap, w); len(lines) <= h {
				return lines
			}
		}
		sections = sections[:3]
	}
	more := s.dim.Render(" … ") + s.showsAll()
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

// tally is a value, which stands out if it has just changed.
func (s *scene) tally(t dialogue.Tally) string {
	if t.Changed {
		return s.title.Render(signChanged + t.Text)
	}
	return s.bold.Render(t.Text)
}

func idle(t dialogue.Tally) bool { return t.Value == 0 && !t.Changed }

// mapLines is each area in words: what is there, and its links.
func (s *scene) mapLines(w int) (lines []string) {
	longest := widestOf(names.Each(slices.Values(s.ledger.Map), func(site dialogue.Site) string { return site.Name }))
	for a, site := range s.ledger.Map {
		parts, _ := s.things(site, inWords, s.plain)
		if about := s.at.Program.Looks[s.at.Program.Map.Areas[a]].About; about != "" {
			parts = append(parts, about)
		}
		name := func(to board.Area) string { return s.ledger.Map[to].Name }
		if near := s.at.Program.Map.Links[a]; near != 0 {
			parts = append(parts, s.dim.Render("next to "+names.And(names.Each(near.All(), name))))
		}
		lines = append(lines, hang(" "+pad(site.Name, longest+2), strings.Join(parts, "  "), w)...)
	}
	return lines
}

// ownLegend explains the signs of a game with no board.
func (s *scene) ownLegend() [][2]string {
	signs := [][2]string{{signChanged, "Just changed"}, {signBattle, "Near to losing you the game"}}
	for _, sign := range s.ledger.Key {
		symbol := s.ink(sign.Colour).Bold(true).Render(sign.Symbol)
		signs = append(signs, [2]string{symbol, strings.TrimSuffix(names.Capital(sign.Name)+". "+sign.About, ". ")})
	}
	return signs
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
		case c.OnMap || level == inPart && len(tallies) == 0:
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
	const few, widestGauge = 8, 36
	single, owned := s.counterTexts(level)
	if len(single) <= few && level == inFull {
		var gauges []string
		for _, c := range s.ledger.Counters {
			if c.Per == nil && !c.OnMap {
				gauges = append(gauges, " "+s.gauge(c, min(w-1, widestGauge)))
			}
		}
		return append(gauges, hangEach(owned, w)...)
	}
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

// deckLines is deckTexts, with the card that lies on each deck's discards.
func (s *scene) deckLines(w int) (lines []string) {
	for i, text := range s.deckTexts() {
		if discards := s.ledger.Decks[i].Piles[0].Cards; discards != nil {
			text += s.dim.Render("; last " + discards[0])
		}
		lines = append(lines, hangEach([]string{text}, w)...)
	}
	return lines
}

// strip is the ledger under a board or a map, in at most h lines.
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
		for _, key := range [][]string{names.Each(slices.Values(s.ledger.Key), s.keyed), nil} {
			lines = indent(" ", wrap(strings.Join(slices.Concat(texts, key), s.frame.Render(" │ ")), w-2))
			if len(lines) <= h {
				return lines
			}
		}
	}
	lines[h-1] = spread(lines[h-1], " "+s.showsAll()+" ", w)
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
			section{"The end", s.goals(w)},
			section{"Map", s.mapLines(w)}), 1, w)
	})
}

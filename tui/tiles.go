package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/rules/lang"
)

// drawChart draws a pack's own map. The links of an area in focus stand out.
func (s *scene) drawChart(c *chart) (lines []string) {
	tiles := make([][]string, len(c.tiles))
	for a, tile := range c.tiles {
		tiles[a] = s.tile(board.Area(a), c.tall, tile.Size())
	}
	var focus board.Areas
	for a := range board.Area(len(c.tiles)) {
		focus.Put(a, s.focus[a.Place()])
	}
	for y := range c.bounds.Dy() {
		var line strings.Builder
		for x := 0; x < c.bounds.Dx(); x++ {
			i := c.index(image.Pt(x, y))
			switch a, w := c.owners[i]-1, c.wires[i]; {
			case a >= 0:
				line.WriteString(s.reach(c, tiles[a][y-c.tiles[a].Min.Y], i))
				x = c.tiles[a].Max.X - 1
			case w.ends&focus != 0:
				line.WriteString(s.title.Render(w.String()))
			case w.ends != 0:
				line.WriteString(s.dim.Render(w.String()))
			default:
				line.WriteByte(' ')
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}

// reach runs the links on both sides of a tile's line, which starts at a cell, on through any bare margin.
func (s *scene) reach(c *chart, line string, cell int) string {
	text := strings.Trim(line, " ")
	if text == "" {
		return line
	}
	left := strings.Index(line, text)
	right, before, after := len(line)-left-len(text), c.wires[cell-1], wire{}
	if end := cell + width(line); end%c.bounds.Dx() != 0 {
		after = c.wires[end]
	}
	lead, tail := repeat(" ", left), repeat(" ", right)
	if left > 1 && before.ways&wayBit(ways[1]) != 0 && before.sign == "" {
		lead = s.dim.Render(repeat("─", left-1)) + " "
	}
	if right > 1 && after.ways&wayBit(ways[3]) != 0 {
		tail = " " + s.dim.Render(repeat("─", right-1))
	}
	return lead + text + tail
}

// undrawn names the links that a chart has no way to draw, in at most one line.
func (s *scene) undrawn(c *chart, w int) []string {
	if c.undrawn == nil {
		return nil
	}
	pair := func(l [2]board.Area) string { return s.ledger.Map[l[0]].Name + "–" + s.ledger.Map[l[1]].Name }
	all := " Also linked: " + strings.Join(names.Each(slices.Values(c.undrawn), pair), ", ")
	some := fmt.Sprintf(" %d more links: %s lists them", len(c.undrawn), keyLedger.label)
	return []string{s.dim.Render(firstFit(w, all, some))}
}

// tile draws an area.
func (s *scene) tile(a board.Area, tall int, size image.Point) []string {
	if tall == boxHigh {
		return s.boxTile(a, size)
	}
	ground, w := s.ground, size.X
	lines := make([]string, size.Y)
	middle := (size.Y - tall) / 2
	if tall == chipHigh {
		lines[middle], lines[middle+1] = s.siteName(a, ground, w), s.contents(a, ground, w)
	} else {
		there := s.contents(a, ground, w-4)
		name := s.siteName(a, ground, w-width(there)-min(1, width(there)))
		lines[middle] = name + ground.Render(repeat(" ", min(1, width(there)))) + there
	}
	for i, line := range lines {
		lines[i] = centred(line, " ", ground, w)
	}
	return lines
}

// boxTile has the name in its top edge, and that of a lane that starts here in its bottom edge.
func (s *scene) boxTile(a board.Area, size image.Point) []string {
	edge, w, lane := s.frame, size.X-2, ""
	if s.focus[a.Place()] {
		edge = s.title
	}
	lanes := s.at.Program.Map.Lanes
	if i := slices.IndexFunc(lanes, func(l lang.Lane) bool { return l.Areas[0] == a }); i >= 0 {
		lane = s.dim.Render(shorten(s.at.Program.Title(lanes[i].ID), w))
	}
	inner := make([]string, size.Y-2)
	inner[(len(inner)-1)/2] = s.contents(a, s.plain, w)
	lines := []string{edge.Render("╭") + centred(s.siteName(a, s.plain, w), "─", edge, w) + edge.Render("╮")}
	for _, line := range inner {
		lines = append(lines, edge.Render("│")+centred(line, " ", s.plain, w)+edge.Render("│"))
	}
	return append(lines, edge.Render("╰")+centred(lane, "─", edge, w)+edge.Render("╯"))
}

// centred sets a text in the middle of w cells of a filler.
func centred(text, filler string, style lipgloss.Style, w int) string {
	left := (w - width(text)) / 2
	return style.Render(repeat(filler, left)) + text + style.Render(repeat(filler, w-width(text)-left))
}

// siteName is an area's name in at most w cells, after any key that picks it.
func (s *scene) siteName(a board.Area, ground lipgloss.Style, w int) string {
	site, style, lead := s.ledger.Map[a], s.plain, ""
	switch {
	case s.focus[a.Place()]:
		style = s.title
	case s.marks != nil && s.marks[a.Place()] == "":
		style = s.dim
	case site.Colour != "":
		style = s.ink(site.Colour)
	}
	if keys := s.marks[a.Place()]; keys != "" {
		lead = s.key.Reverse(true).Render(shorten(keys, w-1))
		if width(lead+site.Name) < w {
			lead += ground.Render(" ")
		}
	}
	return lead + style.Inherit(ground).Render(shorten(site.Name, w-width(lead)))
}

// How fully what is in an area is said.
const (
	inWords = iota
	withoutTags
	inSigns
	inNumbers // and with no tags, nor anything that a figure carries
	runTogether
)

// contents is what is in an area, as fully as w cells allow.
func (s *scene) contents(a board.Area, ground lipgloss.Style, w int) (text string) {
	site := s.ledger.Map[a]
	for level := inWords; level <= runTogether; level++ {
		parts, changed := s.things(site, level, ground)
		text = strings.Join(parts, ground.Render(repeat(" ", min(1, runTogether-level))))
		if changed && (level < runTogether || width(text) < w) {
			text = s.title.Inherit(ground).Render(signChanged) + text
		}
		if width(text) <= w {
			return text
		}
	}
	return fit(text, w)
}

// things is each tag, kind of piece and figure in an area, and whether any has just changed.
func (s *scene) things(site dialogue.Site, level int, ground lipgloss.Style) (parts []string, changed bool) {
	paint := func(sign dialogue.Sign, text string) string {
		return s.ink(sign.Colour).Bold(true).Inherit(ground).Render(text)
	}
	for _, p := range site.Pieces {
		changed = changed || p.Changed
		if p.Count != 0 {
			parts = append(parts, paint(p.Sign, heap(p, level)))
		}
	}
	var figures string
	for _, f := range site.Figures {
		changed = changed || f.Changed
		if level < inSigns {
			figures += ground.Render(repeat(" ", min(1, len(figures)))) + paint(f.Sign, f.Name)
		} else {
			figures += paint(f.Sign, f.Symbol)
		}
		for _, p := range f.Carries {
			if p.Count != 0 && level < inNumbers {
				figures += paint(p.Sign, heap(p, level))
			}
		}
	}
	if figures != "" {
		parts = append(parts, figures)
	}
	for _, tag := range site.Tags {
		if tag.Drawn && level < inNumbers {
			parts = append(parts, s.ink(tag.Colour).Faint(true).Inherit(ground).Render(tag.Symbol))
		} else if level == inWords {
			parts = append(parts, s.frame.Inherit(ground).Render(tag.Name))
		}
	}
	return parts, changed
}

// heap is "^^" for a few pieces that have a symbol, and otherwise "2 raiders" or "r2".
func heap(p dialogue.Pieces, level int) string {
	const few = 3
	switch {
	case p.Drawn && 0 < p.Count && (p.Count <= few && level < inNumbers || p.Count == 1):
		return repeat(p.Symbol, p.Count)
	case !p.Drawn && level < inSigns:
		return names.Count(p.Count, names.Singular(p.Name), p.Name)
	}
	return fmt.Sprint(p.Symbol, p.Count)
}

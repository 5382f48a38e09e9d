package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/recap"
)

// recapPanel has the verdict, then the chart beside the answers, and then the notes.
func (m menu) recapPanel(w, h int) []string {
	const labelWidth, listWidth, gap, tallest = 15, 26, 3, 14
	l, p := m.look, m.ask
	head := slices.Concat([]string{l.rule(p.Title, w)}, paragraphs(w, l.spans(p.Message...)...), []string{""})
	notes := []string{""}
	for _, n := range p.Recap.Notes {
		notes = append(notes, hang(l.accent.Render(pad(n.Label, labelWidth)), n.Text, w)...)
	}
	room := clamp(h-len(head)-len(notes), len(p.Options), tallest)
	if p.Recap.Chart.Bars == nil {
		rows, _ := m.rows(w)
		return slices.Concat(head, rows, notes)
	}
	rows, _ := m.rows(listWidth)
	chart := l.bars(p.Recap.Chart, w-listWidth-gap, room)
	return slices.Concat(head, beside(chart, w-listWidth, rows), notes)
}

// eighths fills a cell from the foot.
var eighths = []rune(" ▁▂▃▄▅▆▇█")

// bars draws a chart of w by h cells: its title, the bars, and the rounds.
// Values stand above their bars if they fit, and otherwise the highest and the lowest stand at the side.
func (l *look) bars(c recap.Chart, w, h int) []string {
	const narrowest, widest = 3, 6
	low, high := c.Range()
	digits, lead := max(len(strconv.Itoa(low)), len(strconv.Itoa(high))), len("round ")
	if c.Goal > 0 {
		lead = len(fmt.Sprint("goal ", c.Goal, " "))
	}
	lead = max(lead, digits+1)
	c = c.Within((w - lead) / max(narrowest, len(strconv.Itoa(c.Bars[len(c.Bars)-1].Round))+1))
	step, rows := min(widest, (w-lead)/len(c.Bars)), h-2
	// In eighths of a row. The top row is kept for the value of the tallest bar.
	span, tall := high-low, (rows-1)*8
	if atGoal := (c.Goal - low) * tall / span; c.Goal > 0 && atGoal >= 4 { // its line runs through the middle of a row
		span, tall = c.Goal-low, (atGoal-4)/8*8+4
	}
	height := func(value int) int { return ((value-low)*tall + span - 1) / span }
	rowOf := func(value int) int { return min(rows-1, max(0, height(value)-1)/8) }
	sides, valued := make([]string, rows), digits < step
	if !valued {
		byValue := func(a, b recap.Bar) int { return a.Value - b.Value }
		for _, b := range []recap.Bar{slices.MinFunc(c.Bars, byValue), slices.MaxFunc(c.Bars, byValue)} {
			sides[rowOf(b.Value)] = l.dim.Render(strconv.Itoa(b.Value))
		}
	}
	lines := []string{l.bold.Render(c.Title)}
	if slices.ContainsFunc(c.Bars, func(b recap.Bar) bool { return b.Turning }) {
		lines[0] = spread(lines[0], l.accent.Render(signChanged+" turning point"), w)
	}
	for row := rows - 1; row >= 0; row-- {
		line, blank := pad(sides[row], lead), " "
		if c.Goal > 0 && row == rowOf(c.Goal) {
			line, blank = l.good.Render(pad(fmt.Sprint("goal ", c.Goal), lead)), l.good.Render("┄")
		}
		for _, b := range c.Bars {
			value, ink := "", l.key.Bold(false)
			if b.Turning {
				ink = l.accent
			}
			above := height(b.Value) - 8*row
			if above > 0 {
				value = ink.Render(repeat(string(eighths[min(above, 8)]), step-1))
			} else if above > -8 && valued {
				value = strconv.Itoa(b.Value)
			}
			line += amid(value, step-1, blank) + blank
		}
		lines = append(lines, line)
	}
	foot := l.dim.Render(pad("round", lead))
	for _, b := range c.Bars {
		label := amid(strconv.Itoa(b.Round), step-1, " ")
		if b.Turning {
			foot += l.title.Render(fit(strings.TrimRight(label, " ")+signChanged, step))
		} else {
			foot += l.dim.Render(label + " ")
		}
	}
	return append(lines, foot)
}

func amid(text string, w int, blank string) string {
	spare := w - width(text)
	return repeat(blank, spare/2) + text + repeat(blank, spare-spare/2)
}

package sheets

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"invader/rules"
)

const (
	gutter    = "  "
	narrowest = 4 // a column is never squeezed below this
)

// Text is a book's title and credits and some of its sheets, in lines of at most width cells.
func Text(book *rules.Book, sheets []Sheet, width int) string {
	lines := heading(book.Name, "=", width)
	for _, note := range []string{book.About, book.Credits.Notice} {
		if note != "" {
			lines = append(lines, wrap(note, width)...)
		}
	}
	for _, s := range sheets {
		lines = append(append(lines, ""), s.Lines(width)...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// Lines is the sheet as plain text, in lines of at most width cells.
func (s Sheet) Lines(width int) []string {
	lines := heading(s.Title, "-", width)
	for _, note := range s.Notes {
		lines = append(lines, wrap(note, width)...)
	}
	for _, t := range s.Tables {
		title := t.Title
		if t.Source != "" {
			title += " (" + t.Source + ")"
		}
		lines = append(append(lines, ""), wrap(title, width)...)
		columns := t.columns(width)
		for _, row := range slices.Concat([][]string{t.Head}, t.Rows) {
			lines = append(lines, rowLines(row, columns)...)
		}
	}
	return lines
}

func heading(title, rule string, width int) []string {
	return append(wrap(title, width), strings.Repeat(rule, max(0, min(width, ansi.StringWidth(title)))))
}

func wrap(text string, width int) []string {
	if ansi.StringWidth(text) <= width {
		return []string{text}
	}
	// Wrap alone can leave a hyphen one cell over.
	return strings.Split(ansi.Hardwrap(ansi.Wrap(text, width, ""), width, false), "\n")
}

// columns is each column's width, with the widest squeezed until the table fits.
func (t Table) columns(width int) []int {
	widths := make([]int, len(t.Head))
	total := 0
	for i, head := range t.Head {
		widths[i] = ansi.StringWidth(head)
		for _, row := range t.Rows {
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
		total += len(gutter) + widths[i]
	}
	for ; total > width && slices.Max(widths) > narrowest; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

func rowLines(row []string, columns []int) (lines []string) {
	cells := make([][]string, len(row))
	height := 1
	for i, cell := range row {
		cells[i] = wrap(cell, columns[i])
		height = max(height, len(cells[i]))
	}
	for y := range height {
		var line strings.Builder
		for i, cell := range cells {
			text := ""
			if y < len(cell) {
				text = cell[y]
			}
			line.WriteString(gutter + text + strings.Repeat(" ", max(0, columns[i]-ansi.StringWidth(text))))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

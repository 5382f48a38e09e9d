package sim

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/guptarohit/asciigraph"

	"invader/internal/names"
)

const (
	pageWidth  = 80
	twoScreens = 46 // lines, which leaves room for the speed and the prompt
	mostRoom   = 12 // rows in a brief table
	chartWidth = 55
	noteWidth  = 34
	barWidth   = 40
	nbsp       = "\u00a0" // keeps a name with its number when a list is wrapped
)

// Text is the report for a terminal. A brief one cuts its tables and lists until it fits two screens.
func (r *Report) Text(detail Detail) string { return r.text(detail, (*writer).write) }

func (r *Report) text(detail Detail, write func(*writer) *document) string {
	for room := mostRoom; ; room-- {
		w := &writer{Report: r, detail: detail, room: room}
		p := &screen{detail: detail, room: room}
		p.draw(write(w))
		if detail > Brief || room == 1 || r.Broken > 0 || strings.Count(p.String(), "\n") <= twoScreens {
			return p.String()
		}
	}
}

// screen is a document being drawn as text.
type screen struct {
	strings.Builder
	detail Detail
	room   int
}

func (p *screen) draw(d *document) {
	p.write(wrapped("", d.Title+", "+d.About))
	if d.Lead != nil {
		p.write([]string{""})
	}
	for _, text := range d.Lead {
		p.write(wrapped("", text))
	}
	for _, s := range d.Sections {
		p.write(append([]string{""}, wrapped("", s.Title)...))
		if s.Table != nil {
			p.table(s.Table)
		}
		if s.Chart != nil {
			p.chart(s.Chart.Lines[0])
		}
		if s.Items != nil {
			p.items(s.Items)
		}
		for _, text := range s.Says {
			p.write(wrapped("  ", text))
		}
		p.write(s.Script)
	}
	if p.detail == Brief && d.Lead != nil {
		p.write([]string{"", "--full tells more, and --html FILE draws it."})
	}
}

func (p *screen) write(lines []string) {
	for _, line := range lines {
		p.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// wrapped is words, indented and wrapped to the page.
func wrapped(indent, text string) (lines []string) {
	line := indent
	for word := range strings.SplitSeq(text, " ") {
		if line != indent && ansi.StringWidth(line+word) > pageWidth {
			lines, line = append(lines, line), indent
		}
		line += strings.ReplaceAll(word, nbsp, " ") + " "
	}
	return append(lines, line)
}

func (p *screen) items(items []item) {
	var words []string
	for _, item := range items {
		words = append(words, strings.ReplaceAll(strings.TrimSpace(item.Name+" "+item.Value), " ", nbsp))
	}
	lines := wrapped("  ", strings.Join(words, ", "))
	if most := (p.room + 2) / 3; p.detail == Brief && len(lines) > most && len(words) > 1 {
		first := func(shown int) []string {
			rest := fmt.Sprint(" and", nbsp, len(words)-shown, nbsp, "more")
			return wrapped("  ", strings.Join(words[:shown], ", ")+rest)
		}
		lines = first(max(1, sort.Search(len(words)-1, func(n int) bool { return len(first(n+1)) > most })))
	}
	p.write(lines)
}

func (p *screen) table(t *table) {
	rows := t.Rows
	if t.Head != nil {
		rows = append([]row{{Cells: t.Head}}, rows...)
	}
	widths := map[int]int{}
	for _, r := range rows {
		for i, cell := range r.Cells {
			if !r.Heading {
				widths[i] = max(widths[i], ansi.StringWidth(cell))
			}
		}
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.Note != "" }) {
		widths[0] = max(widths[0], noteWidth)
	}
	for _, r := range rows {
		if r.Heading {
			p.write([]string{" " + r.Cells[0]})
			continue
		}
		line := ""
		for i, cell := range r.Cells {
			if i == 0 && r.Note != "" {
				cell = ansi.Truncate(cell+" "+r.Note, widths[0], "…")
			}
			padding := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			if i == 0 {
				line += "  " + cell + padding
			} else {
				line += "  " + padding + cell
			}
		}
		if t.drawn {
			line += "  " + strings.Repeat("█", max(1, int(barWidth*r.Bar.Value)))
		}
		p.write([]string{line + "  " + r.Tag})
	}
}

func (p *screen) chart(l line) {
	height := 8
	if p.detail == Brief {
		height = 2 + p.room/4
	}
	plot := asciigraph.Plot(l.Values, asciigraph.Width(chartWidth), asciigraph.Height(height),
		asciigraph.LowerBound(0), asciigraph.Precision(1),
		asciigraph.XAxisRange(float64(l.First), float64(l.First+len(l.Values)-1)),
		asciigraph.XAxisTickCount(ticks(len(l.Values))))
	p.write(strings.Split(" "+strings.ReplaceAll(plot, "\n", "\n "), "\n"))
}

// ticks is the most marks, up to 12, that all fall on whole rounds.
func ticks(rounds int) int {
	gaps := min(rounds-1, 11)
	for (rounds-1)%gaps != 0 {
		gaps--
	}
	return gaps + 1
}

func (s Speed) String() string {
	seconds := max(s.Elapsed.Seconds(), 1e-9)
	return fmt.Sprintf("%.2f s on %s: %.0f games and %.2f million steps a second.",
		seconds, names.Count(s.Workers, "worker", "workers"), float64(s.Games)/seconds, float64(s.Steps)/seconds/1e6)
}

package sim

import (
	"fmt"
	"slices"
)

// document is a report in words and figures, which text.go and html.go each draw.
type document struct {
	Title, About string
	Lead         []string // the answer, and what qualifies it
	Gauge        *bar     // the rate that the lead tells of
	Sections     []*section
}

// section has a title, and any of the rest.
type section struct {
	Title  string
	Table  *table
	Chart  *chart
	Items  []item
	Says   []string
	Script []string
	Wide   bool // it needs a page's whole width
	Minor  bool // a page folds it away
}

type item struct{ Name, Value string }

// table has names in its first column, and figures in the rest.
type table struct {
	Head  []string
	Rows  []row
	Mark  float64 // where a line crosses the bars, from 0 to 1; 0 for none
	drawn bool    // text has its bars too
}

type row struct {
	Cells   []string
	Bar     *bar
	Heat    []float64 // of the cells after the first, from 0 to 1
	Note    string    // what its name means
	Tag     string    // a word that singles it out
	Heading bool      // it names the rows below
}

// bar runs from From to Value, with an interval from Low to High. All are from 0 to 1.
type bar struct {
	From float64
	Estimate
	Loss bool
}

func plainBar(value float64) *bar { return &bar{Estimate: Estimate{value, value, value}} }

// chart is values by round. Text draws its first line.
type chart struct{ Lines []line }

type line struct {
	Name   string
	First  int // round
	Values []float64
}

// Detail is how much a report tells.
type Detail int

// The details.
const (
	Brief    Detail = iota // what fits two screens
	Full                   // all but the count of every row
	WithRows               // that too
)

// writer words a report.
type writer struct {
	document
	*Report
	detail Detail
	room   int  // the most rows in a table, if it is Brief
	page   bool // it is for a page, which has room for pictures
}

// add starts a section. Its title may use the pack's words.
func (w *writer) add(title string, args ...any) *section {
	s := &section{Title: w.words.Say(title, args...)}
	w.Sections = append(w.Sections, s)
	return s
}

// cut keeps the first and last of some rows, if they are more than there is room for.
func (w *writer) cut(rows []row, first, last int) []row {
	if w.detail > Brief {
		return rows
	}
	return shortened(rows, first, last)
}

func shortened(rows []row, first, last int) []row {
	hidden := len(rows) - first - last
	if hidden <= 1 {
		return rows
	}
	gap := row{Cells: []string{fmt.Sprintf("… %d more", hidden)}, Heading: true}
	return slices.Concat(rows[:first], []row{gap}, rows[len(rows)-last:])
}

// list is a section of names. An empty one says so.
func (w *writer) list(title string, names []string) {
	s := w.add(title)
	for _, name := range names {
		s.Items = append(s.Items, item{Name: name})
	}
	if len(names) == 0 {
		s.Says = []string{"none"}
	}
}

// perGame is a section of what happened at all, with its mean.
func (w *writer) perGame(title string, counts []Count) *section {
	var items []item
	for _, c := range counts {
		if mean := ratio(c.Count, w.Games); mean >= 0.005 || mean < 0 {
			items = append(items, item{c.Name, fmt.Sprintf("%.2f", mean)})
		} else if c.Count > 0 {
			items = append(items, item{c.Name, "<0.01"})
		}
	}
	if items == nil {
		return &section{}
	}
	s := w.add(title)
	s.Items = items
	return s
}

func (w *writer) inAll(title string, counts []Count) {
	s := w.add("%s", title)
	s.Minor = true
	for _, c := range counts {
		s.Items = append(s.Items, item{c.Name + ":", fmt.Sprint(c.Count)})
	}
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func (e Estimate) span() string { return fmt.Sprintf("%.1f to %.1f", 100*e.Low, 100*e.High) }

func (s *Summary) share(games int64) string { return percent(ratio(games, s.Games)) }

func rateRow(name string, r Rate) row {
	return row{
		Cells: []string{name, fmt.Sprint(r.Games), percent(r.WinRate.Value), r.WinRate.span()},
		Bar:   &bar{Estimate: r.WinRate},
	}
}

func rateTable(of string, mark float64, rows []row) *table {
	return &table{Head: []string{of, "games", "wins", "interval"}, Rows: rows, Mark: mark}
}

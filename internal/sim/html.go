package sim

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"math"
	"slices"
	"strings"
)

//go:embed page.html
var pageTemplate string

// HTML is the whole report as a page that needs no other file, and runs no script.
func (r *Report) HTML(detail Detail) ([]byte, error) { return r.html(detail, (*writer).write) }

func (r *Report) html(detail Detail, write func(*writer) *document) ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{"percent": percent, "plot": plotOf}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	w := &writer{Report: r, detail: max(Full, detail), room: mostRoom, page: true}
	var out bytes.Buffer
	err = page.Execute(&out, write(w))
	return out.Bytes(), err
}

// Left is where a bar's body begins.
func (b *bar) Left() float64 { return min(b.From, b.Value) }

// Width is that of a bar's body.
func (b *bar) Width() float64 { return math.Abs(b.Value - b.From) }

// Reach is the width of a bar's interval.
func (b *bar) Reach() float64 { return b.High - b.Low }

// Class is how a table is styled: it has bars beside its figures, is little but bars, or has none.
func (t *table) Class() string {
	switch {
	case t.drawn:
		return "spread"
	case slices.ContainsFunc(t.Rows, func(r row) bool { return r.Bar != nil }):
		return "bars"
	}
	return ""
}

// IsInterval tells whether one of the cells after the first holds one.
func (t *table) IsInterval(cell int) bool {
	return cell+1 < len(t.Head) && t.Head[cell+1] == "interval"
}

// Shade is how strongly a cell is coloured, or 0.
func (r row) Shade(cell int) float64 {
	if r.Heat == nil {
		return 0
	}
	return 0.04 + 0.56*r.Heat[cell]
}

// plot is a chart laid out in a square of 100.
type plot struct {
	Paths         []path
	Across, Marks []mark // the rounds, and the values
}

type path struct{ Name, Points string }

type mark struct {
	Text string
	At   float64 // from 0 to 1
}

func plotOf(c *chart) (p plot) {
	first, last, top := math.MaxInt, 0, 0.0
	for _, l := range c.Lines {
		if len(l.Values) > 0 {
			first, last, top = min(first, l.First), max(last, l.First+len(l.Values)-1), max(top, slices.Max(l.Values))
		}
	}
	step := roundStep(top / 5.5)
	top = step * math.Ceil(top/step)
	across := func(round int) float64 { return float64(round-first) / float64(last-first) }
	for i := 0.0; i*step < top+step/2; i++ {
		p.Marks = append(p.Marks, mark{fmt.Sprintf("%.6g", i*step), i * step / top})
	}
	for round := first; round <= last; round += (last-first)/10 + 1 {
		p.Across = append(p.Across, mark{fmt.Sprint(round), across(round)})
	}
	for _, l := range c.Lines {
		var points []string
		for i, value := range l.Values {
			points = append(points, fmt.Sprintf("%.2f,%.2f", 100*across(l.First+i), 100-100*value/top))
		}
		p.Paths = append(p.Paths, path{l.Name, strings.Join(points, " ")})
	}
	return p
}

// roundStep is the least of 1, 2 and 5 times a power of ten that is no less than some step.
func roundStep(least float64) float64 {
	for power := 0.001; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step >= least {
				return step
			}
		}
	}
}

// Panels is the sections that are not folded away. They stand two abreast, so one with no neighbour is made wide.
func (d *document) Panels() []*section {
	panels := slices.DeleteFunc(slices.Clone(d.Sections), func(s *section) bool { return s.Minor })
	for i := 0; i < len(panels); i++ {
		if panels[i].Wide || i == len(panels)-1 || panels[i+1].Wide {
			panels[i].Wide = true
		} else {
			i++
		}
	}
	return panels
}

package tui

import (
	"image"
	"slices"

	"invader/internal/board"
	"invader/internal/layout"
	"invader/rules/lang"
)

// The heights of an area's tile: a line, a name over what is there, and that in a box.
const (
	lineHigh = 1 + iota
	chipHigh
	boxHigh
)

// chart is where the tiles and links of a pack's own map lie in a window. It holds all game.
type chart struct {
	program *lang.Program
	window  image.Point

	tall    int  // each tile's height
	flanked bool // the counters stand beside it
	bounds  image.Rectangle
	tiles   []image.Rectangle
	owners  []int // of each cell, counting areas from 1
	wires   []wire
	undrawn [][2]board.Area // links that there is no way to draw
}

func (c *chart) index(at image.Point) int { return at.Y*c.bounds.Dx() + at.X }

// The room for the counters beside a map.
const leastFlank, mostFlank = 17, 32

// newChart fits a map to a window, and leaves lines for the panel below.
func newChart(p *lang.Program, grid layout.Grid, flank bool, w, h int) *chart {
	const snugPanel, leastPanel = 10, 8
	c, links := &chart{program: p, window: image.Pt(w, h)}, linksOf(p.Map, grid)
	gap := 1
	if !slices.ContainsFunc(links, func(l link) bool { return l.apart != image.Pt(1, 0) }) {
		gap = 0 // boxes part the rows by themselves
	}
	switch {
	case grid.Rows*(boxHigh+gap)-gap <= h-1-snugPanel && spanOf(columnsOf(p, grid, boxHigh), 2) <= w:
		c.tall = boxHigh
	case grid.Rows*(chipHigh+1)-1 <= h-1-leastPanel:
		c.tall, gap = chipHigh, 1
	default:
		c.tall, gap = lineHigh, 1
	}
	columns := columnsOf(p, grid, c.tall)
	if spare := w - spanOf(columns, 2); flank && spare >= leastFlank {
		c.flanked = true
		w -= clamp(spare/2+4, leastFlank, mostFlank)
	}
	c.place(grid, columns, gap, w)
	c.join(p.Map, links)
	if c.undrawn != nil { // the line that would name them may serve better to draw them in
		deeper := *c
		deeper.bounds.Max.Y++
		deeper.join(p.Map, links)
		if deeper.undrawn == nil {
			return &deeper
		}
	}
	return c
}

// columnsOf is the width that each column wants.
func columnsOf(p *lang.Program, grid layout.Grid, tall int) []int {
	columns := make([]int, grid.Columns)
	for a, spot := range grid.Spots {
		name := width(p.Title(p.Map.Areas[a])) + [...]int{lineHigh: 4, boxHigh: 2}[tall]
		columns[spot.X] = max(columns[spot.X], name, 7)
	}
	return columns
}

// spanOf is the width of some columns, with a margin on the left.
func spanOf(columns []int, between int) int {
	span := 1 - between
	for _, w := range columns {
		span += w + between
	}
	return span
}

// place squeezes or stretches the columns to a width, and sets out the tiles.
func (c *chart) place(grid layout.Grid, columns []int, gap, w int) {
	const widestTile, widestGap, narrowestTile = 18, 7, 7
	between := 2
	for spanOf(columns, between) > w {
		if widest := slices.Max(columns); widest <= narrowestTile && between > 1 {
			between--
		} else {
			columns[slices.Index(columns, widest)]--
		}
	}
	for spanOf(columns, between) < w-1 && slices.Min(columns) < widestTile {
		narrowest := slices.Min(columns)
		if between < min(widestGap, narrowest/3+1) && spanOf(columns, between+1) < w {
			between++
		} else {
			columns[slices.Index(columns, narrowest)]++
		}
	}
	c.bounds = image.Rect(0, 0, w, grid.Rows*(c.tall+gap)-gap)
	margin := (w - spanOf(columns, between)) / 2
	for _, spot := range grid.Spots {
		x, y := margin+spanOf(columns[:spot.X], between)+between, spot.Y*(c.tall+gap)
		c.tiles = append(c.tiles, image.Rect(x, y, x+columns[spot.X], y+spot.Rows*(c.tall+gap)-gap))
	}
}

// link is two areas, and how many columns and rows apart they lie.
type link struct {
	a, b  board.Area
	apart image.Point
}

// linksOf lists each link once, the shortest first. It starts at the upper area, but never at a hub.
func linksOf(m *lang.Map, grid layout.Grid) (all []link) {
	for a, from := range grid.Spots {
		for b := range (m.Links[a] & board.FirstN[board.Area](a)).All() {
			to := grid.Spots[b]
			l := link{board.Area(a), b, image.Rect(from.X, from.Facing(to), to.X, to.Facing(from)).Size()}
			if from.Rows > 1 || to.Rows == 1 && to.Y < from.Y {
				l.a, l.b = l.b, l.a
			}
			all = append(all, l)
		}
	}
	slices.SortStableFunc(all, func(l, o link) int { return max(l.apart.X, l.apart.Y) - max(o.apart.X, o.apart.Y) })
	return all
}

// join draws the links, and points each lane's toward its end.
func (c *chart) join(m *lang.Map, links []link) {
	cells := c.bounds.Dx() * c.bounds.Dy()
	c.owners, c.wires, c.undrawn = make([]int, cells), make([]wire, cells), nil
	for a, tile := range c.tiles {
		for i := range tile.Dx() * tile.Dy() {
			c.owners[c.index(tile.Min.Add(image.Pt(i%tile.Dx(), i/tile.Dx())))] = a + 1
		}
	}
	for _, l := range links {
		from, to, ends := c.tiles[l.a], c.tiles[l.b], board.Only(l.a)|board.Only(l.b)
		if l.apart == image.Pt(1, 1) && from.Max.Y+1 == to.Min.Y {
			c.slant(from, to, ends)
		} else if t := c.route(from, to); t != nil {
			c.lay(t, ends)
		} else {
			c.undrawn = append(c.undrawn, [2]board.Area{l.a, l.b})
		}
	}
	for _, lane := range m.Lanes {
		for i, a := range lane.Areas[1:] {
			from := c.tiles[lane.Areas[i]]
			head := image.Pt(c.tiles[a].Min.X-1, from.Min.Y+(c.tall-1)/2)
			if w := &c.wires[c.index(head)]; w.ends == board.Only(a)|board.Only(lane.Areas[i]) && w.String() == "─" {
				w.sign = signActive
			}
		}
	}
}

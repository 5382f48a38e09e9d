// Package layout says where each area of a pack's map lies, so that the screen, the phone and the printed
// board all show one map.
//
// A grid is columns and rows, wider than it is tall. A spot is an area's place on it. A lane is a chain of
// areas that ends at the hub, which is the one area where chains meet.
package layout

import (
	"slices"

	"invader/rules/lang"
)

// Spot is where an area lies, counting from 0 at the top left.
type Spot struct {
	X, Y int
	Rows int // how many it covers: 1, but for the hub of some lanes
}

// Grid is a spot for each area. It has at most 10 columns and 8 rows, and none is empty.
type Grid struct {
	Columns, Rows int
	Spots         []Spot
}

// Of lays a map out as its pack says, or else, and where that would not fit a small screen, by its links.
// A large one takes some milliseconds, so keep the result.
func Of(m *lang.Map) Grid {
	largest := sizes[len(sizes)-1]
	for _, spots := range [][]Spot{asGiven(m.Spots), alongLanes(m), aboutHub(m.Links)} {
		if g := gridOf(spots); spots != nil && g.Columns <= largest.x && g.Rows <= largest.y {
			return g
		}
	}
	return gridOf(closeUp(byLinks(m.Links)))
}

// Facing is the row at which a link leaves one spot for another.
func (s Spot) Facing(other Spot) int { return min(max(other.Y, s.Y), s.Y+s.Rows-1) }

func gridOf(spots []Spot) Grid {
	g := Grid{Spots: spots}
	for _, s := range spots {
		g.Columns, g.Rows = max(g.Columns, s.X+1), max(g.Rows, s.Y+s.Rows)
	}
	return g
}

// closeUp takes out the empty columns and rows.
func closeUp(cells []cell) (spots []Spot) {
	var columns, rows []int
	for _, c := range cells {
		columns, rows = append(columns, c.x), append(rows, c.y)
	}
	slices.Sort(columns)
	slices.Sort(rows)
	columns, rows = slices.Compact(columns), slices.Compact(rows)
	for _, c := range cells {
		spots = append(spots, Spot{slices.Index(columns, c.x), slices.Index(rows, c.y), 1})
	}
	return spots
}

func asGiven(given []lang.Spot) []Spot {
	var cells []cell
	for _, s := range given {
		cells = append(cells, cell{s.Column, s.Row})
	}
	return closeUp(cells)
}

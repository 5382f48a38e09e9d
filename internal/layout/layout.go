// Package layout says where each area of a pack's map lies, so that the screen, the phone and the printed
// board all show one map.
//
// A grid is columns and rows, wider than it is tall. A spot is an area's place on it. A lane is a chain of
// areas that ends at the hub, which is the one area where chains meet.
package layout

import (
	"slices"

	"invader/internal/board"
	"invader/rules/lang"
)

// Spot is where an area lies, counting from 0 at the top left.
type Spot struct {
	X, Y int
	Rows int // how many it covers: 1, but for the hub of some lanes
}

// Grid is a spot for each area. No column or row is empty, unless the pack leaves it so.
type Grid struct {
	Columns, Rows int
	Spots         []Spot
}

// Of lays a map out. A large one takes some milliseconds, so keep the result.
func Of(m *lang.Map) Grid {
	if spots := inLanes(m.Links); spots != nil {
		return gridOf(spots)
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
	var columns, rows board.Set[uint8]
	for _, c := range cells {
		columns.Add(uint8(c.x))
		rows.Add(uint8(c.y))
	}
	for _, c := range cells {
		x, y := columns&board.FirstN[uint8](c.x), rows&board.FirstN[uint8](c.y)
		spots = append(spots, Spot{x.Len(), y.Len(), 1})
	}
	return spots
}

// The most that fits across a small screen, and down it.
const mostColumns, mostLanes = 8, 5

// inLanes gives each lane a row that runs to the hub, from both sides if there are many. It is nil for other maps.
func inLanes(links []board.Areas) []Spot {
	hub, lanes := lanesOf(links)
	if lanes == nil {
		return nil
	}
	rows := len(lanes)
	if rows > mostLanes {
		rows = (rows + 1) / 2
	}
	longest := func(lanes [][]board.Area) (most int) {
		for _, lane := range lanes {
			most = max(most, len(lane))
		}
		return most
	}
	x := longest(lanes[:rows])
	if rows > mostLanes || x+1+longest(lanes[rows:]) > mostColumns {
		return nil
	}
	spots := make([]Spot, len(links))
	spots[hub] = Spot{x, 0, rows}
	for i, lane := range lanes {
		away := 2*(i/rows) - 1
		for step, a := range lane {
			spots[a] = Spot{x + away*(step+1), i % rows, 1}
		}
	}
	return spots
}

// lanesOf finds the hub, and each lane from there outwards. A single chain is one lane to its last area.
func lanesOf(links []board.Areas) (hub board.Area, lanes [][]board.Area) {
	meeting := slices.IndexFunc(links, func(near board.Areas) bool { return near.Len() > 2 })
	for a, near := range slices.Backward(links) {
		if meeting < 0 && near.Len() == 1 {
			meeting = a
		}
	}
	if meeting < 0 {
		return 0, nil
	}
	hub = board.Area(meeting)
	seen := board.Only(hub)
	for first := range links[hub].All() {
		var lane []board.Area
		for next := board.Only(first); next != 0; next = links[next.First()] &^ seen {
			if a := next.First(); links[a].Len() > 2 || seen.Has(a) {
				return 0, nil
			}
			lane = append(lane, next.First())
			seen |= next
		}
		lanes = append(lanes, lane)
	}
	if seen.Len() < len(links) {
		return 0, nil
	}
	return hub, lanes
}

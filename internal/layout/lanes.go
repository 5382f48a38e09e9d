package layout

import (
	"slices"

	"invader/internal/board"
	"invader/rules/lang"
)

// alongLanes gives each of a pack's lanes a row, and puts any other areas below. It is nil if lanes cross.
func alongLanes(m *lang.Map) []Spot {
	if m.Lanes == nil {
		return nil
	}
	end := func(l lang.Lane) board.Area { return l.Areas[len(l.Areas)-1] }
	firstTo := func(l lang.Lane) int {
		return slices.IndexFunc(m.Lanes, func(other lang.Lane) bool { return end(other) == end(l) })
	}
	lanes := slices.Clone(m.Lanes)
	slices.SortStableFunc(lanes, func(a, b lang.Lane) int { return firstTo(a) - firstTo(b) })
	columns := len(slices.MaxFunc(lanes, func(a, b lang.Lane) int { return len(a.Areas) - len(b.Areas) }).Areas)
	spots := make([]Spot, len(m.Areas))
	for y, lane := range lanes {
		for i, a := range lane.Areas {
			switch {
			case spots[a].Rows == 0:
				spots[a] = Spot{columns - len(lane.Areas) + i, y, 1}
			case y > 0 && a == end(lane) && a == end(lanes[y-1]):
				spots[a].Rows++
			default:
				return nil
			}
		}
	}
	next := columns * len(lanes)
	for a := range spots {
		if spots[a].Rows == 0 {
			spots[a] = Spot{next % columns, next / columns, 1}
			next++
		}
	}
	return spots
}

// mostLanes is how many lie on one side of a hub.
const mostLanes = 5

// aboutHub gives each lane a row that runs to the hub, from both sides if there are many. It is nil for other maps.
func aboutHub(links []board.Areas) []Spot {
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

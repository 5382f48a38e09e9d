package lang

import (
	"cmp"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
)

// Map is linked areas.
type Map struct {
	Areas []string
	Links []board.Areas
	Tags  [][]string
	Lanes []Lane
	Spots []Spot // by area; nil unless the pack says where they lie
}

// Lane is a row of linked areas, from its far end to its near one. Lanes may meet in their last area.
type Lane struct {
	ID    string
	Areas []board.Area
}

// Spot is where an area lies on a grid, counting from 1 at the top left.
type Spot struct{ Column, Row int }

// Look is how a pack wants something shown. Any part may be empty.
type Look struct {
	Title  string
	Symbol string // one or two characters
	Colour string // as #rrggbb
	About  string // a line for a legend, or a card's text
}

// Paragraph is a part of a pack's own account of how to play.
type Paragraph struct{ ID, Text string }

// Title is what to call an area, a lane, a card or a member of a set.
func (p *Program) Title(id string) string { return cmp.Or(p.Looks[id].Title, names.Title(id)) }

// Stands tells whether a counter holds the area in which its owner stands, and not a number.
func (c *Counter) Stands() bool { return c.Type == Area }

// StartOf is what a counter starts at for its i-th owner.
func (c *Counter) StartOf(i int) Value {
	if c.Stands() {
		return c.Starts[i]
	}
	return c.Start
}

// OnMap tells whether the members of a set stand in areas.
func (p *Program) OnMap(t Type) bool {
	return slices.ContainsFunc(p.Counters, func(c *Counter) bool { return c.Stands() && slices.Contains(c.Per, t) })
}

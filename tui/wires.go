package tui

import (
	"image"
	"slices"

	"invader/internal/board"
)

// wire is a cell that a link runs through.
type wire struct {
	ways int         // in which it leaves the cell, as a sum
	sign string      // in place of a line, for a slant or an arrowhead
	ends board.Areas // of the links
}

// The ways out of a cell, in the order of their bits.
var ways = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func wayBit(way image.Point) int { return 1 << slices.Index(ways, way) }

func (w wire) String() string {
	if w.sign != "" {
		return w.sign
	}
	return string([]rune(" │─╰││╭├─╯─┴╮┤┬┼")[w.ways])
}

// trail is a way from an area so far.
type trail struct {
	at   image.Point
	from *trail
	long int
}

// probe is a trail about to go straight on.
type probe struct {
	*trail
	way image.Point
}

// exits is the ways out of a tile, those nearest the middle of a side first.
func (c *chart) exits(tile image.Rectangle) (all []probe) {
	for y := tile.Min.Y; y < tile.Max.Y; y++ {
		if y == tile.Min.Y && c.tall == boxHigh || y == tile.Max.Y-1 && c.tall == boxHigh {
			continue
		}
		all = append(all, probe{&trail{at: image.Pt(tile.Min.X, y)}, ways[3]},
			probe{&trail{at: image.Pt(tile.Max.X-1, y)}, ways[1]})
	}
	middle := (tile.Min.X + tile.Max.X - 1) / 2
	for _, x := range []int{middle, middle + 2, middle - 2} {
		if tile.Min.X < x && x < tile.Max.X-1 {
			all = append(all, probe{&trail{at: image.Pt(x, tile.Min.Y)}, ways[0]},
				probe{&trail{at: image.Pt(x, tile.Max.Y-1)}, ways[2]})
		}
	}
	return all
}

// route finds the way between two tiles with the fewest bends, or nil. It may cross a link, but never joins one.
func (c *chart) route(from, to image.Rectangle) (best *trail) {
	const mostBends = 4
	level, seen := c.exits(from), make([]int, len(c.wires))
	for bends := 0; bends <= mostBends && best == nil; bends++ {
		var next []probe
		for _, p := range level {
			aside := image.Pt(p.way.Y, p.way.X)
			across := wayBit(aside) | wayBit(aside.Mul(-1))
			for t := p.trail; ; {
				t = &trail{t.at.Add(p.way), t, t.long + 1}
				if t.at.In(to) && c.faces(to, t.at, p.way) && (best == nil || t.long < best.long) {
					best = t
				}
				if !t.at.In(c.bounds) {
					break
				}
				i := c.index(t.at)
				if w := c.wires[i]; c.owners[i] != 0 || w.sign != "" || w.ways&^across != 0 || seen[i]&across != 0 {
					break
				}
				seen[i] |= across
				if c.wires[i].ways == 0 {
					next = append(next, probe{t, aside}, probe{t, aside.Mul(-1)})
				}
			}
		}
		level = next
	}
	return best
}

// faces tells whether a link that comes to a tile there meets a side, and not the corner of a box.
func (c *chart) faces(tile image.Rectangle, at, way image.Point) bool {
	if way.X == 0 {
		return tile.Min.X < at.X && at.X < tile.Max.X-1
	}
	return c.tall != boxHigh || tile.Min.Y < at.Y && at.Y < tile.Max.Y-1
}

// lay draws a trail.
func (c *chart) lay(t *trail, ends board.Areas) {
	for ; t.from != nil; t = t.from {
		here, before := &c.wires[c.index(t.at)], &c.wires[c.index(t.from.at)]
		here.ways |= wayBit(t.from.at.Sub(t.at))
		before.ways |= wayBit(t.at.Sub(t.from.at))
		here.ends |= ends
	}
}

// slant joins two tiles that meet at their corners.
func (c *chart) slant(upper, lower image.Rectangle, ends board.Areas) {
	sign, x := "╲", (upper.Max.X+lower.Min.X-1)/2
	if lower.Min.X < upper.Min.X {
		sign, x = "╱", (lower.Max.X+upper.Min.X-1)/2
	}
	w := &c.wires[c.index(image.Pt(x, upper.Max.Y))]
	if w.sign != "" {
		sign = "╳"
	}
	w.sign, w.ends = sign, w.ends|ends
}

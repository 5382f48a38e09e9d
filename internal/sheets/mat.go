package sheets

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/layout"
	"invader/internal/names"
	"invader/rules/lang"
)

// mat is a pack's own map as a board to play on, with its tracks and how to play.
type mat struct {
	Size   image.Point
	Spaces []space
	Lines  []line
	Tracks []track
	Key    []lang.Look
	Guide  [][]string // a topic and its text
}

// space is an area on a mat.
type space struct {
	image.Rectangle
	Name, About, Colour, Lane string
	Tags                      []lang.Look
}

// line is a link on a mat, as an SVG path.
type line struct {
	Path       string
	Lane, Long bool
}

// track is a row of boxes for a counter.
type track struct {
	Name  string
	Boxes []lang.Value
	Start lang.Value
}

// The size of a space, and the way from one to the next.
var spaceSize, pitch = image.Pt(100, 76), image.Pt(122, 94)

func (w writer) mat() *mat {
	m, p := w.Program.Map, w.Program
	grid := layout.Of(m)
	out := &mat{Size: image.Pt(max(grid.Columns, 4)*pitch.X, grid.Rows*pitch.Y), Guide: w.guide().Tables[0].Rows}
	margin := image.Pt(out.Size.X-grid.Columns*pitch.X, 0).Add(pitch).Sub(spaceSize).Div(2)
	corner := func(x, y int) image.Point { return image.Pt(x*pitch.X, y*pitch.Y).Add(margin) }
	for a, spot := range grid.Spots {
		look := w.look(m.Areas[a])
		s := space{Name: look.Title, About: look.About, Colour: look.Colour}
		s.Min, s.Max = corner(spot.X, spot.Y), corner(spot.X, spot.Y+spot.Rows-1).Add(spaceSize)
		for _, tag := range m.Tags[a] {
			s.Tags = append(s.Tags, w.look(tag))
			s.Colour = cmp.Or(s.Colour, p.Looks[tag].Colour)
		}
		for _, lane := range m.Lanes {
			if int(lane.Areas[0]) == a {
				s.Lane = p.Title(lane.ID)
			}
		}
		out.Spaces = append(out.Spaces, s)
		for b := range m.Links[a].All() {
			if onward := follows(m, board.Area(a), b); onward || int(b) < a && !follows(m, b, board.Area(a)) {
				to := grid.Spots[b]
				start, end := corner(spot.X, spot.Facing(to)), corner(to.X, to.Facing(spot))
				out.Lines = append(out.Lines, lineOf(start, end, onward))
			}
		}
	}
	out.Tracks, out.Key = w.tracks(), w.key()
	return out
}

// follows tells whether a lane leads from one area straight to another.
func follows(m *lang.Map, from, to board.Area) bool {
	return slices.ContainsFunc(m.Lanes, func(l lang.Lane) bool {
		i := slices.Index(l.Areas, to)
		return i > 0 && l.Areas[i-1] == from
	})
}

// lineOf joins the spaces at two corners. Between two that do not touch it bends, to pass by those in between.
func lineOf(from, to image.Point, lane bool) line {
	way := to.Sub(from)
	from, to = from.Add(spaceSize.Div(2)), to.Add(spaceSize.Div(2))
	bend, apart := from.Add(way.Div(2)), max(way.X/pitch.X, -way.X/pitch.X, way.Y/pitch.Y, -way.Y/pitch.Y)
	if apart > 1 {
		bend = bend.Add(image.Pt(way.Y, -way.X).Mul(3).Div(4 * apart))
		return line{Path: fmt.Sprintf("M%d %d Q%d %d %d %d", from.X, from.Y, bend.X, bend.Y, to.X, to.Y), Long: true}
	}
	return line{Path: fmt.Sprintf("M%d %d L%d %d L%d %d", from.X, from.Y, bend.X, bend.Y, to.X, to.Y), Lane: lane}
}

// look is how something is shown, with its title filled in.
func (w writer) look(id string) lang.Look {
	look := w.Program.Looks[id]
	look.Title = w.Program.Title(id)
	return look
}

// tracks is one for each counter that is not on the map, and that is short enough to print.
func (w writer) tracks() (all []track) {
	const longest, mostOwners = 30, 6
	for _, c := range w.Program.Counters {
		if c.Option || c.Hidden || c.Stands() || c.Max-c.Min > longest || len(c.Per) > 1 {
			continue
		}
		t := track{Name: lang.Label(c.ID), Start: c.Start}
		for value := c.Min; value <= c.Max; value++ {
			t.Boxes = append(t.Boxes, value)
		}
		if c.Per == nil {
			all = append(all, t)
		} else if owners := w.Program.Members(c.Per[0]); c.Per[0] != lang.Area && len(owners) <= mostOwners {
			for _, owner := range owners {
				t.Name = w.Program.Title(owner) + ": " + lang.Noun(c.ID)
				all = append(all, t)
			}
		}
	}
	return all
}

// key is what needs pieces, and the tags that the pack explains.
func (w writer) key() (all []lang.Look) {
	for _, c := range w.Program.Counters {
		look := w.look(c.ID)
		switch {
		case c.Hidden || c.Quiet:
		case c.Stands():
			all = append(all, lang.Look{Title: "A piece each", About: names.Capital(w.Starts(c)) + "."})
		case slices.Contains(c.Per, lang.Area):
			look.About = strings.TrimSpace("Tokens on the map. " + look.About)
			all = append(all, look)
		}
	}
	for _, tag := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(w.Program.Map.Tags...)))) {
		if look := w.look(tag); look.About != "" {
			all = append(all, look)
		}
	}
	return all
}

package tui

import (
	"slices"

	"invader/internal/board"
	"invader/internal/dialogue"
)

// density is one way to draw the planets.
type density struct {
	card    int // the height of an area's box; 0 for a row
	spacing int
	apart   bool          // each planet has a frame of its own
	folded  bool          // a path with no owner is only named, in the frame
	headed  bool          // and the first line is in the frame too
	tagged  bool          // a planet's operations are only named, in one row
	spare   int           // lines left over, which long lines of units may run on to
	short   bool          // some names were shortened for want of such lines
	halved  board.Planets // have two areas or paths to a row
}

// densities runs from the roomiest to the tightest.
var densities = []density{
	{card: 7, apart: true, spacing: 1}, {card: 7, apart: true}, {card: 6, apart: true}, {card: 5, apart: true},
	{apart: true, spacing: 1}, {apart: true}, {},
	{folded: true}, {folded: true, headed: true}, {folded: true, headed: true, tagged: true},
}

func (d density) abreast(p board.Planet) int { return 1 + (d.halved & board.Only(p)).Len() }

// density is the roomiest that fits. Past the tightest, the planets with the least on them are halved.
func (s *scene) density(w, h int) (d density) {
	for _, d = range densities {
		if (d.card == 0 || (w-3)/s.mostAreas() >= narrowestCard) && s.height(d) <= h {
			return d
		}
	}
	planets := slices.Collect(s.at.Planets.All())
	held := func(p board.Planet) int { return (s.at.Worlds[p].Areas & s.at.AllGarrisons()).Len() }
	slices.SortStableFunc(planets, func(p, q board.Planet) int { return held(p) - held(q) })
	for i := 0; i < len(planets) && s.height(d) > h; i++ {
		d.halved.Add(planets[i])
	}
	return d
}

const (
	narrowestCard = 18
	mostLanes     = 6
)

// board draws the galaxy. One too large for any density scrolls to the focus.
func (s *scene) board(w, h int) []string {
	lanes := s.lanes()
	w -= len(lanes) + 1
	d := s.density(w, h)
	tighter := densities[slices.Index(densities, d)+1:]
	lines, heads, focus := s.planets(&d, w, h)
	for d.short && !d.folded { // whole names matter more than room between the planets
		d, tighter = tighter[0], tighter[1:]
		lines, heads, focus = s.planets(&d, w, h)
	}
	for i := range lines {
		lines[i] = s.gutter(lanes, heads, i) + lines[i]
	}
	return s.window(lines, focus, h)
}

// planets draws them one under another, and gives each one's first line and the line to keep in view.
func (s *scene) planets(d *density, w, h int) (lines []string, heads []int, focus int) {
	d.spare = h - s.height(*d)
	columns := s.columnWidths()
	for p := range s.at.Planets.All() {
		if lines != nil {
			lines = append(lines, make([]string, d.spacing)...)
		}
		heads = append(heads, len(lines))
		lines = append(lines, s.planet(p, d, columns, w)...)
		if s.inFocus(p) {
			focus = (heads[p] + len(lines)) / 2
		}
	}
	return lines, heads, focus
}

// affords takes spare lines for a place's rows of names, if there are enough and none is wider than w.
func (d *density) affords(rows []string, w int) bool {
	tooWide := func(row string) bool { return width(row) > w }
	if d.halved != 0 || len(rows)-1 > d.spare || slices.ContainsFunc(rows, tooWide) {
		d.short = d.card == 0
		return false
	}
	d.spare -= len(rows) - 1
	return true
}

func (s *scene) inFocus(p board.Planet) bool {
	for place := range s.focus {
		if s.at.Under(place) == p {
			return true
		}
	}
	return false
}

func (s *scene) mostAreas() (most int) {
	for p := range s.at.Planets.All() {
		most = max(most, s.at.Worlds[p].Areas.Len())
	}
	return most
}

// listed is the paths of a planet that get a row.
func (s *scene) listed(p board.Planet, d density) board.Paths {
	paths := s.at.Worlds[p].Paths
	if d.folded {
		paths &= s.at.TakenPaths()
	}
	if d.headed && paths != 0 {
		paths.Remove(paths.First())
	}
	return paths
}

func (s *scene) closes(p board.Planet, d density) bool { return d.apart || p == s.at.Planets.Last() }

func (s *scene) height(d density) int {
	rows := func(n, each int) int { return (n + each - 1) / each }
	h := -d.spacing
	for p := range s.at.Planets.All() {
		h += d.spacing + 1 + d.card + rows(s.listed(p, d).Len(), d.abreast(p))
		if s.closes(p, d) {
			h++
		}
		operations := len(dialogue.Operations(s.at, board.Only(p)))
		if d.tagged {
			operations = min(operations, 1)
		}
		h += operations
		if d.card == 0 {
			h += rows(s.at.Worlds[p].Areas.Len(), d.abreast(p))
		}
	}
	return h
}

// columnWidths lines up every area's yield and room.
func (s *scene) columnWidths() (widths [2]int) {
	for a := range s.at.Areas.All() {
		widths[0] = max(widths[0], width(s.yield(a, false)))
		widths[1] = max(widths[1], min(s.at.Limit(a), mostPips))
	}
	return widths
}

func (s *scene) planet(p board.Planet, d *density, columns [2]int, w int) []string {
	world, inner := &s.at.Worlds[p], w-2
	each := inner / d.abreast(p)
	var rows, areas, paths []string
	for a := range world.Areas.All() {
		if d.card > 0 {
			card := (inner - 1) / world.Areas.Len()
			rows = beside(rows, 1+card*(s.at.Number(a)-1), s.areaCard(a, card-1, d.card))
		} else if whole := s.areaInFull(a, columns, each); !d.headed && d.affords(whole, each) {
			areas = append(areas, whole...)
		} else {
			areas = append(areas, fit(s.areaRow(a, columns, each-d.abreast(p)+1), each))
		}
	}
	head := " " + s.bold.Render(s.at.Tile(p).Title) + " "
	listed := s.listed(p, *d)
	framed := world.Paths &^ listed
	for path := range (framed &^ s.at.TakenPaths()).All() {
		head += s.pathTag(path) + " "
	}
	for path := range (framed & s.at.TakenPaths()).All() {
		if room := inner - width(head) - 1; d.spare > 0 && d.halved == 0 && s.crowded(path, room) {
			listed.Add(path)
			d.spare--
		} else {
			head += s.pathRow(path, [2]int{}, room) + " "
		}
	}
	for path := range listed.All() {
		// At the tightest, the few spare lines go to the units that would otherwise only be counted.
		whole := s.pathInRows(path, columns, wholeName, each)
		if d.headed {
			whole = s.pathInRows(path, [2]int{}, stump, each)
		}
		if (!d.headed || s.crowded(path, each)) && d.affords(whole, each) {
			paths = append(paths, whole...)
		} else {
			paths = append(paths, fit(s.pathRow(path, columns, each), each))
		}
	}
	rows = slices.Concat(rows, abreast(areas, d.abreast(p)), abreast(paths, d.abreast(p)))
	rows = append(rows, s.operationRows(p, d.tagged, inner)...)
	corners := "├┤"
	if d.apart || p == 0 {
		corners = "╭╮"
	}
	lines := boxed(s.frame, corners, head, rows, w)
	if s.closes(p, *d) {
		lines = append(lines, s.frame.Render("╰"+repeat("─", inner)+"╯"))
	}
	return lines
}

// abreast sets cells n to a row.
func abreast(cells []string, n int) (rows []string) {
	for i, cell := range cells {
		if i%n == 0 {
			rows = append(rows, "")
		}
		rows[len(rows)-1] += cell
	}
	return rows
}

// route joins two planets, the upper one first.
type route [2]board.Planet

// lanes sorts the routes into columns where none overlaps another, the shortest nearest the planets.
func (s *scene) lanes() (lanes [][]route) {
	for span := 1; span < s.at.Planets.Len(); span++ {
		for p := range s.at.Planets.All() {
			r := route{p, p + board.Planet(span)}
			if !s.at.Worlds[p].Routes.Has(r[1]) {
				continue
			}
			i := slices.IndexFunc(lanes, func(lane []route) bool {
				return !slices.ContainsFunc(lane, func(o route) bool { return o[0] < r[1] && r[0] < o[1] })
			})
			if i >= 0 {
				lanes[i] = append(lanes[i], r)
			} else if len(lanes) < mostLanes {
				lanes = append(lanes, []route{r})
			}
		}
	}
	return lanes
}

// gutter draws the routes beside one line of the board.
func (s *scene) gutter(lanes [][]route, heads []int, line int) (text string) {
	signs := []string{" ", "╔", "╚", "╠"} // by which ways a route leaves the line
	for _, lane := range slices.Backward(lanes) {
		const down, up = 1, 2
		ways, passes, barred, carried := 0, false, false, false
		for _, r := range lane {
			from, to := heads[r[0]], heads[r[1]]
			switch line {
			case from:
				ways |= down
			case to:
				ways |= up
			}
			passes = passes || from < line && line < to
			carried = carried || line == from+1 && s.at.Transports(r[0]).Has(r[1])
			barred = barred || line == (from+to)/2 && !s.at.Passable(r[0]).Has(r[1])
		}
		switch {
		case barred:
			text += s.dim.Render(signBlockade)
		case carried:
			text += s.side(board.Player).Bold(true).Render(signTransport)
		case passes:
			text += s.dim.Render("║")
		default:
			text += s.dim.Render(signs[ways])
		}
		if ways != 0 { // from here on, it runs in to the planet
			signs = []string{"═", "╦", "╩", "╬"}
		}
	}
	return text + s.dim.Render(signs[0])
}

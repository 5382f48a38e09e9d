package layout

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"invader/dice"
	"invader/internal/board"
)

type cell struct{ x, y int }

// sizes is the grids that a map may take. It gets the first that leaves a cell in eight free.
var sizes = []cell{{4, 2}, {5, 3}, {6, 4}, {7, 4}, {7, 5}, {8, 5}, {8, 6}, {9, 7}, {10, 8}}

// placing is some areas on a grid.
type placing struct {
	links []board.Areas
	size  cell
	cells []cell
	taken [10][8]int8 // each cell's area, counting from 1
}

// byLinks puts linked areas side by side. It relaxes the map into its natural shape, tries that on the grid at
// many angles, and then shifts single areas about in the best few.
func byLinks(links []board.Areas) []cell {
	const angles, finalists = 24, 3
	size := sizes[slices.IndexFunc(sizes, func(s cell) bool { return 7*s.x*s.y >= 8*len(links) })]
	luck := dice.Stream(1)
	shape := relax(links, &luck)
	var tries []*placing
	for i := range angles {
		tries = append(tries, snap(links, size, shape, cmplx.Rect(1, math.Pi*float64(i)/angles)))
	}
	byCost := func(a, b *placing) int { return a.cost() - b.cost() }
	slices.SortStableFunc(tries, byCost)
	for _, p := range tries[:finalists] {
		p.anneal(&luck)
	}
	best := slices.MinFunc(tries, byCost)
	best.lineUp()
	return best.cells
}

// lineUp sets the areas that have no link in the first cells that the others leave free, in reading order.
func (p *placing) lineUp() {
	next := 0
	at := func() cell { return cell{next % p.size.x, next / p.size.x} }
	linked := func(c cell) bool { return p.taken[c.x][c.y] != 0 && p.links[p.taken[c.x][c.y]-1] != 0 }
	for a, near := range p.links {
		if near != 0 {
			continue
		}
		for linked(at()) {
			next++
		}
		p.cells[a] = at()
		next++
	}
}

// pair is two areas, and how many links apart they are.
type pair struct{ a, b, apart int }

func pairsOf(links []board.Areas) (pairs []pair) {
	for a := range links {
		var seen board.Areas
		apart := 0
		for ring := board.Only(board.Area(a)); ring != 0; apart++ {
			var next board.Areas
			for b := range ring.All() {
				pairs = append(pairs, pair{a, int(b), apart})
				next |= links[b]
			}
			seen |= ring
			ring = next &^ seen
		}
		for b := range (board.FirstN[board.Area](len(links)) &^ seen).All() {
			pairs = append(pairs, pair{a, int(b), apart + 1}) // an island lies just out of reach
		}
	}
	return slices.DeleteFunc(pairs, func(p pair) bool { return p.a >= p.b })
}

// relax finds points whose distances are near those in links, by nudging each pair ever more gently.
func relax(links []board.Areas, luck *dice.Stream) []complex128 {
	points, pairs := make([]complex128, len(links)), pairsOf(links)
	for a := range points {
		points[a] = complex(float64(luck.Intn(1000)), float64(luck.Intn(1000))) / 1000
	}
	for vigour := 100.0; vigour > 0.05; vigour *= 0.7 {
		for range pairs {
			p := pairs[luck.Intn(len(pairs))]
			gap, wanted := points[p.a]-points[p.b], float64(p.apart)
			long := max(cmplx.Abs(gap), 0.001)
			nudge := gap * complex(min(1, vigour/wanted/wanted)*(long-wanted)/long/2, 0)
			points[p.a] -= nudge
			points[p.b] += nudge
		}
	}
	return points
}

// snap turns a shape, fits it to the grid, and gives each area the nearest free cell.
func snap(links []board.Areas, size cell, shape []complex128, turn complex128) *placing {
	var xs, ys []float64
	for _, point := range shape {
		xs, ys = append(xs, real(point*turn)), append(ys, imag(point*turn))
	}
	fit(xs, size.x)
	fit(ys, size.y)
	p := &placing{links: links, size: size, cells: make([]cell, len(links))}
	for a := range links {
		nearest := math.Inf(1)
		for i := range size.x * size.y {
			c := cell{i % size.x, i / size.x}
			dx, dy := float64(c.x)-xs[a], float64(c.y)-ys[a]
			if far := dx*dx + dy*dy; p.taken[c.x][c.y] == 0 && far < nearest {
				p.cells[a], nearest = c, far
			}
		}
		p.taken[p.cells[a].x][p.cells[a].y] = int8(a + 1)
	}
	return p
}

// fit shifts values to start at 0, and squeezes them into so many cells.
func fit(values []float64, cells int) {
	low := slices.Min(values)
	scale := min(1, float64(cells-1)/cmp.Or(slices.Max(values)-low, 1))
	for i := range values {
		values[i] = (values[i] - low) * scale
	}
}

// strain is how hard an area's links are to follow: least along a row, and much more if their ends do not touch.
func (p *placing) strain(a int) (total int) {
	from := p.cells[a]
	for near := p.links[a]; near != 0; near &= near - 1 {
		to := p.cells[near.First()]
		dx, dy := max(to.x-from.x, from.x-to.x), max(to.y-from.y, from.y-to.y)
		total += 3*dx + 4*dy
		if max(dx, dy) > 1 {
			total += 20
		}
	}
	return total
}

func (p *placing) cost() (total int) {
	for a := range p.cells {
		total += p.strain(a)
	}
	return total
}

// swap exchanges what two cells hold.
func (p *placing) swap(c, d cell) {
	p.taken[c.x][c.y], p.taken[d.x][d.y] = p.taken[d.x][d.y], p.taken[c.x][c.y]
	for _, at := range [...]cell{c, d} {
		if a := p.taken[at.x][at.y]; a != 0 {
			p.cells[a-1] = at
		}
	}
}

func (p *placing) strainAt(c cell) int {
	if a := p.taken[c.x][c.y]; a != 0 {
		return p.strain(int(a - 1))
	}
	return 0
}

// anneal moves areas next to their neighbours, and puts up with less and less harm on the way.
func (p *placing) anneal(luck *dice.Stream) {
	const harm = 30
	steps := min(600*len(p.cells), 15_000)
	for left := steps; left > 0; left-- {
		a := luck.Intn(len(p.cells))
		if p.links[a] == 0 {
			continue
		}
		from, near := p.cells[a], p.cells[luck.Bit(uint64(p.links[a]))]
		to := cell{near.x + luck.Intn(3) - 1, near.y + luck.Intn(3) - 1}
		if to.x < 0 || to.y < 0 || to.x >= p.size.x || to.y >= p.size.y {
			continue
		}
		before := p.strainAt(from) + p.strainAt(to)
		p.swap(from, to)
		if p.strainAt(from)+p.strainAt(to)-before > luck.Intn(1+harm*left/steps) {
			p.swap(from, to)
		}
	}
}

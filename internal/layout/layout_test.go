package layout

import (
	"slices"
	"testing"

	"invader/dice"
	"invader/internal/board"
	"invader/rules/lang"
)

func mapOf(n int, links ...[2]int) *lang.Map {
	m := &lang.Map{Areas: make([]string, n), Links: make([]board.Areas, n)}
	for _, link := range links {
		m.Links[link[0]].Add(board.Area(link[1]))
		m.Links[link[1]].Add(board.Area(link[0]))
	}
	return m
}

// country is a lattice with some diagonals and some links missing, whose areas are in no order.
func country(columns, rows int, luck dice.Stream) *lang.Map {
	order := make([]int, columns*rows)
	for i := range order {
		j := luck.Intn(i + 1)
		order[i], order[j] = order[j], i
	}
	var links [][2]int
	for i, a := range order {
		right, below := i%columns < columns-1, i/columns < rows-1
		if right && luck.Intn(8) > 0 {
			links = append(links, [2]int{a, order[i+1]})
		}
		if below && luck.Intn(8) > 0 {
			links = append(links, [2]int{a, order[i+columns]})
		}
		if right && below && luck.Intn(3) == 0 {
			links = append(links, [2]int{a, order[i+columns+1]})
		}
	}
	return mapOf(len(order), links...)
}

func TestLanesRunToTheirHub(t *testing.T) {
	got := Of(mapOf(6, [2]int{0, 1}, [2]int{1, 2}, [2]int{0, 3}, [2]int{0, 4}, [2]int{4, 5})).Spots
	want := []Spot{{2, 0, 3}, {1, 0, 1}, {0, 0, 1}, {1, 1, 1}, {1, 2, 1}, {0, 2, 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNeighboursTouch(t *testing.T) {
	for _, size := range []cell{{3, 3}, {6, 4}, {4, 6}, {8, 5}, {8, 8}} {
		touching, all := 0, 0
		for seed := range dice.Stream(3) {
			m := country(size.x, size.y, seed)
			spots := Of(m).Spots
			for a, s := range spots {
				for b := range m.Links[a].All() {
					all++
					if o := spots[b]; max(s.X-o.X, o.X-s.X, s.Y-o.Y, o.Y-s.Y) == 1 {
						touching++
					}
				}
			}
		}
		t.Log(size, touching, all)
		if 100*touching < 95*all {
			t.Errorf("of %d links on maps of %v, only %d join areas that touch", all, size, touching)
		}
	}
}

func TestEveryAreaHasASpotOfItsOwn(t *testing.T) {
	luck := dice.Stream(1)
	for _, n := range []int{1, 2, 3, 4, 5, 7, 8, 14, 25, 40, 64} {
		for _, count := range []int{0, 1, n - 1, 3 * n} {
			var links [][2]int
			for range count {
				links = append(links, [2]int{luck.Intn(n), luck.Intn(n)})
			}
			g, taken := Of(mapOf(n, links...)), map[cell]bool{}
			for _, s := range g.Spots {
				if s.X < 0 || s.Y < 0 || s.Rows < 1 || taken[cell{s.X, s.Y}] {
					t.Fatalf("%d areas with the links %v lie at %v", n, links, g.Spots)
				}
				taken[cell{s.X, s.Y}] = true
			}
		}
	}
}

func BenchmarkLargestMap(b *testing.B) {
	m := country(8, 8, 1)
	for b.Loop() {
		Of(m)
	}
}

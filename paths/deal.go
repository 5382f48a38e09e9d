package paths

import (
	"slices"

	"invader/dice"
	"invader/internal/board"
)

// Hand is some tiles in the order of a row.
type Hand struct {
	tiles [board.MaxPlanets]board.Tile
	n     int
}

// Tiles lists the hand. It shares the hand's memory.
func (h *Hand) Tiles() []board.Tile { return h.tiles[:h.n] }

// Add puts a tile at the end of the row.
func (h *Hand) Add(t board.Tile) {
	h.tiles[h.n] = t
	h.n++
}

// Deal is what a dealt galaxy must be like (S2).
type Deal struct {
	Planets      int
	Points       int
	GroundPoints int
	Pool         []board.Tile // the tiles that are dealt
}

// dealTries is far more than any playable pack needs; it only stops a hopeless one.
const dealTries = 5000

// From deals galaxies that hold the kept tiles until one is rich enough.
func (d *Deal) From(tiles []Tile, kept Hand, luck *dice.Stream) (Hand, bool) {
	if len(d.Pool) < d.Planets {
		return Hand{}, false
	}
	for range dealTries {
		hand := kept
		for hand.n < d.Planets {
			if t := d.Pool[luck.Intn(len(d.Pool))]; !slices.Contains(hand.Tiles(), t) {
				hand.Add(t)
			}
		}
		for i := range kept.n {
			j := luck.Intn(hand.n)
			hand.tiles[i], hand.tiles[j] = hand.tiles[j], hand.tiles[i]
		}
		if d.accepts(tiles, &hand) {
			return hand, true
		}
	}
	return Hand{}, false
}

func (d *Deal) accepts(tiles []Tile, hand *Hand) bool {
	points, ground, homes := 0, 0, 0
	for _, t := range hand.Tiles() {
		for _, site := range tiles[t].Sites {
			points += site.Points()
			if site.Admits&board.Ground != 0 {
				ground += site.Points()
				homes++
			}
		}
	}
	return points >= max(1, d.Points) && ground >= d.GroundPoints && homes > 0
}

// FreeSlots is how many invasion paths a tile has with so many routes (S2).
func (t *Tile) FreeSlots(routes int) int { return max(1, t.Slots-routes) }

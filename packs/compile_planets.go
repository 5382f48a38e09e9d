package packs

import (
	"slices"

	"invader/dice"
	"invader/internal/board"
	"invader/paths"
)

func (c *compiler) compilePlanets() {
	g := &c.file.Galaxy
	c.Deal = paths.Deal{Planets: g.Planets, Points: g.Points, GroundPoints: g.GroundPoints}
	problems := len(c.Problems)
	for i, e := range c.file.Planets {
		tile := paths.Tile{
			ID: e.ID, Title: nameOf(&e, e.Value.Name).Title, Slots: e.Value.Slots, Dealt: e.Value.Dealt,
			Source: e.Value.Source,
		}
		for _, area := range numbered(c, "area", e.Value.Areas) {
			site := paths.Site{Limit: uint8(area.Limit), Admits: area.Only}
			if yield, ok := c.find(c.resources, area.Yields); ok {
				site.Yield, site.Amount = board.Resource(yield), uint8(area.Amount)
			}
			if area.Only == 0 {
				c.Add(area.Key("only"), "an area must admit some unit; use ground, flying or both")
			}
			tile.Sites = append(tile.Sites, site)
			tile.Source = credit(tile.Source, area.Source)
		}
		c.Tiles = append(c.Tiles, tile)
		if tile.Dealt {
			c.Deal.Pool = append(c.Deal.Pool, board.Tile(i))
		}
	}
	if len(c.Problems) == problems && len(c.Tiles) > 0 {
		c.checkDeal()
	}
}

// checkDeal makes sure that a galaxy can be dealt, and that any which is fits the table and the invaders.
func (c *compiler) checkDeal() {
	g := &c.file.Galaxy
	where := g.At
	if !where.Given() {
		where = c.file.Planets[0].At
	}
	if _, ok := c.Deal.From(c.Tiles, paths.Hand{}, new(dice.Stream)); !ok {
		c.Add(where, "no galaxy of %d planets with %d points, %d of them on the ground, "+
			"can be dealt from the %d planets; lower the numbers in [galaxy], or add planets",
			g.Planets, max(1, g.Points), g.GroundPoints, len(c.Deal.Pool))
		return
	}
	areas := 0
	for _, t := range c.poolBy(func(t paths.Tile) int { return -len(t.Sites) }) {
		areas += len(t.Sites)
	}
	most := pathsOf(c.poolBy(func(t paths.Tile) int { return -t.Slots }))
	if areas > board.MaxAreas || most > board.MaxPaths {
		c.Add(where, "a deal could have %d areas or %d paths, and the table takes %d and %d; lower galaxy.planets, "+
			"or make the largest planets smaller",
			areas, most, board.MaxAreas, board.MaxPaths)
	}
	if fewest := pathsOf(c.poolBy(func(t paths.Tile) int { return t.Slots })); fewest < c.mostInvaders() {
		c.Add(where, "%d invaders need a path each, and a deal could have only %d; "+
			"raise galaxy.planets or the planets' slots, or lower game.invaders", c.mostInvaders(), fewest)
	}
}

// poolBy is the deal of the planets that rank lowest, lowest first.
func (c *compiler) poolBy(rank func(paths.Tile) int) []paths.Tile {
	pool := slices.DeleteFunc(slices.Clone(c.Tiles), func(t paths.Tile) bool { return !t.Dealt })
	slices.SortFunc(pool, func(a, b paths.Tile) int { return rank(a) - rank(b) })
	return pool[:c.Deal.Planets]
}

// pathsOf counts the paths of a row that has the first two planets at its ends.
func pathsOf(row []paths.Tile) (n int) {
	for i, t := range row {
		routes := 2
		if i < 2 {
			routes = min(1, len(row)-1)
		}
		n += t.FreeSlots(routes)
	}
	return n
}

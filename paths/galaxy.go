// Package paths is the board: planets, their areas and routes, the invasion
// paths, and the pieces that stand on them.
//
// A tile is a planet in the box, a site is an area as printed on it, and a world is a planet on the table.
// The galaxy is the layout. A garrison is an area's units, and a line is those that wait on a path.
package paths

import "invader/internal/board"

// MaxAmount is the most that one area yields.
const MaxAmount = 99

// Site is an area as it is printed on its tile.
type Site struct {
	Yield  board.Resource
	Amount uint8
	Limit  uint8
	Admits board.Layer
}

// Points is what the site scores each round.
func (s Site) Points() int {
	if s.Yield == board.Points {
		return int(s.Amount)
	}
	return 0
}

// Tile is a planet in the box.
type Tile struct {
	ID, Title string
	Slots     int // for routes; the unused ones are invasion paths
	Dealt     bool
	Sites     []Site
	Source    board.Source
}

// World is a planet on the table.
type World struct {
	Areas  board.Areas
	Paths  board.Paths
	Routes board.Planets
}

// Galaxy is the layout of the table.
type Galaxy struct {
	Planets board.Planets
	Areas   board.Areas
	Paths   board.Paths

	Conquest board.Areas // score points
	Yielding board.Areas // yield anything

	Worlds     [board.MaxPlanets]World
	TileOf     [board.MaxPlanets]board.Tile
	barred     [board.MaxInvaders]board.Planets // the ends of routes that are closed to the player
	barredEnds board.Planets                    // all of them
	sites      [board.MaxAreas]Site
	areaPlanet [board.MaxAreas]board.Planet
	pathPlanet [board.MaxPaths]board.Planet
	admitting  [board.AnyLayer + 1]board.Areas
}

// Lay adds a planet with its invasion paths, and tells whether the table had room.
func (g *Galaxy) Lay(id board.Tile, sites []Site, paths int) bool {
	if g.Planets.Len() == board.MaxPlanets ||
		g.Areas.Len()+len(sites) > board.MaxAreas || g.Paths.Len()+paths > board.MaxPaths {
		return false
	}
	planet, first := board.Planet(g.Planets.Len()), g.Areas.Len()
	world := &g.Worlds[planet]
	world.Areas = board.FirstN[board.Area](len(sites)) << first
	world.Paths = board.FirstN[board.Path](paths) << g.Paths.Len()
	g.Planets.Add(planet)
	g.Areas |= world.Areas
	g.Paths |= world.Paths
	g.TileOf[planet] = id
	for i, site := range sites {
		g.areaPlanet[first+i] = planet
		g.SetSite(board.Area(first+i), site)
	}
	for p := range world.Paths.All() {
		g.pathPlanet[p] = planet
	}
	return true
}

// SetSite changes what an area is taken to be.
func (g *Galaxy) SetSite(a board.Area, site Site) {
	g.sites[a] = site
	g.Conquest.Put(a, site.Points() > 0)
	g.Yielding.Put(a, site.Amount > 0)
	g.admitting[board.Ground].Put(a, site.Admits&board.Ground != 0)
	g.admitting[board.Flying].Put(a, site.Admits&board.Flying != 0)
	g.admitting[board.AnyLayer] = g.admitting[board.Ground] | g.admitting[board.Flying]
}

// SetRoute joins two planets, or parts them.
func (g *Galaxy) SetRoute(p, q board.Planet, joined bool) {
	g.Worlds[p].Routes.Put(q, joined)
	g.Worlds[q].Routes.Put(p, joined)
}

// Site is what is printed on an area.
func (g *Galaxy) Site(a board.Area) Site { return g.sites[a] }

// Limit is how many units an area holds.
func (g *Galaxy) Limit(a board.Area) int { return int(g.sites[a].Limit) }

// PlanetOf is the planet that an area is part of.
func (g *Galaxy) PlanetOf(a board.Area) board.Planet { return g.areaPlanet[a] }

// Onto is the planet that a path leads to.
func (g *Galaxy) Onto(p board.Path) board.Planet { return g.pathPlanet[p] }

// Under is the planet that a place is, is on, or leads to.
func (g *Galaxy) Under(place board.Place) board.Planet {
	if a, ok := place.Area(); ok {
		return g.PlanetOf(a)
	}
	if p, ok := place.Path(); ok {
		return g.Onto(p)
	}
	planet, _ := place.Planet()
	return planet
}

// Number is an area's number on its planet, from 1.
func (g *Galaxy) Number(a board.Area) int { return int(a-g.Around(a).First()) + 1 }

// Around is all the areas of a's planet.
func (g *Galaxy) Around(a board.Area) board.Areas { return g.Worlds[g.areaPlanet[a]].Areas }

// AreasOf is all the areas of some planets.
func (g *Galaxy) AreasOf(planets board.Planets) (areas board.Areas) {
	for p := range planets.All() {
		areas |= g.Worlds[p].Areas
	}
	return areas
}

// PlanetsOf is the planets that some areas lie on.
func (g *Galaxy) PlanetsOf(areas board.Areas) (planets board.Planets) {
	worlds := g.Worlds[:g.Planets.Last()+1]
	for p := len(worlds) - 1; p >= 0; p-- { // a loop that is always as long is quicker than a short one
		planets <<= 1
		if worlds[p].Areas&areas != 0 {
			planets++
		}
	}
	return planets
}

// Admitting is the areas that a unit of at least one of the layers may enter.
func (g *Galaxy) Admitting(layers board.Layer) board.Areas { return g.admitting[layers] }

// Restricted is the areas that admit only one layer.
func (g *Galaxy) Restricted() board.Areas {
	return g.admitting[board.Ground] ^ g.admitting[board.Flying]
}

// Points adds up what some areas score.
func (g *Galaxy) Points(areas board.Areas) (points int) {
	for a := range (areas & g.Conquest).All() {
		points += int(g.sites[a].Amount)
	}
	return points
}

// Distance counts the routes between two planets; MaxPlanets if none joins them.
func (g *Galaxy) Distance(from, to board.Planet) int {
	reached := board.Only(from)
	for steps := range g.Planets.Len() {
		if reached.Has(to) {
			return steps
		}
		for p := range reached.All() {
			reached |= g.Worlds[p].Routes
		}
	}
	return board.MaxPlanets
}

// Near is some planets and those one route away.
func (g *Galaxy) Near(planets board.Planets) board.Planets {
	for planet := range planets.All() {
		planets |= g.Worlds[planet].Routes
	}
	return planets
}

// Bar sets the ends of the route that an invader closes to the player; none to open it.
func (g *Galaxy) Bar(side board.Side, ends board.Planets) {
	g.barred[side-board.FirstInvader], g.barredEnds = ends, 0
	for _, ends := range &g.barred {
		g.barredEnds |= ends
	}
}

// Passable is the planets that the player can reach from one, by routes that are not barred.
func (g *Galaxy) Passable(from board.Planet) board.Planets {
	routes := g.Worlds[from].Routes
	if !g.barredEnds.Has(from) {
		return routes
	}
	for _, ends := range &g.barred {
		if ends.Has(from) {
			routes &^= ends
		}
	}
	return routes
}

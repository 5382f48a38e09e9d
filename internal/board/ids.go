// Package board names what is on the table, for every other package.
//
// An id is a small number: a side, planet, area, path or unit. A place is an area, a path
// or a planet. A force is a short row of units, and a set is some ids in board order.
package board

// Catalogue ids index a pack's slices.
type (
	// Faction is one of a pack's factions, seated or not.
	Faction uint16
	// Unit is a kind of unit. Within a faction ids rise with price, then with
	// the order of listing, so the dearer of two units has the larger id.
	Unit uint16
	// Tile is a planet in the box.
	Tile uint16
)

// NoUnit is the zero Unit, which no pack uses.
const NoUnit Unit = 0

// Table ids index what is in play, in board order.
type (
	// Side is a seat at the table.
	Side uint8
	// Planet is a tile on the table.
	Planet uint8
	// Area is a part of a planet.
	Area uint8
	// Path is an invasion path.
	Path uint8
	// Building is a place in a faction's building order.
	Building uint8
	// Letter is the letter on a card; 0 is A.
	Letter uint8
	// Resource is what an area yields.
	Resource uint8
)

// The sides. Invaders follow FirstInvader in the pack's order.
const (
	Nobody Side = iota
	Player
	FirstInvader
)

// Points is the resource that scores.
const Points Resource = 0

// Invades tells whether the side is an invader.
func (s Side) Invades() bool { return s >= FirstInvader }

func (l Letter) String() string { return string(rune('A' + l)) }

// Letter is the building's name on a card.
func (b Building) Letter() string { return Letter(b).String() }

// Cost is an amount of each resource. Its methods are unrolled, as the simulated player calls them for every ware.
type Cost [MaxResources]int16

var _ [5]int16 = Cost{} // so that they are rewritten if MaxResources changes

// Covers tells whether there is enough of each resource to pay a price.
func (c *Cost) Covers(price *Cost) bool {
	return c[0] >= price[0] && c[1] >= price[1] && c[2] >= price[2] && c[3] >= price[3] && c[4] >= price[4]
}

// Sum adds up the amounts.
func (c *Cost) Sum() int { return int(c[0]) + int(c[1]) + int(c[2]) + int(c[3]) + int(c[4]) }

// Add adds a price.
func (c *Cost) Add(price *Cost) {
	c[0] += price[0]
	c[1] += price[1]
	c[2] += price[2]
	c[3] += price[3]
	c[4] += price[4]
}

// Pay takes a price away.
func (c *Cost) Pay(price *Cost) {
	c[0] -= price[0]
	c[1] -= price[1]
	c[2] -= price[2]
	c[3] -= price[3]
	c[4] -= price[4]
}

// Layer is a set of ways to move: where a unit is, what it hits, what an area admits.
type Layer uint8

// The layers.
const (
	Ground Layer = 1 << iota
	Flying
	AnyLayer = Ground | Flying
)

// Names lets packs spell a Layer.
func (Layer) Names() []string { return []string{"none", "ground", "flying", "both"} }

func (l Layer) String() string { return l.Names()[l] }

// Place is an area, a path or a planet, or Nowhere.
type Place uint8

// Nowhere is the zero Place.
const Nowhere Place = 0

const (
	firstArea   Place = 1
	firstPath         = firstArea + MaxAreas
	firstPlanet       = firstPath + MaxPaths
)

// Place gives the area as a Place.
func (a Area) Place() Place { return firstArea + Place(a) }

// Place gives the path as a Place.
func (p Path) Place() Place { return firstPath + Place(p) }

// Place gives the planet as a Place.
func (p Planet) Place() Place { return firstPlanet + Place(p) }

// Area gives the area that p is, if it is one.
func (p Place) Area() (Area, bool) { return Area(p - firstArea), p >= firstArea && p < firstPath }

// Path gives the path that p is, if it is one.
func (p Place) Path() (Path, bool) { return Path(p - firstPath), p >= firstPath && p < firstPlanet }

// Planet gives the planet that p is, if it is one.
func (p Place) Planet() (Planet, bool) { return Planet(p - firstPlanet), p >= firstPlanet }

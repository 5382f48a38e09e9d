package rules

import (
	"slices"
	"strconv"

	"invader/dice"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// host is the engine as written rules see it.
type host Engine

func engineOf(h lang.Host) *Engine { return (*Engine)(h.(*host)) }

// site is an area of a planet in the box.
type site struct {
	tile   board.Tile
	number int // from 0
}

// Vocabulary is what the book adds to the language. Its catalogue and tiles must be complete.
func (b *Book) Vocabulary() lang.Vocabulary {
	if !b.HasBoard() {
		return lang.Vocabulary{Words: []lang.Word{roundWord}}
	}
	b.names = map[lang.Type][]string{lang.Reason: event.Unhindered.Names()[1:]}
	name := func(t lang.Type, id string) { b.names[t] = append(b.names[t], id) }
	for _, f := range b.Factions {
		name(lang.Side, f.ID)
		for _, building := range f.Buildings {
			name(lang.Building, building.ID)
			b.buildingIDs = append(b.buildingIDs, building.ID)
		}
	}
	for _, u := range b.Units[1:] {
		name(lang.Unit, u.ID)
	}
	for _, r := range b.Resources {
		name(lang.Resource, r.ID)
	}
	for tile, t := range b.Tiles {
		name(lang.Planet, t.ID)
		for number := range t.Sites {
			name(lang.Area, t.ID+"."+strconv.Itoa(number+1))
			b.sites = append(b.sites, site{board.Tile(tile), number})
		}
	}
	for path := range board.Path(board.MaxPaths) {
		name(lang.Path, PathID(path))
	}
	return lang.Vocabulary{
		Words: slices.Concat(vocabulary, bearings, ownWords), Verbs: slices.Concat(verbs, ownVerbs), Names: b.names,
	}
}

// buildingValue is a side and a place in its building order.
func buildingValue(side board.Side, b board.Building) lang.Value {
	return lang.Value(side)*board.MaxBuildings + lang.Value(b)
}

func buildingOf(v lang.Value) (board.Side, board.Building) {
	return board.Side(v / board.MaxBuildings), board.Building(v % board.MaxBuildings)
}

// figuresAt is the units of the n-th place: the areas, and then the paths.
func (t Table) figuresAt(n int) (board.Place, *board.Force) {
	if n < board.MaxAreas {
		return board.Area(n).Place(), t.Garrison(board.Area(n))
	}
	path := board.Path(n - board.MaxAreas)
	return path.Place(), t.Line(path)
}

// Figure is the unit and the place that a member of units stands for.
func (t Table) Figure(v lang.Value) event.Figure {
	n, position, kind := lang.FigureOf(v)
	place, units := t.figuresAt(n)
	if kind == board.NoUnit {
		kind = units.At(position)
	}
	return event.Figure{Place: place, Unit: kind}
}

func (h *host) Kind(figure lang.Value) board.Unit { return h.Figure(figure).Unit }

func (h *host) All(t lang.Type, page int) (all lang.Set) {
	switch t {
	case lang.Side:
		return lang.Set(h.Sides)
	case lang.Planet:
		return lang.Set(h.Planets)
	case lang.Path:
		return lang.Set(h.Paths)
	case lang.Area:
		return lang.Set(h.Areas)
	case lang.Figure:
		const places = lang.MaxMembers / lang.FiguresInPlace
		for i := range places {
			_, units := h.figuresAt(page*places + i)
			all |= board.FirstN[uint8](units.Len()) << (i * lang.FiguresInPlace)
		}
	case lang.Building:
		for side := range (h.Sides | board.Only(board.Player)).All() {
			all |= h.buildings(side)
		}
	}
	return all
}

func (t Table) buildings(side board.Side) lang.Set {
	return board.FirstN[uint8](len(t.Faction(side).Buildings)) << buildingValue(side, 0)
}

func (h *host) Named(t lang.Type, i int, self board.Side) lang.Value {
	switch t {
	case lang.Side:
		if side := h.SideOf(board.Faction(i)); side != board.Nobody {
			return lang.Value(side)
		}
		return lang.None
	case lang.Planet:
		return lang.Value(slices.Index(h.TileOf[:h.Planets.Len()], board.Tile(i)))
	case lang.Area:
		planet := h.Named(lang.Planet, int(h.sites[i].tile), self)
		if planet == lang.None {
			return lang.None
		}
		return lang.Value(h.Worlds[planet].Areas.First()) + lang.Value(h.sites[i].number)
	case lang.Path:
		if !h.Paths.Has(board.Path(i)) {
			return lang.None
		}
	case lang.Building:
		return h.building(h.buildingIDs[i], self)
	}
	return lang.Value(i)
}

// building is self's of some name. Where there is no self, it is the first invader's that has one.
func (h *host) building(id string, self board.Side) lang.Value {
	sides := h.Sides
	if self != board.Nobody {
		sides = board.Only(self)
	}
	for side := range sides.All() {
		buildings := h.Faction(side).Buildings
		for b := range buildings {
			if buildings[b].ID == id {
				return buildingValue(side, board.Building(b))
			}
		}
	}
	return lang.None
}

func (h *host) Name(t lang.Type, v lang.Value) string {
	if name := h.Namer; name != nil {
		if title := name(t, v); title != "" {
			return title
		}
	}
	return h.MemberID(t, v)
}

// MemberID spells a member as scripts do, or gives "" if there is none such.
func (t Table) MemberID(of lang.Type, v lang.Value) string {
	if own := t.Program.Members(of); own != nil {
		return own[v]
	}
	switch of {
	case lang.Side:
		return t.SideID(board.Side(v))
	case lang.Planet:
		return t.PlanetID(board.Planet(v))
	case lang.Area:
		return t.AreaID(board.Area(v))
	case lang.Path:
		return PathID(board.Path(v))
	case lang.Place:
		return t.PlaceID(board.Place(v))
	case lang.Figure:
		return t.Units[t.Figure(v).Unit].ID
	case lang.Building:
		side, b := buildingOf(v)
		if (side == board.Player || t.Sides.Has(side)) && int(b) < len(t.Faction(side).Buildings) {
			return t.Faction(side).Buildings[b].ID
		}
		return ""
	case lang.Unit, lang.Reason:
		v--
	}
	if v < 0 || int(v) >= len(t.names[of]) {
		return ""
	}
	return t.names[of][v]
}

// Neighbours is the other areas of its planet, and those of the planets one route away.
func (h *host) Neighbours(a board.Area) board.Areas {
	return h.AreasOf(h.Near(board.Only(h.PlanetOf(a)))) &^ board.Only(a)
}

func (h *host) Roll(s *lang.Step, d dice.Dice) int {
	return h.Decider.Roll(event.Throw{Dice: d, Roller: event.Roller{Written: true}, Step: s})
}

func (h *host) Draw(d *lang.Deck, cards lang.Set) lang.Value {
	q := (*Engine)(h).pose(event.WhichCard, board.Nobody, cards)
	q.Of = d.Type
	return lang.Value(h.Decider.Pick(q))
}

func (h *host) Begin(task int, self board.Side) {
	switch {
	case !self.Invades():
		return
	case board.Task(task) == board.Attack:
		h.Turn.Spent = 0
	case board.Task(task) == board.Build:
		h.Turn.Fused = false
	}
	(*Engine)(h).announce(self, board.Task(task))
}

// Citations spells the numbered rules as steps cite them.
func Citations() (numbers []string) {
	for rule := event.NoRule + 1; rule < event.RuleCount; rule++ {
		numbers = append(numbers, rule.String())
	}
	return numbers
}

// cited is the numbered rule that a step cites, or else the usual one for what it does.
func cited(s *lang.Step, usual event.Rule) event.Rule {
	if s.Citation < 0 {
		return usual
	}
	return event.Rule(s.Citation + 1)
}

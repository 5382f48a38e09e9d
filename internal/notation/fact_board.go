package notation

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/paths"
	"invader/rules"
)

var boardFacts = []syntax[Fact]{
	spec("line", "PATH empty|FACTION UNIT…", "The units on a path, front first.", func(r *reader) Fact {
		f := &LineFact{Path: r.path(), Side: r.side("empty", false)}
		f.Units = r.units(f.Side)
		return f
	}),
	spec("area", "AREA empty|FACTION UNIT…|player [UNIT…]",
		"An area's units, in any order. The player's need not be listed.",
		func(r *reader) Fact {
			f := &AreaFact{Area: r.area(), Side: r.side("empty", true)}
			f.Units = r.units(f.Side)
			return f
		}),
	spec("base", "AREA none|FACTION|player", "Whose base stands in an area.", func(r *reader) Fact {
		return &BaseFact{r.area(), r.side("none", true)}
	}),
	spec("depleted", "AREA yes|partly|no", "A partly depleted area still yields.", func(r *reader) Fact {
		return &DepletedFact{r.area(), rules.Depletion(r.oneOf("answer", depletions))}
	}),
	spec("tile", "AREA YIELD AMOUNT LIMIT [ground|flying]",
		"What is printed on an area, for a tile that differs from the pack's.",
		parseSite),
	spec("route", "PLANET PLANET yes|no", "Whether a route joins two planets.", func(r *reader) Fact {
		f := &RouteFact{r.planet(), r.planet(), r.yes()}
		if f.From == f.To {
			r.fail("{a route} joins two different {planets}; name another")
		}
		return f
	}),
}

// LineFact is the units on a path. Nobody's is empty.
type LineFact struct {
	Path  board.Path
	Side  board.Side
	Units board.Force
}

// Text implements Fact.
func (f *LineFact) Text(t rules.Table) string {
	return "line " + rules.PathID(f.Path) + " " + spellForce(t, f.Side, &f.Units, "empty")
}

// Actual implements Fact.
func (f *LineFact) Actual(g *game.Game) Fact {
	return &LineFact{f.Path, g.Liner(f.Path), *g.Line(f.Path)}
}

func (f *LineFact) set(g *game.Game) error { return g.Table().SetQueue(f.Path, f.Side, &f.Units) }

// AreaFact is the units in an area. Nobody's is empty; the player's may be unlisted.
type AreaFact struct {
	Area  board.Area
	Side  board.Side
	Units board.Force
}

// Text implements Fact.
func (f *AreaFact) Text(t rules.Table) string {
	sorted := f.Units.DearestFirst()
	return "area " + t.AreaID(f.Area) + " " + spellForce(t, f.Side, &sorted, "empty")
}

// Actual implements Fact. Unlisted units of the player's match any.
func (f *AreaFact) Actual(g *game.Game) Fact {
	if f.Side == board.Player && f.Units.Len() == 0 && g.Occupant(f.Area) == board.Player {
		return f
	}
	return &AreaFact{f.Area, g.Occupant(f.Area), *g.Garrison(f.Area)}
}

func (f *AreaFact) set(g *game.Game) error { return g.Table().SetArea(f.Area, f.Side, &f.Units) }

// BaseFact is whose base stands in an area.
type BaseFact struct {
	Area board.Area
	Side board.Side
}

// Text implements Fact.
func (f *BaseFact) Text(t rules.Table) string {
	return "base " + t.AreaID(f.Area) + " " + t.SideID(f.Side)
}

// Actual implements Fact.
func (f *BaseFact) Actual(g *game.Game) Fact { return &BaseFact{f.Area, g.Base(f.Area)} }

func (f *BaseFact) set(g *game.Game) error { return g.Table().PlaceBase(f.Area, f.Side) }

// DepletedFact is how far an area is used up.
type DepletedFact struct {
	Area      board.Area
	Depletion rules.Depletion
}

var depletions = []string{rules.Fresh: "no", rules.PartlyDepleted: "partly", rules.FullyDepleted: "yes"}

// Text implements Fact.
func (f *DepletedFact) Text(t rules.Table) string {
	return "depleted " + t.AreaID(f.Area) + " " + depletions[f.Depletion]
}

// Actual implements Fact.
func (f *DepletedFact) Actual(g *game.Game) Fact { return &DepletedFact{f.Area, g.Depletion(f.Area)} }

func (f *DepletedFact) set(g *game.Game) error { return g.Table().SetDepletion(f.Area, f.Depletion) }

// SiteFact is what is printed on an area.
type SiteFact struct {
	Area board.Area
	Site paths.Site
}

func parseSite(r *reader) Fact {
	f := &SiteFact{r.area(), paths.Site{
		Yield:  board.Resource(r.oneOf("yield", r.resourceIDs())),
		Amount: uint8(r.number("the amount", 0, paths.MaxAmount)),
		Limit:  uint8(r.number("the limit", 1, board.MaxAreaLimit)),
		Admits: board.AnyLayer,
	}}
	if r.more() {
		f.Site.Admits = board.Ground + board.Layer(r.oneOf("kind of {area}", board.AnyLayer.Names()[board.Ground:]))
	}
	return f
}

// Text implements Fact.
func (f *SiteFact) Text(t rules.Table) string {
	text := fmt.Sprintf("tile %s %s %d %d", t.AreaID(f.Area), t.Resources[f.Site.Yield].ID, f.Site.Amount, f.Site.Limit)
	if f.Site.Admits != board.AnyLayer {
		text += " " + f.Site.Admits.String()
	}
	return text
}

// Actual implements Fact.
func (f *SiteFact) Actual(g *game.Game) Fact { return &SiteFact{f.Area, g.Site(f.Area)} }

func (f *SiteFact) set(g *game.Game) error { return g.Table().Reprint(f.Area, f.Site) }

// RouteFact is whether a route joins two planets.
type RouteFact struct {
	From, To board.Planet
	Joined   bool
}

// Text implements Fact.
func (f *RouteFact) Text(t rules.Table) string {
	return "route " + t.Tile(f.From).ID + " " + t.Tile(f.To).ID + " " + spellYes(f.Joined)
}

// Actual implements Fact.
func (f *RouteFact) Actual(g *game.Game) Fact {
	return &RouteFact{f.From, f.To, g.Worlds[f.From].Routes.Has(f.To)}
}

func (f *RouteFact) set(g *game.Game) error {
	g.SetRoute(f.From, f.To, f.Joined)
	if !f.Joined {
		g.PutTransport(f.From, f.To, false)
	}
	return nil
}

package notation

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

var sideFacts = []syntax[Fact]{
	spec("active", "FACTION PATH", "An invader's active path.", func(r *reader) Fact {
		return &ActiveFact{r.side("", false), r.path()}
	}),
	spec("building", "FACTION BUILDING LEVEL", "0 is unbuilt. The faction may be the player's.", func(r *reader) Fact {
		f := &BuildingFact{Side: r.side("", true)}
		faction := r.Faction(f.Side)
		f.Building = board.Building(r.oneOf(faction.ID+" {building}", r.buildingIDs(f.Side)))
		f.Level = r.number("the level", 0, board.MaxLevels)
		return f
	}),
	spec("supply", "FACTION UNIT N", "Figures left in the box; expect only.", func(r *reader) Fact {
		f := &SupplyFact{Side: r.side("", true)}
		f.Unit, f.N = r.unit(f.Side), r.number("the number", 0, board.MaxFigures)
		return f
	}),
	spec("income", "AREA yes|no", "Whether the player holds an area's resource card.", func(r *reader) Fact {
		return &IncomeFact{r.area(), r.yes()}
	}),
	spec("shield", "yes|no", "Whether the player's bases are shielded from lines.", func(r *reader) Fact {
		return &ShieldFact{r.yes()}
	}),
}

// ActiveFact is an invader's active path.
type ActiveFact struct {
	Side board.Side
	Path board.Path
}

// Text implements Fact.
func (f *ActiveFact) Text(t rules.Table) string {
	return "active " + t.SideID(f.Side) + " " + rules.PathID(f.Path)
}

// Actual implements Fact.
func (f *ActiveFact) Actual(g *game.Game) Fact { return &ActiveFact{f.Side, g.Seats[f.Side].Active} }

func (f *ActiveFact) set(g *game.Game) error { return g.Table().SetActive(f.Side, f.Path) }

// BuildingFact is a building's level.
type BuildingFact struct {
	Side     board.Side
	Building board.Building
	Level    int
}

// Text implements Fact.
func (f *BuildingFact) Text(t rules.Table) string {
	return fmt.Sprintf("building %s %s %d", t.SideID(f.Side), t.Faction(f.Side).Buildings[f.Building].ID, f.Level)
}

// Actual implements Fact.
func (f *BuildingFact) Actual(g *game.Game) Fact {
	return &BuildingFact{f.Side, f.Building, int(g.Seats[f.Side].Levels[f.Building])}
}

func (f *BuildingFact) set(g *game.Game) error {
	return g.Table().SetLevel(f.Side, f.Building, f.Level)
}

// SupplyFact is how many figures of a unit are in the box.
type SupplyFact struct {
	Side board.Side
	Unit board.Unit
	N    int
}

// Text implements Fact.
func (f *SupplyFact) Text(t rules.Table) string {
	return fmt.Sprintf("supply %s %s %d", t.SideID(f.Side), t.Units[f.Unit].ID, f.N)
}

// Actual implements Fact.
func (f *SupplyFact) Actual(g *game.Game) Fact {
	return &SupplyFact{f.Side, f.Unit, g.Table().Supply(f.Side, f.Unit)}
}

// ShieldFact is whether the player has the shield (A7).
type ShieldFact struct{ On bool }

// Text implements Fact.
func (f *ShieldFact) Text(rules.Table) string { return "shield " + spellYes(f.On) }

// Actual implements Fact.
func (*ShieldFact) Actual(g *game.Game) Fact { return &ShieldFact{g.Shield} }

func (f *ShieldFact) set(g *game.Game) error { return g.Table().SetShield(f.On) }

// IncomeFact is whether the player holds an area's resource card (P10).
type IncomeFact struct {
	Area board.Area
	Held bool
}

// Text implements Fact.
func (f *IncomeFact) Text(t rules.Table) string {
	return "income " + t.AreaID(f.Area) + " " + spellYes(f.Held)
}

// Actual implements Fact.
func (f *IncomeFact) Actual(g *game.Game) Fact { return &IncomeFact{f.Area, g.Cards.Has(f.Area)} }

func (f *IncomeFact) set(g *game.Game) error { return g.Table().SetIncome(f.Area, f.Held) }

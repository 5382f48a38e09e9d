package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

var roundWord = lang.Word{
	Name: "round", Phrase: "the round",
	Get: func(h lang.Host, _, _, _ lang.Value) lang.Value { return lang.Value(engineOf(h).Round) },
}

// vocabulary is the values that written rules may read off the board.
var vocabulary = []lang.Word{
	roundWord,
	{
		Name: "points", Phrase: "your points",
		Get: func(h lang.Host, _, _, _ lang.Value) lang.Value { return lang.Value(engineOf(h).Score) },
	},
	{Name: "level", Args: []lang.Type{lang.Building}, Phrase: "the level of {1}", Get: level},
	{
		Name: "available", Self: true, Anyone: true, Args: []lang.Type{lang.Unit}, Result: lang.Truth,
		Phrase: "the {2} is available", Get: available,
	},
	invaders("buildings", lang.Building|lang.SetOf, "its buildings", func(e *Engine, side board.Side) lang.Value {
		return lang.Value(e.buildings(side))
	}),
	{Name: "allied-areas", Self: true, Result: lang.Area | lang.SetOf, Phrase: "its allies' areas", Get: alliedAreas},
	{
		Name: "own-planets", Self: true, Result: lang.Planet | lang.SetOf,
		Phrase: "the planets where it has units or a base", Get: ownPlanets,
	},
	{Name: "own-paths", Self: true, Result: lang.Path | lang.SetOf, Phrase: "its paths", Get: ownPaths},
	{
		Name: "unspent-paths", Self: true, Result: lang.Path | lang.SetOf,
		Phrase: "the paths that have yet to have their turn", Get: unspentPaths,
	},

	masked(property("holder", lang.Area, lang.Side, "the holder of {1}", func(e *Engine, a board.Area) lang.Value {
		return lang.Value(e.Holder(a))
	}), heldBy),
	masked(property("base", lang.Area, lang.Side, "the owner of the base in {1}", builder), basesOf),
	areaTruth("depleted", "{1} is depleted", func(e *Engine, _ board.Areas) board.Areas { return e.Depleted }),
	areaTruth("partly-depleted", "{1} is partly depleted", func(e *Engine, _ board.Areas) board.Areas {
		return e.Partly
	}),
	areaTruth("yielding", "{1} still yields", func(e *Engine, _ board.Areas) board.Areas { return e.Live() }),
	areaTruth("scores", "{1} yields points", func(e *Engine, _ board.Areas) board.Areas { return e.Conquest }),
	areaTruth("has-ground", "{1} admits ground units", func(e *Engine, _ board.Areas) board.Areas {
		return e.BaseSites()
	}),
	areaTruth("full", "{1} is full", func(e *Engine, among board.Areas) board.Areas { return ^e.Roomy(among) }),
	property("yields", lang.Area, lang.Resource, "what {1} yields", yields),
	property("amount", lang.Area, lang.Number, "the amount that {1} yields", func(e *Engine, a board.Area) lang.Value {
		return lang.Value(e.Site(a).Amount)
	}),
	property("limit", lang.Area, lang.Number, "the limit of {1}", func(e *Engine, a board.Area) lang.Value {
		return lang.Value(e.Limit(a))
	}),
	property("planet", lang.Area, lang.Planet, "the planet of {1}", func(e *Engine, a board.Area) lang.Value {
		return lang.Value(e.PlanetOf(a))
	}),

	{
		Name: "areas-on", Args: []lang.Type{lang.Planet}, Result: lang.Area | lang.SetOf, Phrase: "the areas of {1}",
		Get: areasOn,
	},
	ofPlanet("present", lang.Truth, "{1} has units or a base on {2}", present),
	ofPlanet("based", lang.Truth, "{1} has a base on {2}", based),
	ofPlanet("spare", lang.Number, "the number of units that {1} can spare on {2}", spare),
	ofPlanet("march-reach", lang.Area|lang.SetOf, "the areas of {2} that its spare units may enter", marchReach),
	ofPlanet("assault-reach", lang.Area|lang.SetOf, "the areas of {2} that its marchers or lines may enter",
		assaultReach),

	masked(ofPath("owner", lang.Side, "the owner of {1}", pathOwner), owned),
	ofPath("planet", lang.Planet, "the planet of {1}", onto),
	ofPath("length", lang.Number, "the length of the line on {1}", length),
	property("active", lang.Path, lang.Truth, "{1} is active", active),
	ofPath("line-reach", lang.Area|lang.SetOf, "the areas that the line on {1} may enter", lineReach),

	ofFigure("owner", lang.Side, "the owner of {1}", func(e *Engine, f event.Figure) lang.Value {
		return lang.Value(e.SideOf(e.Units[f.Unit].Faction))
	}),
	ofFigure("kind", lang.Unit, "the kind of {1}", func(_ *Engine, f event.Figure) lang.Value {
		return lang.Value(f.Unit)
	}),
	ofFigure("flies", lang.Truth, "{1} flies", func(e *Engine, f event.Figure) lang.Value {
		return lang.TruthOf(e.Units[f.Unit].Moves == board.Flying)
	}),
	ofFigure("price", lang.Number, "the price of {1}", func(e *Engine, f event.Figure) lang.Value {
		return lang.Value(e.Units[f.Unit].Price)
	}),
	ofFigure("area", lang.Area, "the area of {1}", func(_ *Engine, f event.Figure) lang.Value {
		if a, ok := f.Place.Area(); ok {
			return lang.Value(a)
		}
		return lang.None
	}),
	ofFigure("planet", lang.Planet, "the planet of {1}", func(e *Engine, f event.Figure) lang.Value {
		return lang.Value(e.Under(f.Place))
	}),
}

// property is a word of one member. Were it inlined, nothing in its closure would be.
//
//go:noinline
func property[T ~uint8](name string, of, result lang.Type, phrase string, get func(*Engine, T) lang.Value) lang.Word {
	return lang.Word{
		Name: name, Property: true, Args: []lang.Type{of}, Result: result, Phrase: phrase,
		Get: func(h lang.Host, member, _, _ lang.Value) lang.Value { return get(engineOf(h), T(member)) },
	}
}

func ofFigure(name string, result lang.Type, phrase string, get func(*Engine, event.Figure) lang.Value) lang.Word {
	return lang.Word{
		Name: name, Property: true, Args: []lang.Type{lang.Figure}, Result: result, Phrase: phrase,
		Get: func(h lang.Host, v, _, _ lang.Value) lang.Value { return get(engineOf(h), engineOf(h).Figure(v)) },
	}
}

// invaders is a value that belongs to self.
func invaders(name string, result lang.Type, phrase string, get func(*Engine, board.Side) lang.Value) lang.Word {
	return lang.Word{
		Name: name, Self: true, Result: result, Phrase: phrase,
		Get: func(h lang.Host, side, _, _ lang.Value) lang.Value { return get(engineOf(h), board.Side(side)) },
	}
}

//go:noinline
func areaTruth(name, phrase string, those func(e *Engine, among board.Areas) board.Areas) lang.Word {
	word := property(name, lang.Area, lang.Truth, phrase, func(e *Engine, a board.Area) lang.Value {
		return lang.TruthOf(those(e, board.Only(a)).Has(a))
	})
	word.Having = func(h lang.Host, among lang.Set, holds lang.Value) lang.Set {
		if holds == 0 {
			return among &^ lang.Set(those(engineOf(h), board.Areas(among)))
		}
		return among & lang.Set(those(engineOf(h), board.Areas(among)))
	}
	return word
}

// ofPlanet is a value that belongs to self on a planet.
func ofPlanet(name string, result lang.Type, phrase string, get lang.Getter) lang.Word {
	return lang.Word{Name: name, Self: true, Args: []lang.Type{lang.Planet}, Result: result, Phrase: phrase, Get: get}
}

// ofPath is a property of a path.
func ofPath(name string, result lang.Type, phrase string, get lang.Getter) lang.Word {
	return lang.Word{Name: name, Property: true, Args: []lang.Type{lang.Path}, Result: result, Phrase: phrase, Get: get}
}

func masked(word lang.Word, having func(lang.Host, lang.Set, lang.Value) lang.Set) lang.Word {
	word.Having = having
	return word
}

func builder(e *Engine, a board.Area) lang.Value { return lang.Value(e.Base(a)) }

func length(h lang.Host, path, _, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).Line(board.Path(path)).Len())
}

func onto(h lang.Host, path, _, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).Onto(board.Path(path)))
}

func lineReach(h lang.Host, path, _, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).LineReach(board.Path(path)))
}

func pathOwner(h lang.Host, path, _, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).Owner(board.Path(path)))
}

func heldBy(h lang.Host, among lang.Set, side lang.Value) lang.Set {
	if board.Side(side) == board.Nobody {
		return among & lang.Set(engineOf(h).Empty())
	}
	return among & lang.Set(engineOf(h).Held(board.Side(side)))
}

func basesOf(h lang.Host, among lang.Set, side lang.Value) lang.Set {
	if board.Side(side) == board.Nobody {
		return among &^ lang.Set(engineOf(h).AllBases())
	}
	return among & lang.Set(engineOf(h).Bases(board.Side(side)))
}

func alliedAreas(h lang.Host, side, _, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).Allied(board.Side(side)))
}

func ownPlanets(h lang.Host, side, _, _ lang.Value) lang.Value {
	e := engineOf(h)
	return lang.Value(e.PlanetsOf(e.Presence(board.Side(side))))
}

func ownPaths(h lang.Host, side, _, _ lang.Value) lang.Value {
	return lang.Value(owned(h, ^lang.Set(0), side))
}

func areasOn(h lang.Host, planet, _, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).Worlds[planet].Areas)
}

func present(h lang.Host, side, planet, _ lang.Value) lang.Value {
	e := engineOf(h)
	return lang.TruthOf(e.Presence(board.Side(side))&e.Worlds[planet].Areas != 0)
}

func based(h lang.Host, side, planet, _ lang.Value) lang.Value {
	e := engineOf(h)
	return lang.TruthOf(e.Bases(board.Side(side))&e.Worlds[planet].Areas != 0)
}

func spare(h lang.Host, side, planet, _ lang.Value) (n lang.Value) {
	e := engineOf(h)
	for a := range (e.Garrisons(board.Side(side)) & e.Worlds[planet].Areas).All() {
		n += lang.Value(len(e.Marchers(a, noBase, false)))
	}
	return n
}

func marchReach(h lang.Host, side, planet, _ lang.Value) lang.Value {
	return lang.Value(engineOf(h).marchersReach(board.Side(side), board.Planet(planet), false))
}

func assaultReach(h lang.Host, side, planet, _ lang.Value) lang.Value {
	e := engineOf(h)
	reach := e.marchersReach(board.Side(side), board.Planet(planet), true)
	for path := range (e.Lined(board.Side(side)) & e.Worlds[planet].Paths).All() {
		reach |= e.LineReach(path)
	}
	return lang.Value(reach)
}

func level(h lang.Host, building, _, _ lang.Value) lang.Value {
	side, b := buildingOf(building)
	return lang.Value(engineOf(h).Seats[side].Levels[b])
}

// available tells whether self has unlocked a unit, or with no self whoever plays its faction.
func available(h lang.Host, self, u, _ lang.Value) lang.Value {
	e := engineOf(h)
	unit := &e.Units[u]
	side := e.SideOf(unit.Faction)
	if side == board.Nobody || self != lang.Value(board.Nobody) && self != lang.Value(side) {
		return 0
	}
	return lang.TruthOf(e.Unlocked(e.Faction(side), &e.Seats[side].Levels).Has(unit.Slot))
}

func yields(e *Engine, a board.Area) lang.Value {
	if !e.Yielding.Has(a) {
		return lang.None
	}
	return lang.Value(e.Site(a).Yield)
}

func owned(h lang.Host, among lang.Set, v lang.Value) lang.Set {
	switch e, side := engineOf(h), board.Side(v); {
	case side.Invades():
		return among & lang.Set(e.Occupied(side))
	case side == board.Nobody:
		return among &^ lang.Set(e.TakenPaths())
	}
	return 0
}

func active(e *Engine, p board.Path) lang.Value {
	side := e.Owner(p)
	return lang.TruthOf(side.Invades() && e.Seats[side].Active == p)
}

func unspentPaths(h lang.Host, side, _, _ lang.Value) lang.Value {
	e := engineOf(h)
	allied := e.AllLined() &^ e.Lined(board.Side(side)) // a correction during a battle may have given a path away
	return lang.Value(e.Paths &^ (e.Turn.Spent | allied))
}

package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// bearings is the values that tell how far off things are, and what could go where.
var bearings = []lang.Word{
	{
		Name: "routes-between", Args: []lang.Type{lang.Planet, lang.Planet},
		Phrase: "the number of routes from {1} to {2}",
		Get: func(h lang.Host, from, to, _ lang.Value) lang.Value {
			return engineOf(h).routes(board.Planet(from), board.Only(board.Planet(to)))
		},
	},
	function("routes-to-player", lang.Planet, lang.Number, "the number of routes from {1} to you",
		(*Engine).routesToPlayer),
	function("planets-beside", lang.Planet, lang.Planet|lang.SetOf, "the planets one route from {1}",
		func(e *Engine, p board.Planet) lang.Value { return lang.Value(e.Worlds[p].Routes) }),
	function("toward-player", lang.Planet, lang.Planet|lang.SetOf, "the planets one route from {1} toward you",
		(*Engine).towardPlayer),
	function("units-at", lang.Place, lang.Number, "the number of units at {1}",
		func(e *Engine, place board.Place) lang.Value {
			_, units := e.unitsAt(place)
			return lang.Value(units.Len())
		}),
	ofPlanet("invade-reach", lang.Area|lang.SetOf, "the areas that its units on {2} may enter", invadeReach),
	{
		Name: "can-hit", Args: []lang.Type{lang.Place, lang.Area}, Result: lang.Truth,
		Phrase: "the units at {1} can hit you in {2}", Get: canHit,
	},
	{
		Name: "attacked-blind", Result: lang.Truth, Phrase: "you are attacked by one that cannot see you",
		Get: func(h lang.Host, _, _, _ lang.Value) lang.Value {
			referee := engineOf(h).Referee
			return lang.TruthOf(referee != nil && referee.Blind())
		},
	},
	ofFigure("waits-on", lang.Path, "the path that {1} waits on", func(_ *Engine, f event.Figure) lang.Value {
		if path, ok := f.Place.Path(); ok {
			return lang.Value(path)
		}
		return lang.None
	}),
}

// function is a value that is written name(MEMBER).
func function[T ~uint8](name string, of, result lang.Type, phrase string, get func(*Engine, T) lang.Value) lang.Word {
	word := property(name, of, result, phrase, get)
	word.Property = false
	return word
}

// noRoute is how far it is to what no routes lead to, as for the language's distance.
const noRoute = 99

// routes counts those from a planet to the nearest of some others.
func (t Table) routes(from board.Planet, to board.Planets) lang.Value {
	for steps := range t.Planets.Len() {
		if to.Has(from) {
			return lang.Value(steps)
		}
		to = t.Near(to)
	}
	return noRoute
}

func (e *Engine) routesToPlayer(from board.Planet) lang.Value {
	return e.routes(from, e.PlanetsOf(e.Presence(board.Player)))
}

func (e *Engine) towardPlayer(from board.Planet) lang.Value {
	var nearer board.Planets
	here := e.routesToPlayer(from)
	for p := range e.Worlds[from].Routes.All() {
		nearer.Put(p, e.routesToPlayer(p) < here)
	}
	return lang.Value(nearer)
}

// invadeReach is the areas, on any planet, that `invade` would bring a unit into.
func invadeReach(h lang.Host, self, from, _ lang.Value) lang.Value {
	e, side := engineOf(h), board.Side(self)
	var reach board.Areas
	for a := range (e.Garrisons(side) & e.Worlds[from].Areas).All() {
		reach |= e.Reach(e.Garrison(a)) &^ board.Only(a)
	}
	return lang.Value((e.Roomy(reach) | reach&e.Held(board.Player)) &^ e.Allied(side))
}

// canHit tells whether a unit of a place may enter an area of the player's and hit something there.
// Unlisted units and a bare base count as targets for anyone.
func canHit(h lang.Host, from, target, _ lang.Value) lang.Value {
	e, a := engineOf(h), board.Area(target)
	side, units := e.unitsAt(board.Place(from))
	if e.Holder(a) != board.Player || !side.Invades() {
		return 0
	}
	targets := e.Layers(e.Garrison(a).Units())
	for _, u := range units.Units() {
		if e.Admits(a, u) && (targets == 0 || e.Combat.Profiles[u].Hits&targets != 0) {
			return 1
		}
	}
	return 0
}

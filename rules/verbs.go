package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// verbs is what written rules may have the figures do. A verb does nothing that would break an invariant.
var verbs = []lang.Verb{
	deed("pass", "do nothing ({2})", (*Engine).pass, lang.Reason),
	deed("put-base", "put a base in {2}", (*Engine).putBase, lang.Area),
	deed("produce", "make a production at its base on {2}", (*Engine).produce, lang.Planet),
	deed("reinforce", "make a production for {2}", (*Engine).reinforce, lang.Path),
	deed("assault", "send a line and all its marchers into {2}", (*Engine).assault, lang.Area),
	deed("march", "send its spare units into {2}", (*Engine).marchOn, lang.Area),
	linked(deed("send", "send the line on {2} into {3}", (*Engine).send, lang.Path, lang.Area), "", "to"),
	deed("raise", "raise {2}", (*Engine).raiseNamed, lang.Building),
	{Name: "roll-research", Self: true, Phrase: "roll on its research table", Calls: rollResearch},
	{Name: "deplete", Args: []lang.Type{lang.Area}, Phrase: "deplete {1}", Do: depleting(true)},
	{Name: "partly-deplete", Args: []lang.Type{lang.Area}, Phrase: "partly deplete {1}", Do: depleting(false)},
	{
		Name: "place", Args: []lang.Type{lang.Unit | lang.ListOf, lang.Place}, Links: []string{"", "at"},
		Phrase: "place {1} at {2}", Do: place,
	},
	{
		Name: "advance", Args: []lang.Type{lang.Number, lang.Place, lang.Place}, Links: []string{"", "from", "to"},
		Phrase: "move up to {1} of the units at {2} to {3}", Do: moveOn,
	},
	linked(deed("invade", "send all its units on {3} into {2}", (*Engine).invade, lang.Area, lang.Planet), "", "from"),
	deed("activate", "make {2} its active path", (*Engine).activate, lang.Path),
	{
		Name: "swap", Args: []lang.Type{lang.Path, lang.Path}, Links: []string{"", "with"},
		Phrase: "swap the lines and markers on {1} and {2}", Do: swapPaths,
	},
	{
		Name: "destroy", Args: []lang.Type{lang.Number, lang.Place}, Links: []string{"", "at"},
		Phrase: "destroy {1} of the units at {2}, the cheapest first", Do: destroying(false),
	},
	{
		Name: "destroy-dearest", Args: []lang.Type{lang.Number, lang.Place}, Links: []string{"", "at"},
		Phrase: "destroy {1} of the units at {2}, the dearest first", Do: destroying(true),
	},
	{
		Name: "remove", Args: []lang.Type{lang.Unit | lang.ListOf, lang.Place}, Links: []string{"", "at"},
		Phrase: "remove {1} at {2}", Do: remove,
	},
	{Name: "remove-base", Args: []lang.Type{lang.Area}, Phrase: "remove the base in {1}", Do: removeBase},
	{Name: "restore", Args: []lang.Type{lang.Area}, Phrase: "restore {1}", Do: restore},
	{Name: "add-points", Args: []lang.Type{lang.Number}, Phrase: "add {1} to your points", Aside: true, Do: addPoints},
}

// verbTopics is what a pick of an area is about, by the verb that follows it.
var verbTopics = map[string]event.Topic{
	"put-base": event.WhichBaseSite, "deplete": event.WhichDepletion, "partly-deplete": event.WhichDepletion,
	"assault": event.WhichTarget, "march": event.WhichTarget, "send": event.WhichTarget,
	"invade": event.WhichTarget,
}

// call is a verb's step, with the invader that carries it out and what it names.
type call struct {
	step          *lang.Step
	side          board.Side
	first, second lang.Value
}

// deed is a verb that self carries out. Its rule waits for any battle that it opens.
// Were it inlined, nothing in its closure would be.
//
//go:noinline
func deed(name, phrase string, do func(*Engine, call), args ...lang.Type) lang.Verb {
	carryOut := func(h lang.Host, s *lang.Step, self, first, second lang.Value) bool {
		e, side := engineOf(h), board.Side(self)
		if side.Invades() {
			do(e, call{s, side, first, second})
		}
		return e.Battle.Open
	}
	return lang.Verb{Name: name, Self: true, Args: args, Phrase: phrase, Do: carryOut}
}

func linked(verb lang.Verb, links ...string) lang.Verb {
	verb.Links = links
	return verb
}

// pass says why nothing happens on the planet or path that is acting.
func (e *Engine) pass(c call) {
	idle := e.draft(cited(c.step, event.NoRule), c.side)
	idle.From, idle.Hindrance = e.acting(c.step), event.Hindrance(c.first)
	if path, lined := idle.From.Path(); lined && idle.Hindrance == event.NoTarget {
		idle.Also[0] = event.A7.If(e.shields(e.Onto(path)))
	}
	if idle.Hindrance == event.AllyThere {
		if a := e.machine.Member(c.step.Innermost(lang.Area)); a != lang.None {
			idle.To = board.Area(a).Place()
		}
	}
	e.tell(event.Idle)
}

// putBase places a base where one may stand: one to a planet, and not against anyone (O3).
func (e *Engine) putBase(c call) {
	site := board.Area(c.first)
	open := (e.Held(c.side) | e.Empty()) & e.BaseSites() &^ e.AllBases()
	if open.Has(site) && e.Bases(c.side)&e.Around(site) == 0 {
		e.SetBase(site, c.side)
		e.draft(cited(c.step, event.O3), c.side).To = site.Place()
		e.tell(event.BasePlaced)
	}
}

// place takes invaders' units from the box, as far as figures and room go.
func place(h lang.Host, s *lang.Step, list, at, _ lang.Value) bool {
	e, to := engineOf(h), board.Place(at)
	for _, named := range e.Program.Lists[list] {
		e.Reckon()
		u := board.Unit(named + 1)
		side := e.SideOf(e.Units[u].Faction)
		if !side.Invades() {
			continue
		}
		ev := event.Event{Kind: event.Idle, Rule: cited(s, event.NoRule), Side: side, Unit: u, From: to}
		switch {
		case e.Left(e.Stock(side), u) == 0:
			ev.Hindrance = event.NoFigure
		case !e.put(side, u, to):
			ev.Hindrance = event.NoRoom
		default:
			e.Take(e.Stock(side), u)
			ev.Kind, ev.From, ev.To = event.Placed, board.Nowhere, to
		}
		e.Emit(ev)
	}
	return false
}

// put adds a unit to an area or to the back of a line, if it may go there without a fight.
func (e *Engine) put(side board.Side, u board.Unit, to board.Place) bool {
	if a, ok := to.Area(); ok {
		fits := (e.Held(side) | e.Empty()).Has(a) && e.Room(a) > 0 && e.Admits(a, u)
		if fits {
			e.Enter(a, side, u)
		}
		return fits
	}
	path, _ := to.Path()
	fits := !e.AlliedPaths(side).Has(path) && e.LineRoom(side, path) > 0
	if fits {
		e.Join(path, side, e.Line(path).Len(), u)
	}
	return fits
}

package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// assault attacks an area with all that a planet has: its first line that can, and then its marchers (A1, A4).
func (e *Engine) assault(c call) {
	raid := e.raid(cited(c.step, event.A1), c.side, board.Area(c.first))
	planet := e.PlanetOf(raid.target)
	for p := range (e.Lined(c.side) & e.Worlds[planet].Paths).All() {
		if e.LineReach(p).Has(raid.target) {
			raid.joint = true
			e.sendLine(&raid, p)
			break
		}
	}
	e.sendMarchers(&raid, planet, true)
	e.land(&raid)
}

// marchOn sends a planet's spare units into one of its areas (A5).
func (e *Engine) marchOn(c call) {
	raid := e.raid(cited(c.step, event.A5), c.side, board.Area(c.first))
	e.sendMarchers(&raid, e.PlanetOf(raid.target), false)
	e.land(&raid)
}

// send has a line attack by itself (A6).
func (e *Engine) send(c call) {
	path, raid := board.Path(c.first), e.raid(cited(c.step, event.A6), c.side, board.Area(c.second))
	if e.Liner(path) == c.side && e.landings(path).Has(raid.target) {
		raid.alone = true
		e.sendLine(&raid, path)
		e.land(&raid)
	}
}

// Forced is the player's areas on a planet that a side must attack if it can (A1).
func (t Table) Forced(side board.Side, planet board.Planet) board.Areas {
	if _, based := t.BaseOn(planet, side); !based {
		return 0
	}
	return t.Held(board.Player) & t.Worlds[planet].Areas &^ t.Allied(side)
}

// LineReach is the areas that some unit of a line may enter (A7).
func (t Table) LineReach(p board.Path) board.Areas {
	return t.reachAmong(t.landings(p), t.Line(p).Units())
}

// landings is the areas that a path leads to.
func (p *Position) landings(path board.Path) board.Areas {
	return p.Worlds[p.Onto(path)].Areas &^ p.Shielded()
}

// Shielded is the areas that no line may enter (A7).
func (p *Position) Shielded() board.Areas {
	if p.Shield {
		return p.Bases(board.Player)
	}
	return 0
}

func (p *Position) shields(planet board.Planet) bool { return p.Shielded()&p.Worlds[planet].Areas != 0 }

// Marchers is the units that may leave one of a side's areas, cheapest first (A3, A5).
func (t Table) Marchers(a, base board.Area, forced bool) []board.Unit {
	units := t.Garrison(a).Units()
	if a == base && forced {
		return units
	}
	return units[:len(units)-1]
}

// noBase stands for the base of a side that has none on a planet.
const noBase board.Area = board.MaxAreas

func (t Table) baseOn(planet board.Planet, side board.Side) board.Area {
	if base, based := t.BaseOn(planet, side); based {
		return base
	}
	return noBase
}

// marchersReach is the areas of a planet that some of a side's marchers there may enter.
func (t Table) marchersReach(side board.Side, planet board.Planet, forced bool) (reach board.Areas) {
	base, areas := t.baseOn(planet, side), t.Worlds[planet].Areas
	for a := range (t.Garrisons(side) & areas).All() {
		reach |= t.reachAmong(areas, t.Marchers(a, base, forced))
	}
	return reach
}

// raid is units on their way into an area.
type raid struct {
	rule   event.Rule
	joint  bool // a line goes in with the marchers (A4)
	alone  bool // a line attacks by itself (A6)
	side   board.Side
	target board.Area
	line   board.Place
	room   int
	units  board.Force
}

// raid opens a raid with room for as many units as may go (A2).
func (e *Engine) raid(rule event.Rule, side board.Side, target board.Area) raid {
	room := e.Room(target)
	if e.Holder(target) == board.Player {
		room = e.Limit(target) + e.Overrun
	}
	if e.Allied(side).Has(target) {
		room = 0 // invaders never fight each other (O4)
	}
	return raid{rule: rule, side: side, target: target, room: room}
}

// board adds units to a raid in order, while there is room, passing over those that may not enter.
// It gives those that it added, and puts the others in left.
func (e *Engine) board(r *raid, units []board.Unit, left *board.Force) (sent []board.Unit) {
	aboard := r.units.Len()
	for _, u := range units {
		if r.units.Len() < r.room && e.Admits(r.target, u) {
			r.units.Push(u)
		} else {
			left.Push(u)
		}
	}
	return r.units.Units()[aboard:]
}

func (e *Engine) sendLine(r *raid, path board.Path) {
	var rest board.Force
	sent := e.board(r, e.Line(path).Units(), &rest)
	if len(sent) == 0 {
		return
	}
	e.SetLine(path, r.side, &rest)
	e.Turn.Spent.Add(path)
	r.line = path.Place()
	also := &e.draftSent(r, sent, r.line).Also
	also[1] = event.A4.If(r.joint)
	if r.alone {
		also[2], also[3] = event.A6.If(r.rule != event.A6), event.A7.If(e.shields(e.Onto(path)))
	}
	e.tell(event.Sent)
}

func (e *Engine) draftSent(r *raid, sent []board.Unit, from board.Place) *event.Event {
	ev := e.draft(r.rule, r.side)
	ev.Also[0], ev.From, ev.To = event.A2, from, r.target.Place()
	for _, u := range sent {
		ev.Units.Push(u)
	}
	return ev
}

// sendMarchers sends the base's units, and then the other areas' in order (A3).
func (e *Engine) sendMarchers(r *raid, planet board.Planet, forced bool) {
	base := e.baseOn(planet, r.side)
	for areas := e.Garrisons(r.side) & e.Worlds[planet].Areas &^ board.Only(r.target); areas != 0; {
		from := areas.First()
		if base != noBase && areas.Has(base) {
			from = base
		}
		areas.Remove(from)
		sent := e.board(r, e.Marchers(from, base, forced), &board.Force{})
		if len(sent) == 0 {
			continue
		}
		for _, u := range sent {
			e.Leave(from, u)
		}
		also := &e.draftSent(r, sent, from.Place()).Also
		also[1], also[2] = event.A3, event.A4.If(r.joint)
		e.tell(event.Sent)
	}
}

// land puts a raid's units into their area, or opens a battle for it (A8).
func (e *Engine) land(r *raid) {
	if e.Holder(r.target) == board.Player && r.units.Len() > 0 {
		e.Engage(r.side, r.target, combat.Invader, r.line, &r.units, e.Garrison(r.target))
		return
	}
	for _, u := range r.units.Units() {
		e.Enter(r.target, r.side, u)
	}
}

// Attackers is those of some units that go in against the player, in order (A2).
func (e *Engine) Attackers(a board.Area, units *board.Force) board.Force {
	r := raid{target: a, room: e.Limit(a) + e.Overrun}
	e.board(&r, units.Units(), &board.Force{})
	return r.units
}

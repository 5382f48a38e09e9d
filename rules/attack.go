package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// attackFromPlanet makes a based planet's attack: forced and perhaps joint (A1, A4), or a move (A5).
func (e *Engine) attackFromPlanet(side board.Side, base board.Area) {
	planet := e.PlanetOf(base)
	lines := e.Lined(side) & e.Worlds[planet].Paths
	reach := e.marchersReach(side, base, true)
	for p := range lines.All() {
		reach |= e.LineReach(p)
	}
	if forced := e.Forced(side, planet) & reach; forced != 0 {
		raid := e.raid(event.A1, side, e.pickArea(event.A1, event.WhichTarget, side, planet.Place(), forced))
		for p := range lines.All() {
			if e.LineReach(p).Has(raid.target) {
				raid.joint = true
				e.sendLine(&raid, p)
				break
			}
		}
		e.sendMarchers(&raid, base, true)
		e.land(&raid)
		return
	}
	reach = e.marchersReach(side, base, false)
	options := e.Around(base) &^ e.Held(side) & reach
	switch {
	case reach == 0:
		e.idle(event.A5, side, planet.Place(), event.NoMarchers)
	case options == 0:
		e.idle(event.A5, side, planet.Place(), event.NoTarget)
	default:
		if raid, ok := e.aim(event.A5, side, planet.Place(), options); ok {
			e.sendMarchers(&raid, base, false)
			e.land(&raid)
		}
	}
}

// attackFromPath makes a line's own attack (A6).
func (e *Engine) attackFromPath(side board.Side, path board.Path) {
	planet, reach := e.Onto(path), e.LineReach(path)
	rule, options := event.A1, e.Forced(side, planet)&reach
	if options == 0 {
		own := e.Garrisons(side) & reach
		rule, options = event.A6, reach&^own|e.Roomy(own)
	}
	switch {
	case e.Line(path).Len() == 0:
		e.idle(event.A6, side, path.Place(), event.EmptyLine)
	case options == 0:
		e.Emit(event.Event{
			Kind: event.Idle, Rule: event.A6, Also: event.Rules{event.A7.If(e.shields(planet))}, Side: side,
			From: path.Place(), Hindrance: event.NoTarget,
		})
	case rule == event.A6 && e.waits(side, path):
		e.idle(event.A6, side, path.Place(), event.Waiting)
	default:
		if raid, ok := e.aim(rule, side, path.Place(), options); ok {
			raid.alone = true
			e.sendLine(&raid, path)
			e.land(&raid)
		}
	}
}

func (e *Engine) waits(side board.Side, path board.Path) bool {
	answer, chosen := e.Choose(event.WhetherToGo, side, path.Place(), 1<<event.Go|1<<event.Wait)
	return chosen && answer == event.Wait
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
	return t.Worlds[t.Onto(p)].Areas & t.Reach(t.Line(p)) &^ t.Shielded()
}

// Shielded is the areas that no line may enter (A7).
func (t Table) Shielded() board.Areas {
	if t.Shield {
		return t.Bases(board.Player)
	}
	return 0
}

func (t Table) shields(planet board.Planet) bool { return t.Shielded()&t.Worlds[planet].Areas != 0 }

// Marchers is the units that may leave one of a side's areas, cheapest first (A3, A5).
func (t Table) Marchers(a, base board.Area, forced bool) []board.Unit {
	units := t.Garrison(a).Units()
	if a == base && forced {
		return units
	}
	return units[:len(units)-1]
}

func (t Table) marchersReach(side board.Side, base board.Area, forced bool) board.Areas {
	var layers board.Layer
	for a := range (t.Garrisons(side) & t.Around(base)).All() {
		layers |= t.Layers(t.Marchers(a, base, forced))
	}
	return t.Admitting(layers)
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
	return raid{rule: rule, side: side, target: target, room: room}
}

// aim picks a target, and calls the attack off if the ally is there (O4).
func (e *Engine) aim(rule event.Rule, side board.Side, from board.Place, options board.Areas) (raid, bool) {
	target := e.pickArea(rule, event.WhichTarget, side, from, options)
	if e.Allied(side).Has(target) {
		e.Emit(event.Event{
			Kind: event.Idle, Rule: event.O4, Side: side, Hindrance: event.AllyThere, From: from,
			To: target.Place(),
		})
		return raid{}, false
	}
	return e.raid(rule, side, target), true
}

// board adds units to a raid in order, while there is room, passing over those that may not enter.
func (e *Engine) board(r *raid, units []board.Unit) (sent board.Force) {
	for _, u := range units {
		if r.units.Len() < r.room && e.Admits(r.target, u) {
			r.units.Push(u)
			sent.Push(u)
		}
	}
	return sent
}

func (e *Engine) sendLine(r *raid, path board.Path) {
	rest := *e.Line(path)
	sent := e.board(r, rest.Units())
	for _, u := range sent.Units() {
		rest.Remove(u)
	}
	e.SetLine(path, r.side, &rest)
	e.Turn.Spent.Add(path)
	r.line = path.Place()
	also := event.Rules{
		event.A2, event.A4.If(r.joint), event.A6.If(r.alone && r.rule != event.A6),
		event.A7.If(r.alone && e.shields(e.Onto(path))),
	}
	e.Emit(event.Event{
		Kind: event.Sent, Rule: r.rule, Also: also, Side: r.side, Units: sent, From: r.line, To: r.target.Place(),
	})
}

// sendMarchers sends the base's units, and then the other areas' in order (A3).
func (e *Engine) sendMarchers(r *raid, base board.Area, forced bool) {
	for areas := e.Garrisons(r.side) & e.Around(base); areas != 0; {
		from := areas.First()
		if areas.Has(base) {
			from = base
		}
		areas.Remove(from)
		sent := e.board(r, e.Marchers(from, base, forced))
		if sent.Len() == 0 {
			continue
		}
		for _, u := range sent.Units() {
			e.Leave(from, u)
		}
		e.Emit(event.Event{
			Kind: event.Sent, Rule: r.rule, Also: event.Rules{event.A2, event.A3, event.A4.If(r.joint)},
			Side: r.side, Units: sent, From: from.Place(), To: r.target.Place(),
		})
	}
}

// land puts a raid's units into their area, or opens a battle for it (A8).
func (e *Engine) land(r *raid) {
	if e.Holder(r.target) == board.Player {
		e.Engage(r.side, r.target, combat.Invader, r.line, &r.units, e.Garrison(r.target))
		return
	}
	for _, u := range r.units.Units() {
		e.Enter(r.target, r.side, u)
	}
}

// Attackers is those of some units that go in against the player, in order (A2).
func (e *Engine) Attackers(a board.Area, units *board.Force) board.Force {
	return e.board(&raid{target: a, room: e.Limit(a) + e.Overrun}, units.Units())
}

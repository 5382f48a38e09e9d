package rules

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules/event"
)

// DealLeader gives a tracked set-up a leader, unless it has one.
func (b *Book) DealLeader(s *Setup, luck *dice.Stream) {
	if leaders := len(b.Factions[s.Player].Leaders); leaders > 0 {
		dealt := 1 + luck.Intn(leaders) // even if one is named, so that later luck is the same
		if s.Leader == 0 {
			s.Leader = dealt
		}
	}
}

// track starts the tracked seat, before anything is told of it.
func (e *Engine) track(s *Setup) {
	e.Own.Keeping = Banked
	if e.Kit() != nil {
		e.Own.Keeping = Worked
	}
	e.Own.Events.Kept = e.HasClock(s)
	if !e.Own.Events.Kept && !s.NoClock && e.LastRound == 0 && e.Target > 0 {
		e.LastRound = e.UsualRounds // as nothing else would end the game
	}
	e.Army.Sure = e.Areas
}

// HasClock tells whether the program keeps the event deck in a game of some set-up. The banked economy
// has one only in a pack that is made for it, as it has no order that hurries the end.
func (b *Book) HasClock(s *Setup) bool {
	return s.Tracked && !s.NoClock && b.Clock.Size > 0 && (b.Kits[s.Player] != nil || !b.Economy.ByWorkers)
}

// setOutOwn gives the tracked player what they start with (P1).
func (e *Engine) setOutOwn(s *Setup, home board.Area) {
	leader := e.Faction(board.Player).Leader(s.Leader)
	e.Vacate(home)
	left := e.Quarters(home, leader.Units, func(a board.Area, units board.Force) {
		for _, u := range units.Units() {
			e.Enter(a, board.Player, u)
			e.tellRecruit(event.P1, u, a)
		}
		e.field(&units)
	})
	if left.Len() > 0 {
		e.tellOwn(event.P1, event.Event{Kind: event.Idle, Hindrance: event.NoRoom, Units: left})
	}
	if !e.Worked() {
		return
	}
	e.Own.Workers.Pool = uint8(min(leader.Workers, e.Economy.Workers.Most))
	e.tellOwn(event.P1, event.Event{Kind: event.Hired, Total: int16(e.Own.Workers.Pool)})
	planet := e.PlanetOf(home)
	for range min(leader.Transports, e.Economy.Transports.Most) {
		free := e.Worlds[planet].Routes &^ e.Transports(planet)
		if far, stated := s.Crossing.Planet(); stated && free.Has(far) {
			free = board.Only(far)
		}
		if free != 0 {
			e.launch(event.P1, planet, e.richest(free))
		}
	}
	e.Own.Piles.Owned = e.Kit().Starting
	e.cue(YourStart)
}

// richest is the first of some planets that scores most.
func (p *Position) richest(planets board.Planets) board.Planet {
	best := planets.First()
	for planet := range planets.All() {
		if p.Points(p.Worlds[planet].Areas) > p.Points(p.Worlds[best].Areas) {
			best = planet
		}
	}
	return best
}

// Quarters shares out a starting force: the dearest in the home, and the rest in its planet's empty areas.
// It gives those that find no room.
func (t Table) Quarters(home board.Area, force board.Force, visit func(board.Area, board.Force)) board.Force {
	for _, areas := range [...]board.Areas{board.Only(home), t.Around(home) & t.Empty()} {
		for a := range areas.All() {
			if units := t.quarter(a, &force); units.Len() > 0 {
				visit(a, units)
			}
		}
	}
	return force
}

// quarter takes from a force the dearest units that an area admits, holds and has figures for.
func (t Table) quarter(a board.Area, force *board.Force) (units board.Force) {
	dearest := force.DearestFirst()
	for _, u := range dearest.Units() {
		if units.Len() < t.Limit(a) && t.Admits(a, u) && units.Count(u) < t.Supply(board.Player, u) {
			force.Remove(u)
			units.Push(u)
		}
	}
	return units
}

// HideOwn puts what any player might have in place of what only this one knows: the hand, and the orders to come.
func (t Table) HideOwn() {
	piles, plan := &t.Own.Piles, &t.Own.Plan
	held := piles.Hand.Len()
	piles.Hand, piles.Discards = 0, 0
	_ = t.SetHandSize(held) // it has held that many
	given := Plan{}
	for i := range plan.Given.All() {
		given.give(plan.Tokens[i])
	}
	*plan = given
}

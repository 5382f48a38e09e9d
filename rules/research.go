package rules

import (
	"invader/internal/board"
	"invader/research"
	"invader/rules/event"
)

// raise rolls on the faction's table and raises a building (R1, R2).
func (e *Engine) raise(side board.Side) {
	seat, f := &e.Seats[side], e.Faction(side)
	open := f.Raisable(&seat.Levels)
	choice, chosen := e.Choose(event.WhichBuilding, side, board.Nowhere, event.Options(open))
	building, passed := board.Building(choice), false
	if !chosen {
		table := &e.Research[seat.Faction]
		total := e.Decider.Roll(event.Throw{Dice: table.Dice, Side: side})
		e.Emit(event.Event{Kind: event.Rolled, Rule: event.R1, Side: side, Total: int16(total)})
		if open == 0 {
			e.idle(event.R2, side, board.Nowhere, event.AllResearched)
			return
		}
		named := table.Row(total).Names(e.Situation(side))
		building = research.Next(named, open)
		passed = building != named
	}
	seat.Levels[building]++
	e.Emit(event.Event{
		Kind: event.Raised, Rule: event.R1, Also: event.Rules{event.R2.If(passed)}, Side: side, Building: building,
	})
}

// Situation is what a research row's condition sees of a side.
func (t Table) Situation(side board.Side) research.Situation {
	levels := &t.Seats[side].Levels
	return research.Situation{Levels: levels, Unlocked: t.Unlocked(t.Faction(side), levels), Round: t.Round}
}

// deplete depletes one of the faction's areas on a planet (R3).
func (e *Engine) deplete(side board.Side, planet board.Planet) {
	options := e.Held(side) & e.Worlds[planet].Areas & e.Live()
	if options == 0 {
		e.idle(event.R3, side, planet.Place(), event.NothingToDeplete)
		return
	}
	a := e.pickArea(event.R3, event.WhichDepletion, side, planet.Place(), options)
	final := !e.TwoStep || e.Partly.Has(a)
	e.Depleted.Put(a, final)
	e.Partly.Put(a, !final)
	e.Emit(event.Event{Kind: event.Depleted, Rule: event.R3, Side: side, To: a.Place()})
	e.Cards &= e.Carded()
}

package rules

import (
	"invader/internal/board"
	"invader/research"
	"invader/rules/event"
	"invader/rules/lang"
)

// rollResearch rolls for a row of the faction's table (R1), unless its commander names a building.
func rollResearch(h lang.Host, _ *lang.Step, self lang.Value) *lang.Rule {
	e, side := engineOf(h), board.Side(self)
	if !side.Invades() {
		return nil
	}
	seat := &e.Seats[side]
	if seat.Commanded {
		open := e.Faction(side).Raisable(&seat.Levels)
		if choice, chosen := e.Choose(event.WhichBuilding, side, board.Nowhere, event.Options(open)); chosen {
			e.raise(side, board.Building(choice))
			return nil
		}
	}
	table := &e.Research[seat.Faction]
	total := e.Decider.Roll(event.Throw{Dice: table.Dice, Roller: event.Roller{Side: side}})
	e.draft(event.R1, side).Total = int16(total)
	e.tell(event.Rolled)
	return table.Row(total).Rule
}

func (e *Engine) raiseNamed(c call) {
	if owner, building := buildingOf(c.first); owner == c.side {
		e.raise(c.side, building)
	}
}

// raise raises a building, or the next that is not at its top level (R1, R2).
func (e *Engine) raise(side board.Side, named board.Building) {
	levels := &e.Seats[side].Levels
	open := e.Faction(side).Raisable(levels)
	if open == 0 {
		e.idle(event.R2, side, board.Nowhere, event.AllResearched, board.NoUnit)
		return
	}
	building := research.Next(named, open)
	levels[building]++
	ev := e.draft(event.R1, side)
	ev.Also[0], ev.Building = event.R2.If(building != named), building
	e.tell(event.Raised)
}

// depleting is the verb that depletes an area that still yields (R3), for good or partly.
func depleting(final bool) lang.Doer {
	return func(h lang.Host, s *lang.Step, area, _, _ lang.Value) bool {
		e, a := engineOf(h), board.Area(area)
		if e.Live().Has(a) && (final || !e.Partly.Has(a)) {
			e.Depleted.Put(a, final)
			e.Partly.Put(a, !final)
			side := board.Side(max(0, e.machine.Self()))
			e.draft(cited(s, event.R3), side).To = a.Place()
			e.tell(event.Depleted)
			e.Cards &= e.Carded()
		}
		return false
	}
}

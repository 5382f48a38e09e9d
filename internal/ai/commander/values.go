package commander

import (
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Values is what an area is worth to a commander. Every concern goes by it.
type Values struct {
	tomlfile.At
	Room      int `key:"room" default:"10" doc:"For each unit that the area holds."`
	Points    int `key:"points" default:"100" doc:"For each point that it still scores."`
	Resources int `key:"resources" default:"20" doc:"For each resource that it still yields."`
	Base      int `key:"base" default:"60" doc:"For the player's base in it."`
	Units     int `key:"units" default:"10" doc:"For each of the player's units in it."`
	Focus     int `key:"focus" default:"50" doc:"Per cent more on the planet that its strategy names."`
	Distance  int `key:"distance" default:"10" doc:"Per cent less for each route beyond that planet."`
}

// appraise works out what each area is worth, in the light of the goal.
func (pl *Planner) appraise() {
	v := &pl.preset.Values
	points, base := int32(v.Points), int32(v.Base)
	switch pl.aim.Want {
	case Starve:
		points = percent(points, 100+v.Focus)
	case BreakHome:
		base = percent(base, 100+v.Focus)
	}
	for planet := range pl.Planets.All() {
		near := 100
		if pl.aim.Want != NoWant {
			near = 100 + v.Focus
			if planet != pl.aim.Planet {
				near = 100 * 100 / (100 + v.Distance*pl.Distance(planet, pl.aim.Planet))
			}
		}
		for a := range pl.Worlds[planet].Areas.All() {
			site := pl.Site(a)
			worth := int32(v.Room * int(site.Limit))
			switch {
			case pl.Depleted.Has(a):
			case site.Yield == board.Points:
				worth += points * int32(site.Amount)
			default:
				worth += int32(v.Resources * int(site.Amount))
			}
			if pl.Base(a) == board.Player {
				worth += base
			}
			if pl.Occupant(a) == board.Player {
				worth += int32(v.Units * estimate.Count(pl.Table, a))
			}
			pl.worth[a] = max(1, percent(worth, near))
		}
	}
}

// choiceOf is a choice of an area, with the chief reason to want that area.
func (pl *Planner) choiceOf(act Act, a board.Area) Choice {
	choice := Choice{Act: act, To: a.Place(), Axis: plan.Expansion, Motive: ForRoom}
	switch lacking := pl.Target - pl.Score; {
	case (pl.Conquest & pl.Live()).Has(a):
		choice.Motive = ToDenyPoints
		if lacking > 0 && lacking <= pl.Target/3 {
			choice.Motive, choice.Figure = ToDenyWin, int16(lacking)
		}
	case pl.Base(a) == board.Player:
		choice.Axis, choice.Motive = plan.Military, AtYourBase
	case pl.Occupant(a) == board.Player:
		choice.Axis, choice.Motive = plan.Military, AtYourUnits
	case pl.Live().Has(a):
		choice.Axis, choice.Motive = plan.Economy, ForResources
	}
	return choice
}

// richest is the area that is worth most among some, of which there must be any.
func (pl *Planner) richest(areas board.Areas) board.Area {
	best := areas.First()
	for a := range areas.All() {
		if pl.worth[a] > pl.worth[best] {
			best = a
		}
	}
	return best
}

// bestFew is the areas that are worth most among some: the only ones that could matter.
func (pl *Planner) bestFew(areas board.Areas) (kept board.Areas) {
	const few = 4
	if areas.Len() <= few {
		return areas
	}
	for range few {
		kept.Add(pl.richest(areas &^ kept))
	}
	return kept
}

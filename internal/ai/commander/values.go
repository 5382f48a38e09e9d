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
	for planet := range pl.Planets.All() {
		near := pl.nearness(planet)
		for a := range pl.Worlds[planet].Areas.All() {
			p := pl.prizes(a)
			worth := percent(p.room+p.points+p.resources+p.base+p.units, near)
			if pl.Holder(a) == board.Player {
				worth = percent(worth, lean(pl.preset.Personality.Aggression))
			}
			pl.worth[a] = max(1, worth)
		}
	}
}

// nearness is what the strategy and the prediction make of a planet, per cent.
func (pl *Planner) nearness(planet board.Planet) int {
	v, near := &pl.preset.Values, 100
	switch {
	case pl.aim.Want == NoWant:
	case planet == pl.aim.Planet:
		near += v.Focus
	default:
		near = 100 * 100 / (100 + v.Distance*pl.Distance(planet, pl.aim.Planet))
	}
	if pl.expects(planet) {
		near += pl.preset.Strategy.Foresight
	}
	return near
}

func (pl *Planner) expects(planet board.Planet) bool {
	return pl.mind.Expected.Want != NoWant && pl.mind.Expected.Planet == planet
}

// prizes is the parts of an area's worth.
type prizes struct{ room, points, resources, base, units int32 }

func (pl *Planner) prizes(a board.Area) (p prizes) {
	v, site := &pl.preset.Values, pl.Site(a)
	p.room = int32(v.Room * int(site.Limit))
	switch {
	case pl.Depleted.Has(a):
	case site.Yield == board.Points:
		p.points = int32(v.Points * int(site.Amount))
	default:
		p.resources = percent(int32(v.Resources*int(site.Amount)), lean(pl.preset.Personality.Greed))
	}
	if pl.Base(a) == board.Player {
		p.base = int32(v.Base)
	}
	if pl.Occupant(a) == board.Player {
		p.units = int32(v.Units * estimate.Count(pl.Table, a))
	}
	switch {
	case pl.Target > 0 && pl.Score >= pl.Target:
		p.points /= 8 // only wiping the player out can stop them now
	case pl.aim.Want == Starve:
		p.points = percent(p.points, 100+v.Focus)
	case pl.aim.Want == BreakHome:
		p.base = percent(p.base, 100+v.Focus)
	}
	return p
}

// choiceOf is a choice of an area, with the chief reason to want that area.
func (pl *Planner) choiceOf(act Act, a board.Area) Choice {
	choice := Choice{Act: act, To: a.Place(), Axis: plan.Expansion, Motive: ForRoom}
	p, lacking := pl.prizes(a), pl.Target-pl.Score
	switch chief := max(1, p.points, p.resources, p.base, p.units); {
	case p.points > 0 && lacking > 0 && lacking <= pl.Target/3:
		choice.Motive, choice.Figure = ToDenyWin, int16(lacking)
	case chief == p.points && pl.Holder(a) == board.Player:
		choice.Motive, choice.Figure = ToStopScoring, int16(pl.Site(a).Amount)
	case chief == p.points:
		choice.Motive = ToDenyPoints
	case chief == p.base:
		choice.Axis, choice.Motive = plan.Military, AtYourBase
	case chief == p.resources:
		choice.Axis, choice.Motive = plan.Economy, ForResources
	case pl.Holder(a) == board.Player:
		choice.Axis, choice.Motive = plan.Military, AtYourUnits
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

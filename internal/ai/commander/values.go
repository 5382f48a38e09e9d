package commander

import (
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
func (c *council) appraise() {
	v := &c.preset.Values
	points, base := int32(v.Points), int32(v.Base)
	switch c.aim.Want {
	case Starve:
		points = percent(points, 100+v.Focus)
	case BreakHome:
		base = percent(base, 100+v.Focus)
	}
	for planet := range c.Planets.All() {
		near := 100
		if c.aim.Want != NoWant {
			near = 100 + v.Focus
			if planet != c.aim.Planet {
				near = 100 * 100 / (100 + v.Distance*c.Distance(planet, c.aim.Planet))
			}
		}
		for a := range c.Worlds[planet].Areas.All() {
			site := c.Site(a)
			worth := int32(v.Room * int(site.Limit))
			switch {
			case c.Depleted.Has(a):
			case site.Yield == board.Points:
				worth += points * int32(site.Amount)
			default:
				worth += int32(v.Resources * int(site.Amount))
			}
			if c.Base(a) == board.Player {
				worth += base
			}
			if c.Occupant(a) == board.Player {
				worth += int32(v.Units * c.count(a))
			}
			c.worth[a] = max(1, percent(worth, near))
		}
	}
}

// about is a choice of an area, with the chief reason to want that area.
func (c *council) about(act Act, a board.Area) Choice {
	choice := Choice{Act: act, To: a.Place(), Axis: plan.Expansion, Motive: ForRoom}
	switch lacking := c.Target - c.Score; {
	case (c.Conquest & c.Live()).Has(a):
		if choice.Motive = ToDenyPoints; lacking > 0 && lacking <= c.Target/3 {
			choice.Motive, choice.Figure = ToDenyWin, int16(lacking)
		}
	case c.Base(a) == board.Player:
		choice.Axis, choice.Motive = plan.Military, AtYourBase
	case c.Occupant(a) == board.Player:
		choice.Axis, choice.Motive = plan.Military, AtYourUnits
	case c.Live().Has(a):
		choice.Axis, choice.Motive = plan.Economy, ForResources
	}
	return choice
}

// richest is the area that is worth most among some, of which there must be any.
func (c *council) richest(areas board.Areas) board.Area {
	best := areas.First()
	for a := range areas.All() {
		if c.worth[a] > c.worth[best] {
			best = a
		}
	}
	return best
}

// few is the areas that are worth most among some: the only ones that could matter.
func (c *council) few(areas board.Areas) (kept board.Areas) {
	const few = 4
	if areas.Len() <= few {
		return areas
	}
	for range few {
		kept.Add(c.richest(areas &^ kept))
	}
	return kept
}

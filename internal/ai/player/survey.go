package player

import (
	"invader/internal/ai/estimate"
	"invader/internal/board"
)

// danger is how likely the player's areas on a planet are to be attacked.
type danger uint8

const (
	calm     danger = iota
	menaced         // a line waits, or invaders have landed
	besieged        // an invader has a base there, and so must attack
	overrun         // more than one has
	dangers
)

// survey works out what each area is worth, and starts the draft from the units that stand there.
func (p *Player) survey() {
	if p.Tuning == nil {
		p.Tuning = usualTuning()
	}
	phases := &p.Tuning.Banked
	if p.Worked() {
		phases = &p.Tuning.Worked
	}
	p.values = &phases.Scoring
	if p.HasEnough() {
		p.values = &phases.Surviving
	}
	p.open, p.roomyBefore = p.Friendly(), 0
	for planet := range p.Planets.All() {
		p.sources[planet] = p.Sources(planet)
		if p.sources[planet] != 0 || p.Worlds[planet].Areas&p.Bases(board.Player) != 0 { // or no unit can come
			p.appraise(planet)
			p.station(planet)
		}
	}
	p.startDraft()
}

// appraise works out what holding each of a planet's areas is worth.
func (p *Player) appraise(planet board.Planet) {
	v, pos := p.values, p.Position
	areas, bases := pos.Worlds[planet].Areas, pos.Bases(board.Player)
	perResource, perPoint := v.Prospect, v.Point+v.Urgency*int32(min(p.Dealt, p.OrdersPerRound))
	if areas&bases != 0 {
		perResource = v.Harvest
	}
	live := pos.Live()
	for a := range areas.All() {
		site, rate := pos.Site(a), perResource
		if site.Yield == board.Points {
			rate = perPoint
		}
		if !live.Has(a) {
			rate = 0
		}
		flat := v.Area + v.Base*board.OneIf[int32](bases.Has(a))
		p.posts[a].worth = flat + v.Roomy*int32(site.Limit) + rate*int32(site.Amount)
	}
}

// station fills in the posts in a planet's open areas.
func (p *Player) station(planet board.Planet) {
	guards, pos := p.values.Guards[p.dangerOn(planet)], p.Position
	bases := pos.Bases(board.Player)
	var roomy board.Areas
	for a := range (pos.Worlds[planet].Areas & p.open).All() {
		s, first := &p.posts[a], guards.First
		if bases.Has(a) {
			first = guards.Sentry
		}
		s.first, s.later = estimate.Share(s.worth, first), estimate.Share(s.worth, guards.Later)
		s.muster(pos.Garrison(a).Len(), pos.Limit(a))
		s.reckon()
		roomy |= board.OnlyIf(a, s.room > 0)
	}
	p.roomyBefore |= roomy
}

func (p *Player) dangerOn(planet board.Planet) danger {
	world := &p.Worlds[planet]
	switch bases := world.Areas & p.AllBases() &^ p.Bases(board.Player); {
	case bases.Len() > 1:
		return overrun
	case bases != 0:
		return besieged
	case world.Areas&^p.open != 0 || world.Paths&p.AllLined() != 0:
		return menaced
	}
	return calm
}

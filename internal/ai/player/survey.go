package player

import "invader/internal/board"

// danger is how likely the player's areas on a planet are to be attacked.
type danger uint8

const (
	calm     danger = iota
	menaced         // a line waits, or invaders have landed
	besieged        // an invader has a base there, and so must attack
	overrun         // more than one has
	dangers
)

// survey is steady's view of the board before an order.
type survey struct {
	*taste
	open     board.Areas
	planets  [board.MaxPlanets]outlook
	rounds   int32 // still to play, this one included
	perPoint int32
	flight   int32 // what a flier has over another unit
}

// outlook is what holds for a whole planet.
type outlook struct {
	guards
	yield   int32 // what a resource is worth there
	sources board.Areas
}

func (p *Player) look() {
	s := &p.survey
	last := p.LastRound
	if last == 0 {
		last = p.UsualRounds
	}
	s.taste, s.open, s.rounds = &scoring, p.Friendly(), int32(min(max(1, last-p.Round+1), p.UsualRounds))
	sky := p.Areas &^ p.BaseSites()
	if p.Score >= p.Target {
		s.taste = &surviving
	} else {
		sky &= p.Conquest & p.Live()
	}
	if s.flight = s.flier; sky != 0 {
		s.flight += s.wings
	}
	for planet := range p.Planets.All() {
		outlook := &s.planets[planet]
		outlook.sources, outlook.guards, outlook.yield = p.Sources(planet), s.guards[p.dangerOn(planet)], s.prospect
		if p.Worlds[planet].Areas&p.Bases(board.Player) != 0 {
			outlook.yield = s.harvest
		}
	}
	s.perPoint = s.point + s.urgency*int32(min(p.Dealt, p.OrdersPerRound))
	p.appraise()
}

// worth is what holding an area is worth.
func (p *Player) worth(a board.Area) int32 {
	s, site := &p.survey, p.Site(a)
	rate := s.planets[p.PlanetOf(a)].yield
	if site.Yield == board.Points {
		rate = s.perPoint
	}
	if p.Depleted.Has(a) {
		rate = 0
	}
	return s.area + s.roomy*int32(site.Limit) + rate*int32(site.Amount)
}

// appraise starts the draft from the open areas and the units that stand in them.
func (p *Player) appraise() {
	s, bases, roomy := &p.survey, p.Bases(board.Player), board.Areas(0)
	for a := range s.open.All() {
		outlook, post := &s.planets[p.PlanetOf(a)], &p.posts[a]
		worth, first := p.worth(a), outlook.first
		if bases.Has(a) {
			worth, first = worth+s.base, outlook.sentry
		}
		post.worth, post.first, post.later = worth, share(worth, first), share(worth, outlook.later)
		post.muster(p.Garrison(a).Len(), p.Limit(a))
		post.reckon()
		roomy |= only(a, post.room > 0)
	}
	p.opening = standing{roomy, p.Garrisons(board.Player)}
	p.standing = p.opening
}

func (p *Player) dangerOn(planet board.Planet) danger {
	world := &p.Worlds[planet]
	switch bases := world.Areas & p.AllBases() &^ p.Bases(board.Player); {
	case bases&(bases-1) != 0:
		return overrun
	case bases != 0:
		return besieged
	case world.Areas&^p.survey.open != 0 || world.Paths&p.AllLined() != 0:
		return menaced
	}
	return calm
}

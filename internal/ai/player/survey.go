package player

import "invader/internal/event"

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
	open    event.Areas
	sources [event.MaxPlanets]event.Areas
	rounds  int32 // still to play, this one included
	flight  int32 // what a flier has over another unit
}

func (p *Player) look() {
	s := &p.survey
	last := p.LastRound
	if last == 0 {
		last = p.UsualRounds
	}
	s.taste, s.open, s.rounds = &scoring, p.open(), int32(min(max(1, last-p.Round+1), p.UsualRounds))
	sky := p.Areas &^ p.BaseSites()
	if p.Score >= p.Target {
		s.taste = &surviving
	} else {
		sky &= p.Conquest & p.Live()
	}
	if s.flight = s.flier; sky != 0 {
		s.flight += s.wings
	}
	p.count(p.Areas)
	for planet := range p.Planets.All() {
		s.sources[planet] = p.sources(planet)
		p.appraise(planet)
	}
}

func (p *Player) appraise(planet event.Planet) {
	s, areas, live, bases := &p.survey, p.Worlds[planet].Areas, p.Live(), p.Bases(event.Player)
	shares, yield := &s.guards[p.dangerOn(planet)], s.prospect
	if areas&bases != 0 {
		yield = s.harvest
	}
	for a := range areas.All() {
		site := p.Site(a)
		worth := s.area + s.roomy*int32(site.Limit)
		switch {
		case !live.Has(a):
		case site.Yield == event.Points:
			worth += (s.point + s.urgency*int32(min(p.Dealt, p.OrdersPerRound))) * int32(site.Amount)
		default:
			worth += yield * int32(site.Amount)
		}
		first := shares.first
		if bases.Has(a) {
			worth, first = worth+s.base, shares.sentry
		}
		post := &p.posts[a]
		post.worth, post.first, post.later = worth, share(worth, first), share(worth, shares.later)
		post.reckon()
	}
}

func (p *Player) dangerOn(planet event.Planet) danger {
	world := &p.Worlds[planet]
	switch bases := world.Areas & p.Bases(event.Nobody) &^ p.Bases(event.Player); {
	case bases&(bases-1) != 0:
		return overrun
	case bases != 0:
		return besieged
	case world.Areas&^p.survey.open != 0 || world.Paths&p.Lined(event.Nobody) != 0:
		return menaced
	}
	return calm
}

package player

import (
	"invader/internal/ai/plan"
	"invader/internal/event"
)

// danger is how likely the player's areas on a planet are to be attacked.
type danger uint8

const (
	calm     danger = iota
	menaced         // a line waits, or invaders have landed
	besieged        // an invader has a base there, and so must attack
	dangers
)

// survey is steady's view of the board before an order.
type survey struct {
	worth  [event.MaxAreas]int32
	danger [event.MaxAreas]danger
	rounds int32 // still to play, this one included
	wings  bool  // points wait for a flier
}

func (p *Player) look() {
	s := &p.survey
	last := p.LastRound
	if last == 0 {
		last = p.UsualRounds
	}
	s.rounds = int32(min(max(1, last-p.Round+1), p.UsualRounds))
	scoring, live, bases := p.Score < p.Target, p.Live(), p.Bases(event.Player)
	s.wings = scoring && p.Conquest&live&^p.BaseSites() != 0
	for planet := range p.Planets.All() {
		world, threat := &p.Worlds[planet], p.dangerOn(planet)
		for a := range world.Areas.All() {
			worth, amount := areaWorth, int32(p.Site(a).Amount)
			switch {
			case !scoring:
				worth = refugeWorth
			case !live.Has(a):
			case p.Conquest.Has(a):
				worth += pointWorth * amount
			case world.Areas&bases != 0:
				worth += harvestWorth * amount
			default:
				worth += prospectWorth * amount
			}
			if bases.Has(a) {
				worth += baseWorth
			}
			s.worth[a], s.danger[a] = worth, threat
		}
	}
}

func (p *Player) dangerOn(planet event.Planet) danger {
	world := &p.Worlds[planet]
	switch {
	case world.Areas&p.Bases(event.Nobody)&^p.Bases(event.Player) != 0:
		return besieged
	case world.Areas&p.Invaded() != 0 || world.Paths&p.Lined(event.Nobody) != 0:
		return menaced
	}
	return calm
}

// guard is what an area's nth unit is worth there, counting from 1.
func (p *Player) guard(a event.Area, n uint8) int32 {
	shares := &guards[p.survey.danger[a]]
	if n == 1 && p.Base(a) == event.Player {
		n++ // the base holds the area already
	}
	return p.survey.worth[a] * shares[min(int(n), len(shares)-1)] / plan.One
}

// neediest is the area where one more unit is worth most, among some that is not empty.
func (p *Player) neediest(areas event.Areas) (to event.Area, gain int32) {
	gain = -1
	for a := range areas.All() {
		if g := p.guard(a, p.draft.count[a]+1); g > gain {
			to, gain = a, g
		}
	}
	return to, gain
}

// idlest is the source that can best spare a unit for an area, and what that loses.
func (p *Player) idlest(sources event.Areas, to event.Area) (from event.Area, loss int32, ok bool) {
	for a := range (sources &^ event.Only(to)).All() {
		if p.movers(a, to) == 0 {
			continue
		}
		if l := p.guard(a, p.draft.count[a]); !ok || l < loss {
			from, loss, ok = a, l, true
		}
	}
	return from, loss, ok
}

package player

import (
	"invader/internal/ai/plan"
	"invader/internal/combat"
	"invader/internal/event"
)

// enlist sends the unit that is easiest to spare into an assault, and gives what that loses.
func (p *Player) enlist(target event.Area, sources event.Areas) (u event.Unit, loss int32) {
	from, loss, ok := p.idlest(sources, target)
	if !ok {
		return event.NoUnit, 0
	}
	place := p.movers(from, target).Last()
	p.march(from, target, place)
	return p.Garrison(from).At(int(place)), loss
}

// bestAssault finds how many units to attack an area with, and scores that.
func (p *Player) bestAssault(target event.Area, sources event.Areas) (attackers int, best int32) {
	var defenders, force event.Force
	for _, u := range p.Garrison(target).Units() {
		if !p.Combat.Has(u, combat.Assist) {
			defenders.Push(u)
		}
	}
	worth, n := p.survey.worth[target], int32(defenders.Len())
	prize := worth * captureShare / plan.One
	if p.Base(target).Invades() {
		prize += razeWorth
	}
	perKill := killWorth + worth*softenShare/plan.One/max(1, n)
	cost := skirmishCost * n
	p.redraft(sources)
	for force.Len() < p.Limit(target)+p.Overrun && prize+n*perKill-cost > best {
		u, loss := p.enlist(target, sources)
		if u == event.NoUnit {
			break
		}
		force.Rank(u)
		if cost += loss*absenceShare/plan.One + moveCost; force.Len() < defenders.Len() {
			continue
		}
		win, kills := p.odds(&force, &defenders)
		if score := (prize*win+perKill*kills)/plan.One - cost; score > best {
			attackers, best = force.Len(), score
		}
	}
	return attackers, best
}

// odds pairs two forces that are sorted cheapest first, dearest against dearest. It gives
// the chance that every defender dies and how many do on average, both times plan.One.
func (p *Player) odds(force, defenders *event.Force) (win, kills int32) {
	var support [event.MaxForce]int16
	n := defenders.Len()
	extra := force.Len() - n
	for i := 0; i < extra && n > 0; i++ {
		support[n-1-i%n] += p.Combat.Profiles[force.At(i)].Support
	}
	win = plan.One
	for i, enemy := range defenders.Units() {
		chance := p.kills(force.At(extra+i), enemy, support[i])
		win, kills = win*chance/plan.One, kills+chance
	}
	return win, kills
}

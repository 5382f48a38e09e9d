package belief

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// Observer keeps one invader's memory up to date with the real game.
type Observer struct {
	HQ     *headquarters.Headquarters
	Side   board.Side
	Memory *Memory
}

func (o Observer) report(rule event.Rule, cause event.Report, a board.Area) {
	o.Memory.Write(Line{int32(o.HQ.Played), cause, a})
	o.HQ.Emit(event.Event{Kind: event.Reported, Rule: rule, Side: o.Side, Report: cause, To: a.Place()})
}

// Look takes in the planets that the invader watches, and lets old beliefs go (H1).
func (o Observer) Look() {
	m, watched := o.Memory, o.HQ.Watched(o.Side)
	m.Explored |= watched
	seen, own := o.HQ.AreasOf(watched), o.HQ.AreasOf(o.HQ.PlanetsOf(o.HQ.Held(o.Side)))
	for i := len(m.Silent()) - 1; i >= 0; i-- {
		if seen.Has(m.silent[i].Area) {
			o.confirm(i)
		}
	}
	for i := len(m.Beliefs()) - 1; i >= 0; i-- {
		b := &m.beliefs[i]
		if o.outdated(b, seen) {
			o.report(event.H1, event.LostTrack, b.Area)
			drop(m.beliefs[:], &m.held[0], i)
		}
	}
	for a := range (m.Remains & seen).All() {
		m.Remains.Remove(a)
		m.Believe(Belief{Area: a, Source: event.FoundRemains, Card: int32(o.HQ.Played), Present: true})
		o.report(event.H2, event.FoundRemains, a)
	}
	for a := range (o.HQ.Presence(board.Player) & seen).All() {
		source := event.Spotted
		if own.Has(a) {
			source = event.Sighted
		}
		o.see(a, source, o.HQ.Occupant(a) == board.Player, o.HQ.Garrison(a))
	}
	o.rouse()
}

// outdated tells whether a belief is seen to be wrong, or has faded away.
func (o Observer) outdated(b *Belief, seen board.Areas) bool {
	if seen.Has(b.Area) && b.Source != event.FoundRemains {
		return !o.HQ.Presence(board.Player).Has(b.Area)
	}
	return b.Confidence(o.HQ) == 0 && (!b.Base || b.Age(o.HQ) >= o.HQ.Terms.BaseMemory)
}

// see takes up what is in an area, and reports it if it is news.
func (o Observer) see(a board.Area, source event.Report, present bool, units *board.Force) {
	m := o.Memory
	b := Belief{Area: a, Source: source, Card: int32(o.HQ.Played), Present: present, Base: o.HQ.Base(a) == board.Player}
	if present {
		b.Units = units.Sorted()
	}
	m.Trail.Add(o.HQ.PlanetOf(a))
	old := m.Find(a)
	if old != nil && old.FirstHand() && old.Present == present && source != event.Fought {
		*old = b
		return
	}
	m.Believe(b)
	o.report(event.H1, source, a)
}

// rouse sets the alert level that the player sees (H3).
func (o Observer) rouse() {
	if alert := o.Memory.Alert(o.HQ); alert != o.HQ.Corps[o.Side].Alert {
		o.HQ.Corps[o.Side].Alert = alert
		o.HQ.Emit(event.Event{Kind: event.Alerted, Rule: event.H3, Side: o.Side})
	}
}

// confirm learns that a silent post is lost.
func (o Observer) confirm(i int) {
	m, post := o.Memory, o.Memory.silent[i]
	drop(m.silent[:], &m.held[1], i)
	m.Remains.Add(post.Area)
	o.lose(post.Area, &post.Units)
}

func (o Observer) lose(a board.Area, units *board.Force) {
	o.Memory.Losses += o.HQ.Worth(units.Units())
	o.report(event.H2, event.LostUnits, a)
}

// CheckIn opens an investigation for each post that does not answer at the end of a round (H2).
func (o Observer) CheckIn() {
	for len(o.Memory.Silent()) > 0 {
		a := o.Memory.silent[0].Area
		o.Memory.Believe(Belief{Area: a, Source: event.MissedCheckIn, Card: int32(o.HQ.Played), Present: true})
		o.report(event.H2, event.MissedCheckIn, a)
		o.confirm(0)
	}
	o.rouse()
}

// Battle learns from the open battle once it is decided, if anyone lives to tell.
func (o Observer) Battle(playerWon bool) {
	b := &o.HQ.Battle
	own, theirs := &b.Fight.Teams[combat.Invader], &b.Fight.Teams[combat.Player]
	dead := own.Force(own.Dead)
	others := o.HQ.Held(o.Side) & o.HQ.Around(b.Area) &^ board.Only(b.Area)
	untold := !o.HQ.Fogless(o.Side) && playerWon && own.Dead == own.All() && others == 0
	if untold && !b.AtHome() {
		o.Memory.Silence(Post{b.Area, dead.Sorted()})
		return
	}
	if b.Op != event.NoMission && own.Dead != 0 {
		o.lose(b.Area, &dead)
	}
	if untold && b.HoldsGround() {
		return // an operation that is intercepted and wiped out reports nothing
	}
	if standing := theirs.Force(theirs.Standing()); playerWon && standing.Len() <= o.HQ.Limit(b.Area) {
		o.see(b.Area, event.Fought, true, &standing)
	} else if playerWon {
		o.see(b.Area, event.Fought, true, &board.Force{})
	}
	o.rouse()
}

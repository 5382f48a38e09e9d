package rules

import (
	"invader/factions"
	"invader/internal/event"
)

// Army is what is known of the player's units beyond the lists on the board.
// The player moves unseen between two cards, so a list is only their last word.
type Army struct {
	Sure      event.Areas     // whose lists are from after the last card
	Lifted    factions.Supply // figures taken out of lists since then, and not put down
	Survivors event.Force     // of the last battle in which the player's units were listed
	Fielded   factions.Slots  // every kind that has ever been listed
	Attacked  bool            // the player's order for the coming card was an attack
}

// Stale tells whether the player could have changed an area's list unseen.
func (p *Position) Stale(a event.Area) bool {
	return p.Occupant(a) == event.Player && !p.Unlisted(a) && !p.Army.Sure.Has(a)
}

// Unconfirmed tells whether the open battle rests on a list that the player has yet to confirm.
func (p *Position) Unconfirmed() bool {
	b := &p.Battle
	return b.Open && b.AtHome() && b.Players().Len() > 0 && !p.Army.Sure.Has(b.Area)
}

// relist notes that an area's list is about to be replaced by some units of the player's.
func (t Table) relist(a event.Area, units *event.Force) {
	lifted := &t.Army.Lifted
	if t.Occupant(a) == event.Player {
		for _, u := range t.Garrison(a).Units() {
			slot := t.Units[u].Slot
			lifted[slot] = min(lifted[slot]+1, event.MaxFigures)
		}
	}
	for _, u := range units.Units() {
		t.putDown(u)
	}
	t.field(units)
	t.Army.Sure.Add(a)
}

// putDown uses up a lifted figure, and tells whether there was one.
func (t Table) putDown(u event.Unit) bool {
	lifted := &t.Army.Lifted[t.Units[u].Slot]
	if *lifted == 0 {
		return false
	}
	*lifted--
	return true
}

func (t Table) field(units *event.Force) {
	for _, u := range units.Units() {
		t.Army.Fielded.Add(t.Units[u].Slot)
	}
}

// march takes the player's attackers out of the lists that they must have come from.
// Where they could have come from several, each of those lists becomes doubtful.
func (e *Engine) march(target event.Area, attackers *event.Force) {
	var marchers event.Force
	for _, u := range attackers.Units() {
		if !e.putDown(u) {
			marchers.Push(u)
		}
	}
	if marchers.Len() == 0 {
		return
	}
	origins := e.AreasOf(e.Near(event.Only(e.PlanetOf(target)))) & e.Garrisons(event.Player) &^ event.Only(target)
	doubtful := e.doubtful(origins, &marchers)
	e.Army.Sure &^= doubtful
	for _, areas := range [...]event.Areas{origins & e.Around(target), origins &^ e.Around(target)} {
		for a := range areas.All() {
			e.marchFrom(a, target, &marchers, doubtful.Has(a))
		}
	}
}

// doubtful is those of some areas that share a kind of marcher, with some to spare.
func (t Table) doubtful(origins event.Areas, marchers *event.Force) (doubtful event.Areas) {
	for _, u := range marchers.Units() {
		var sources event.Areas
		listed := 0
		for a := range origins.All() {
			n := t.Garrison(a).Count(u)
			sources.Put(a, n > 0)
			listed += n
		}
		if sources.Len() > 1 && listed > marchers.Count(u) {
			doubtful |= sources
		}
	}
	return doubtful
}

// marchFrom takes the marchers that an area lists. A doubt never gives the area up.
func (e *Engine) marchFrom(a, target event.Area, marchers *event.Force, doubtful bool) {
	var left event.Force
	listed := *e.Garrison(a)
	for _, u := range listed.Units() {
		if marchers.Remove(u) {
			e.Leave(a, u)
			left.Push(u)
		}
	}
	if left.Len() == 0 {
		return
	}
	if doubtful && e.Occupant(a) == event.Nobody {
		e.Occupy(a, event.Player, &event.Force{})
	}
	e.Emit(event.Event{Kind: event.Marched, Rule: event.A11, Side: event.Player, Units: left, From: a.Place(), To: target.Place()})
}

// forget keeps the player's lists within the box after some units have turned up in
// an area. They must have left another, so areas that list too many become unlisted.
func (e *Engine) forget(keep event.Area, arrived *event.Force) {
	for _, u := range arrived.Units() {
		for a := range (e.Garrisons(event.Player) &^ event.Only(keep)).All() {
			if e.Garrison(a).Count(u) > 0 && e.Supply(event.Player, u) < 0 {
				e.Occupy(a, event.Player, &event.Force{})
			}
		}
	}
}

// LikelyArmy is the survivors of the player's last battle, as far as they fit one for an area.
func (t Table) LikelyArmy(a event.Area, limit int) (army event.Force) {
	for _, u := range t.Army.Survivors.Units() {
		if t.Admits(a, u) && army.Len() < limit {
			army.Push(u)
		}
	}
	return army
}

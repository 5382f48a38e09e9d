package rules

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Army is what is known of the player's units beyond the lists on the board.
// The player moves unseen between two cards, so a list is only their last word.
type Army struct {
	Sure      board.Areas     // whose lists are from after the last card
	Lifted    factions.Supply // figures taken out of lists since then, and not put down
	Survivors board.Force     // of the last battle in which the player's units were listed
	Fielded   factions.Slots  // every kind that has ever been listed
}

// Stale tells whether the player could have changed an area's list unseen.
func (p *Position) Stale(a board.Area) bool {
	return !p.Tracked() && p.Occupant(a) == board.Player && !p.Unlisted(a) && !p.Army.Sure.Has(a)
}

// Unconfirmed tells whether the open battle rests on a list that the player has yet to confirm.
func (p *Position) Unconfirmed() bool {
	b := &p.Battle
	return b.Open && !p.Tracked() && b.AtHome() && b.Players().Len() > 0 && !p.Army.Sure.Has(b.Area)
}

// relist notes that an area's list is about to be replaced by some units of the player's.
func (t Table) relist(a board.Area, units *board.Force) {
	lifted := &t.Army.Lifted
	if t.Tracked() {
		t.field(units)
		return
	}
	if t.Occupant(a) == board.Player {
		for _, u := range t.Garrison(a).Units() {
			slot := t.Units[u].Slot
			lifted[slot] = min(lifted[slot]+1, board.MaxFigures)
		}
	}
	for _, u := range units.Units() {
		t.putDown(u)
	}
	t.field(units)
	t.Army.Sure.Add(a)
}

// putDown uses up a lifted figure, and tells whether there was one.
func (t Table) putDown(u board.Unit) bool {
	lifted := &t.Army.Lifted[t.Units[u].Slot]
	if *lifted == 0 {
		return false
	}
	*lifted--
	return true
}

func (t Table) field(units *board.Force) {
	for _, u := range units.Units() {
		t.Army.Fielded.Add(t.Units[u].Slot)
	}
}

// march takes the player's attackers out of the lists that they must have come from.
// Where they could have come from several, each of those lists becomes doubtful.
func (e *Engine) march(target board.Area, attackers *board.Force) {
	if e.Tracked() {
		return // they have left already
	}
	var marchers board.Force
	for _, u := range attackers.Units() {
		if !e.putDown(u) {
			marchers.Push(u)
		}
	}
	if marchers.Len() == 0 {
		return
	}
	origins := e.AreasOf(e.Near(board.Only(e.PlanetOf(target)))) & e.Garrisons(board.Player) &^ board.Only(target)
	doubtful := e.doubtful(origins, &marchers)
	e.Army.Sure &^= doubtful
	for _, areas := range [...]board.Areas{origins & e.Around(target), origins &^ e.Around(target)} {
		for a := range areas.All() {
			e.marchFrom(a, target, &marchers, doubtful.Has(a))
		}
	}
}

// doubtful is those of some areas that share a kind of marcher, with some to spare.
func (t Table) doubtful(origins board.Areas, marchers *board.Force) (doubtful board.Areas) {
	for _, u := range marchers.Units() {
		var sources board.Areas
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
func (e *Engine) marchFrom(a, target board.Area, marchers *board.Force, doubtful bool) {
	var left board.Force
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
	if doubtful && e.Occupant(a) == board.Nobody {
		e.Occupy(a, board.Player, &board.Force{})
	}
	e.tellUnits(event.Marched, event.A11, board.Player, &left, a.Place(), target.Place())
}

// forget keeps the player's lists within the box after some units have turned up in
// an area. They must have left another, so areas that list too many become unlisted.
func (e *Engine) forget(keep board.Area, arrived *board.Force) {
	if e.Tracked() {
		return // no list is in doubt
	}
	for _, u := range arrived.Units() {
		if e.Supply(board.Player, u) >= 0 {
			continue
		}
		for a := range (e.Garrisons(board.Player) &^ board.Only(keep)).All() {
			if e.Garrison(a).Count(u) > 0 && e.Supply(board.Player, u) < 0 {
				e.Occupy(a, board.Player, &board.Force{})
			}
		}
	}
}

// LikelyArmy is the survivors of the player's last battle, as far as they fit one for an area.
func (t Table) LikelyArmy(a board.Area, limit int) (army board.Force) {
	for _, u := range t.Army.Survivors.Units() {
		if t.Admits(a, u) && army.Len() < limit {
			army.Push(u)
		}
	}
	return army
}

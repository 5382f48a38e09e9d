package paths

import "invader/internal/event"

// Board is the galaxy with the pieces on it.
type Board struct {
	Galaxy
	Depleted event.Areas
	Partly   event.Areas

	// By side. Under Nobody stands the union of all sides.
	garrisons [event.MaxSides]event.Areas
	bases     [event.MaxSides]event.Areas
	lined     [event.MaxSides]event.Paths

	occupant [event.MaxAreas]event.Side
	builder  [event.MaxAreas]event.Side
	liner    [event.MaxPaths]event.Side
	forces   [event.MaxAreas]event.Force // cheapest first
	lines    [event.MaxPaths]event.Force // front first
}

// assign hands a place from its owner to another side, which may be Nobody.
func assign[T ~uint8](sets *[event.MaxSides]event.Set[T], owner *event.Side, id T, to event.Side) {
	sets[*owner].Remove(id)
	sets[to].Add(id)
	sets[event.Nobody].Put(id, to != event.Nobody)
	*owner = to
}

// Occupant is the side that has units in an area.
func (b *Board) Occupant(a event.Area) event.Side { return b.occupant[a] }

// Garrison is an area's units, cheapest first; not to be changed. It is empty
// where the player's units are present but unlisted.
func (b *Board) Garrison(a event.Area) *event.Force { return &b.forces[a] }

// Unlisted tells whether the player has units in an area without saying which.
func (b *Board) Unlisted(a event.Area) bool {
	return b.occupant[a] == event.Player && b.forces[a].Len() == 0
}

// Room is how many more units an area takes.
func (b *Board) Room(a event.Area) int { return b.Limit(a) - b.forces[a].Len() }

// Occupy replaces an area's units. With none, it marks the player's as unlisted.
func (b *Board) Occupy(a event.Area, side event.Side, units *event.Force) {
	assign(&b.garrisons, &b.occupant[a], a, side)
	b.forces[a] = units.Sorted()
}

// Vacate leaves an area with no units.
func (b *Board) Vacate(a event.Area) {
	assign(&b.garrisons, &b.occupant[a], a, event.Nobody)
	b.forces[a] = event.Force{}
}

// Enter adds a unit to an area that is the side's or has no units.
func (b *Board) Enter(a event.Area, side event.Side, u event.Unit) {
	if b.occupant[a] != side {
		assign(&b.garrisons, &b.occupant[a], a, side)
	}
	b.forces[a].Rank(u)
}

// Leave takes a unit out of an area.
func (b *Board) Leave(a event.Area, u event.Unit) {
	if b.forces[a].Remove(u) && b.forces[a].Len() == 0 {
		b.Vacate(a)
	}
}

// Base is the side whose base stands in an area.
func (b *Board) Base(a event.Area) event.Side { return b.builder[a] }

// SetBase puts a side's base in an area; Nobody removes it.
func (b *Board) SetBase(a event.Area, side event.Side) { assign(&b.bases, &b.builder[a], a, side) }

// BaseOn finds a side's base on a planet.
func (b *Board) BaseOn(planet event.Planet, side event.Side) (event.Area, bool) {
	at := b.bases[side] & b.Worlds[planet].Areas
	return at.First(), at != 0
}

// Garrisons is the areas where a side has units.
func (b *Board) Garrisons(side event.Side) event.Areas { return b.garrisons[side] }

// Bases is the areas where a side has a base.
func (b *Board) Bases(side event.Side) event.Areas { return b.bases[side] }

// Presence is the areas where a side has units or a base.
func (b *Board) Presence(side event.Side) event.Areas { return b.garrisons[side] | b.bases[side] }

// Held is the areas where a side has units, or its base and nobody's units.
func (b *Board) Held(side event.Side) event.Areas {
	return b.garrisons[side] | b.bases[side]&^b.garrisons[event.Nobody]
}

// Holder is the side that holds an area.
func (b *Board) Holder(a event.Area) event.Side {
	if side := b.occupant[a]; side != event.Nobody {
		return side
	}
	return b.builder[a]
}

// Empty is the areas with no units and no base.
func (b *Board) Empty() event.Areas { return b.Areas &^ b.Presence(event.Nobody) }

// Invaded is the areas that an invader holds.
func (b *Board) Invaded() event.Areas { return b.Presence(event.Nobody) &^ b.Held(event.Player) }

// Allied is the areas where another invader has units or a base.
func (b *Board) Allied(side event.Side) event.Areas {
	return b.garrisons[event.Nobody]&^(b.garrisons[side]|b.garrisons[event.Player]) |
		b.bases[event.Nobody]&^(b.bases[side]|b.bases[event.Player])
}

// Besieged is the bases with enemy units on them.
func (b *Board) Besieged() event.Areas {
	mine, myBases := b.garrisons[event.Player], b.bases[event.Player]
	return myBases&b.garrisons[event.Nobody]&^mine | mine&b.bases[event.Nobody]&^myBases
}

// Roomy is those of some areas that have room for another unit.
func (b *Board) Roomy(areas event.Areas) event.Areas {
	for a := range (areas & b.garrisons[event.Nobody]).All() {
		if b.Room(a) <= 0 {
			areas.Remove(a)
		}
	}
	return areas
}

// Live is the areas that still yield.
func (b *Board) Live() event.Areas { return b.Yielding &^ b.Depleted }

// Liner is the side whose units wait on a path.
func (b *Board) Liner(p event.Path) event.Side { return b.liner[p] }

// Line is the units on a path, front first; not to be changed.
func (b *Board) Line(p event.Path) *event.Force { return &b.lines[p] }

// Lined is the paths where a side has a line; for Nobody, where anyone has.
func (b *Board) Lined(side event.Side) event.Paths { return b.lined[side] }

// SetLine replaces the units on a path.
func (b *Board) SetLine(p event.Path, side event.Side, units *event.Force) {
	if units.Len() == 0 {
		side = event.Nobody
	}
	assign(&b.lined, &b.liner[p], p, side)
	b.lines[p] = *units
}

// Join puts a unit into a line, in the given place.
func (b *Board) Join(p event.Path, side event.Side, place int, u event.Unit) {
	if b.liner[p] != side {
		assign(&b.lined, &b.liner[p], p, side)
	}
	b.lines[p].Insert(place, u)
}

// Swap changes a unit of a line in place, and gives the old one.
func (b *Board) Swap(p event.Path, place int, u event.Unit) event.Unit {
	old := b.lines[p].At(place)
	b.lines[p].Replace(place, u)
	return old
}

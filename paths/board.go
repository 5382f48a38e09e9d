package paths

import "invader/internal/board"

// Board is the galaxy with the pieces on it.
type Board struct {
	Galaxy
	Depleted board.Areas
	Partly   board.Areas

	garrisons bySide[board.Area]
	bases     bySide[board.Area]
	lined     bySide[board.Path]

	unlisted board.Areas
	listed   [kinds]uint8 // the player's units in all areas, by kind

	occupant [board.MaxAreas]board.Side
	builder  [board.MaxAreas]board.Side
	liner    [board.MaxPaths]board.Side
	forces   [board.MaxAreas]board.Force // cheapest first
	lines    [board.MaxPaths]board.Force // front first
}

// kinds is enough to tell one faction's units apart, as their ids follow one another. As a power of two it is quick.
const kinds = 64

var _ [kinds - board.MaxKinds]struct{} // does not compile if it is too few

// bySide is the places that each side has something in.
type bySide[T ~uint8] struct {
	of  [board.MaxSides]board.Set[T]
	all board.Set[T]
}

// assign hands a place from its owner to another side, which may be Nobody.
func (s *bySide[T]) assign(owner *board.Side, id T, to board.Side) {
	s.of[*owner].Remove(id)
	s.all.Remove(id)
	*owner = to
	if to != board.Nobody {
		s.of[to].Add(id)
		s.all.Add(id)
	}
}

// AllGarrisons is the areas where anyone has units.
func (b *Board) AllGarrisons() board.Areas { return b.garrisons.all }

// AllBases is the areas where anyone has a base.
func (b *Board) AllBases() board.Areas { return b.bases.all }

// AllLined is the paths where anyone has a line.
func (b *Board) AllLined() board.Paths { return b.lined.all }

// Occupant is the side that has units in an area.
func (b *Board) Occupant(a board.Area) board.Side { return b.occupant[a] }

// Garrison is an area's units, cheapest first; not to be changed. It is empty
// where the player's units are present but unlisted.
func (b *Board) Garrison(a board.Area) *board.Force { return &b.forces[a] }

// Unlisted tells whether the player has units in an area without saying which.
func (b *Board) Unlisted(a board.Area) bool { return b.unlisted.Has(a) }

// Room is how many more units an area takes.
func (b *Board) Room(a board.Area) int { return b.Limit(a) - b.forces[a].Len() }

// Occupy replaces an area's units. With none, it marks the player's as unlisted.
func (b *Board) Occupy(a board.Area, side board.Side, units *board.Force) {
	arrivals := *units // they may be the area's own
	b.Vacate(a)
	b.garrisons.assign(&b.occupant[a], a, side)
	b.unlisted.Put(a, side == board.Player)
	for _, u := range arrivals.Units() {
		b.Enter(a, side, u)
	}
}

// Vacate leaves an area with no units.
func (b *Board) Vacate(a board.Area) {
	if b.occupant[a] == board.Player {
		for _, u := range b.forces[a].Units() {
			b.listed[u%kinds]--
		}
	}
	b.garrisons.assign(&b.occupant[a], a, board.Nobody)
	b.forces[a] = board.Force{}
	b.unlisted.Remove(a)
}

// Enter adds a unit to an area that is the side's or has no units.
func (b *Board) Enter(a board.Area, side board.Side, u board.Unit) {
	if b.occupant[a] != side {
		b.garrisons.assign(&b.occupant[a], a, side)
	}
	if side == board.Player {
		b.listed[u%kinds]++
	}
	b.forces[a].Rank(u)
	b.unlisted.Remove(a)
}

// Leave takes a unit out of an area.
func (b *Board) Leave(a board.Area, u board.Unit) {
	if !b.forces[a].Remove(u) {
		return
	}
	if b.occupant[a] == board.Player {
		b.listed[u%kinds]--
	}
	if b.forces[a].Len() == 0 {
		b.Vacate(a)
	}
}

// Listed counts one of the player's kinds of unit in all areas.
func (b *Board) Listed(u board.Unit) int { return int(b.listed[u%kinds]) }

// Base is the side whose base stands in an area.
func (b *Board) Base(a board.Area) board.Side { return b.builder[a] }

// SetBase puts a side's base in an area; Nobody removes it.
func (b *Board) SetBase(a board.Area, side board.Side) { b.bases.assign(&b.builder[a], a, side) }

// BaseOn finds a side's base on a planet.
func (b *Board) BaseOn(planet board.Planet, side board.Side) (board.Area, bool) {
	at := b.bases.of[side] & b.Worlds[planet].Areas
	return at.First(), at != 0
}

// Garrisons is the areas where a side has units.
func (b *Board) Garrisons(side board.Side) board.Areas { return b.garrisons.of[side] }

// Bases is the areas where a side has a base.
func (b *Board) Bases(side board.Side) board.Areas { return b.bases.of[side] }

// Presence is the areas where a side has units or a base.
func (b *Board) Presence(side board.Side) board.Areas { return b.garrisons.of[side] | b.bases.of[side] }

// Held is the areas where a side has units, or its base and nobody's units.
func (b *Board) Held(side board.Side) board.Areas {
	return b.garrisons.of[side] | b.bases.of[side]&^b.AllGarrisons()
}

// Holder is the side that holds an area.
func (b *Board) Holder(a board.Area) board.Side {
	if side := b.occupant[a]; side != board.Nobody {
		return side
	}
	return b.builder[a]
}

// Empty is the areas with no units and no base.
func (b *Board) Empty() board.Areas { return b.Areas &^ (b.AllGarrisons() | b.AllBases()) }

// Invaded is the areas that an invader holds.
func (b *Board) Invaded() board.Areas {
	return (b.AllGarrisons() | b.AllBases()) &^ b.Held(board.Player)
}

// Allied is the areas where another invader has units or a base.
func (b *Board) Allied(side board.Side) board.Areas {
	return b.AllGarrisons()&^(b.garrisons.of[side]|b.garrisons.of[board.Player]) |
		b.AllBases()&^(b.bases.of[side]|b.bases.of[board.Player])
}

// Besieged is the bases with enemy units on them.
func (b *Board) Besieged() board.Areas {
	mine, myBases := b.garrisons.of[board.Player], b.bases.of[board.Player]
	return myBases&b.AllGarrisons()&^mine | mine&b.AllBases()&^myBases
}

// Roomy is those of some areas that have room for another unit.
func (b *Board) Roomy(areas board.Areas) board.Areas {
	for a := range (areas & b.AllGarrisons()).All() {
		areas &^= board.OnlyIf(a, b.Room(a) <= 0)
	}
	return areas
}

// Live is the areas that still yield.
func (b *Board) Live() board.Areas { return b.Yielding &^ b.Depleted }

// Liner is the side whose units wait on a path.
func (b *Board) Liner(p board.Path) board.Side { return b.liner[p] }

// Line is the units on a path, front first; not to be changed.
func (b *Board) Line(p board.Path) *board.Force { return &b.lines[p] }

// Lined is the paths where a side has a line.
func (b *Board) Lined(side board.Side) board.Paths { return b.lined.of[side] }

// SetLine replaces the units on a path.
func (b *Board) SetLine(p board.Path, side board.Side, units *board.Force) {
	if units.Len() == 0 {
		side = board.Nobody
	}
	b.lined.assign(&b.liner[p], p, side)
	b.lines[p] = *units
}

// Join puts a unit into a line, in the given place.
func (b *Board) Join(p board.Path, side board.Side, place int, u board.Unit) {
	if b.liner[p] != side {
		b.lined.assign(&b.liner[p], p, side)
	}
	b.lines[p].Insert(place, u)
}

// Swap changes a unit of a line in place, and gives the old one.
func (b *Board) Swap(p board.Path, place int, u board.Unit) board.Unit {
	old := b.lines[p].At(place)
	b.lines[p].Replace(place, u)
	return old
}

// Friendly is the areas that the player's units may enter without a battle.
func (b *Board) Friendly() board.Areas { return b.Empty() | b.Held(board.Player) }

// AllUnlisted is the areas where the player has units without saying which.
func (b *Board) AllUnlisted() board.Areas { return b.unlisted }

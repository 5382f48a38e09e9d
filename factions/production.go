package factions

import "invader/internal/board"

// Producing is the buildings that take part in one production (B1).
func (f *Faction) Producing(levels *Levels, card board.Buildings) board.Buildings {
	all := board.FirstN[board.Building](len(f.Buildings))
	switch f.Producers {
	case CardBuildings:
		return all & card
	case BuiltBuildings:
		for b := range all.All() {
			all.Put(b, levels[b] > 0)
		}
	}
	return all
}

// Makes is the unit that a building makes (B2), or NoUnit, and the one that it
// would have made with a full box.
func (c *Catalogue) Makes(f *Faction, s *Stock, b board.Building, letter board.Letter) (unit, first board.Unit) {
	levels := f.Buildings[b].Levels[:s.Levels[b]]
	first = f.Basic
	if len(levels) > 0 {
		first = byLetter(levels[len(levels)-1].Units, letter)
	}
	if c.Left(s, first) > 0 {
		return first, first
	}
	for level := len(levels) - 1; level >= 0; level-- {
		units := levels[level].Units
		for i := range units {
			if u := byLetter(units, letter+board.Letter(i)); c.Left(s, u) > 0 {
				return u, first
			}
		}
	}
	if c.Left(s, f.Basic) > 0 {
		return f.Basic, first
	}
	return board.NoUnit, first
}

// Offers is every unit that a building could make now, the basic unit included.
func (c *Catalogue) Offers(f *Faction, s *Stock, b board.Building) Slots {
	return s.Stocked(f.Unlocks(b, s.Levels[b]) | board.Only(c.Units[f.Basic].Slot))
}

// Unlocks is the units of a building's levels up to the given one.
func (f *Faction) Unlocks(b board.Building, level uint8) Slots {
	if level == 0 {
		return 0
	}
	return f.Buildings[b].Levels[level-1].Unlocks
}

// Unlocked is every unit that the faction's buildings offer, whatever figures are left.
func (c *Catalogue) Unlocked(f *Faction, levels *Levels) Slots {
	slots := board.Only(c.Units[f.Basic].Slot)
	for b := range f.Buildings {
		slots |= f.Unlocks(board.Building(b), levels[b])
	}
	return slots
}

// Raisable is the buildings that are below their top level.
func (f *Faction) Raisable(levels *Levels) (open board.Buildings) {
	for b := range f.Buildings {
		if int(levels[b]) < len(f.Buildings[b].Levels) {
			open.Add(board.Building(b))
		}
	}
	return open
}

// byLetter wraps round where there are more letters than units.
func byLetter(units []board.Unit, letter board.Letter) board.Unit {
	if len(units) == 1 {
		return units[0]
	}
	return units[letter%board.Letter(len(units))]
}

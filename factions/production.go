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

// Product is a unit, with what a production asks of it.
type Product struct {
	Unit  board.Unit
	Slot  uint8
	Moves board.Layer
}

// Product gives a unit as one.
func (c *Catalogue) Product(u board.Unit) Product {
	return Product{u, c.Units[u].Slot, c.Units[u].Moves}
}

// choices is what a building makes at one level, by the card's letter.
type choices struct {
	first  [board.MaxLetters]Product   // with a full box
	ranked [board.MaxLetters][]Product // that unit, and then each that stands in for it
}

// rankChoices lists a building's, by level (B2): that level's units from the card's letter on, then
// each lower level's likewise, and last the basic unit.
func (c *Catalogue) rankChoices(f *Faction, b *Building) []choices {
	all := make([]choices, 1+len(b.Levels))
	for letter := range board.Letter(board.MaxLetters) {
		ranked := []Product{c.Product(f.Basic)}
		for level := range all {
			if level > 0 {
				ranked = append(c.fromLetter(b.Levels[level-1].Units, letter), ranked...)
			}
			all[level].first[letter], all[level].ranked[letter] = ranked[0], ranked
		}
	}
	return all
}

func (c *Catalogue) fromLetter(units []board.Unit, letter board.Letter) (products []Product) {
	for i := range units {
		products = append(products, c.Product(byLetter(units, letter+board.Letter(i))))
	}
	return products
}

// Makes is what a building makes (B2), if the box has anything for it, and the unit that it
// would have made with a full box.
func (f *Faction) Makes(s *Stock, b board.Building, letter board.Letter) (made Product, first board.Unit) {
	choices := &f.choices[b][s.Levels[b]]
	usual := choices.first[letter]
	if s.Supply[usual.Slot] > 0 {
		return usual, usual.Unit
	}
	for _, product := range choices.ranked[letter][1:] {
		if s.Supply[product.Slot] > 0 {
			return product, usual.Unit
		}
	}
	return Product{}, usual.Unit
}

// Offers is every unit that a building could make now, the basic unit included.
func (c *Catalogue) Offers(f *Faction, s *Stock, b board.Building) Slots {
	return s.Stocked(f.Unlocks(b, s.Levels[b]) | board.Only(c.Units[f.Basic].Slot))
}

// Unlocks is the units of a building's levels up to the given one.
func (f *Faction) Unlocks(b board.Building, level uint8) Slots { return f.unlocks[b][level] }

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
		open |= board.OnlyIf(board.Building(b), int(levels[b]) < len(f.Buildings[b].Levels))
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

package factions

import (
	"slices"

	"invader/internal/board"
)

// Ware is a unit as the player buys it. One that is made of others is bought whole, at
// their cost and its own, once they are unlocked.
type Ware struct {
	Needs Slots // to be unlocked; none if nothing makes it
	Cost  board.Cost
}

// pastAnyPurse keeps a long chain of morphs from overflowing a Cost.
const pastAnyPurse = 1000

// wares works out a faction's, by slot.
func (c *Catalogue) wares(f *Faction) []Ware {
	var tops Levels
	for b := range f.Buildings {
		tops[b] = uint8(len(f.Buildings[b].Levels))
	}
	wares := make([]Ware, len(f.Units))
	for slot := range c.Unlocked(f, &tops).All() {
		wares[slot] = Ware{board.Only(slot), c.Units[f.Units[slot]].Cost}
	}
	for range f.Units {
		for _, m := range slices.Concat(f.EarlyMorphs, f.LateMorphs) {
			for _, into := range m.Into {
				c.compose(wares, into, m.From)
			}
		}
		for _, fusion := range f.Fusions {
			c.compose(wares, fusion.Into, fusion.Comes, fusion.Waits)
		}
	}
	return wares
}

// compose prices a unit by its parts, if those have a price and it has none yet.
func (c *Catalogue) compose(wares []Ware, whole board.Unit, parts ...board.Unit) {
	slot := c.Units[whole].Slot
	ware := Ware{Cost: c.Units[whole].Cost}
	for _, u := range parts {
		part := &wares[c.Units[u].Slot]
		if wares[slot].Needs != 0 || part.Needs == 0 {
			return
		}
		ware.Needs |= part.Needs
		for r := range ware.Cost {
			ware.Cost[r] = min(pastAnyPurse, ware.Cost[r]+part.Cost[r])
		}
	}
	wares[slot] = ware
}

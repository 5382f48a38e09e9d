package factions

import (
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
)

// Want is some units asked for by role or by name, such as "siege", "infantry@1" or "anti-air*2".
type Want struct {
	Role  string
	Tier  int // 0 for the highest that is unlocked
	Count int
	slots []Slots // by faction
}

// ParseWant reads ROLE[@TIER][*COUNT], and finds the units that answer it in every faction.
func (c *Catalogue) ParseWant(text string) (w Want, ok bool) {
	number := func(sep string, fallback, most int) int {
		rest, digits, given := strings.Cut(text, sep)
		n, err := strconv.Atoi(strings.Trim(digits, "-"))
		text = strings.TrimRight(rest, "-")
		if !given {
			return fallback
		}
		ok = ok && err == nil && n >= 1 && n <= most
		return n
	}
	ok = true
	w.Count = number("*", 1, board.MaxForce)
	w.Tier = number("@", 0, board.MaxKinds)
	w.Role, w.slots = text, make([]Slots, len(c.Factions))
	for _, u := range c.Units[1:] {
		if (u.ID == w.Role || slices.Contains(u.Roles, w.Role)) && (w.Tier == 0 || u.Tier == w.Tier) && u.Tier > 0 {
			w.slots[u.Faction].Add(u.Slot)
		}
	}
	return w, ok
}

// In is the units of a faction that answer the want.
func (w *Want) In(f board.Faction) Slots { return w.slots[f] }

// Carried tells whether any unit answers the want.
func (w *Want) Carried() bool { return slices.Max(w.slots) != 0 }

// Roles lists every role that a unit or building carries.
func (c *Catalogue) Roles() (roles []string) {
	for i := range c.Units {
		roles = append(roles, c.Units[i].Roles...)
	}
	for i := range c.Factions {
		for _, b := range c.Factions[i].Buildings {
			roles = append(roles, b.Roles...)
		}
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}

// Best is the unit of the highest tier among some slots, the dearest on a tie; NoUnit for none.
func (c *Catalogue) Best(f *Faction, among Slots) (best board.Unit) {
	for slot := range among.All() {
		u := f.Units[slot]
		if c.Units[u].Tier > c.Units[best].Tier || c.Units[u].Tier == c.Units[best].Tier && u > best {
			best = u
		}
	}
	return best
}

// Stocked is those of some slots that have a figure in the box.
func (s *Stock) Stocked(among Slots) Slots {
	for slot := range among.All() {
		among.Put(slot, s.Supply[slot] > 0)
	}
	return among
}

// Evolved adds to some slots whatever they can morph into.
func (c *Catalogue) Evolved(f *Faction, slots Slots) Slots {
	for _, morphs := range [...][]Morph{f.EarlyMorphs, f.LateMorphs} {
		for i := range morphs {
			for _, u := range morphs[i].Into {
				if slots.Has(c.Units[morphs[i].From].Slot) {
					slots.Add(c.Units[u].Slot)
				}
			}
		}
	}
	return slots
}

// Among counts those of some units that are in a set of slots.
func (c *Catalogue) Among(units []board.Unit, slots Slots) (n int) {
	for _, u := range units {
		if slots.Has(c.Units[u].Slot) {
			n++
		}
	}
	return n
}

// Fliers is a faction's flying units.
func (c *Catalogue) Fliers(f *Faction) (slots Slots) {
	for slot, u := range f.Units {
		slots.Put(uint8(slot), c.Units[u].Moves == board.Flying)
	}
	return slots
}

package packs

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/event"
)

func (c *factionCompiler) checkLetters(choices []ref) {
	if letters := c.compiler.file.Deck.Letters; len(choices) > letters {
		c.Add(choices[0].At, "there are %d units to choose from and only %d card letters; list fewer, or raise deck.letters", len(choices), letters)
	}
}

func (c *factionCompiler) checkStart() {
	f := c.f
	switch {
	case !f.Invades:
		return
	case len(c.file.Start) == 0:
		c.Add(c.file.At, `%s invades and has no starting line; add start = ["%s*2"], or invades = false`, f.ID, cmp.Or(c.file.Basic.ID, "UNIT"))
		return
	case f.Start.Len() > f.LineLimit:
		c.Add(c.file.Key("line_limit"), "%s's line holds %d, which is shorter than its starting force of %d; raise line_limit, or shorten start", f.ID, f.LineLimit, f.Start.Len())
	}
	for _, u := range f.Start.Units() {
		if box := c.Units[u].Figures * c.InvaderColours; f.Start.Count(u) > box {
			c.Add(c.file.Start[0].At, "the start takes %d of %s and the box has %d; lower it, or add figures", f.Start.Count(u), c.Units[u].ID, box)
		}
	}
}

// becomes is what a unit can morph into.
func (c *factionCompiler) becomes(u event.Unit) (into []event.Unit) {
	for _, m := range slices.Concat(c.f.EarlyMorphs, c.f.LateMorphs) {
		if m.From == u {
			into = append(into, m.Into...)
		}
	}
	return into
}

func (c *factionCompiler) checkMorphLoops() {
	cleared := map[event.Unit]bool{event.NoUnit: true}
	var visit func(u event.Unit, trail []event.Unit, from at)
	visit = func(u event.Unit, trail []event.Unit, from at) {
		if i := slices.Index(trail, u); i >= 0 {
			c.Add(from, "the morphs go round in a loop (%s); drop one of them", strings.Join(c.UnitIDs(append(trail[i:], u)), " to "))
			return
		}
		if !cleared[u] {
			for _, next := range c.becomes(u) {
				visit(next, append(slices.Clip(trail), u), from)
			}
			cleared[u] = true
		}
	}
	for _, m := range c.file.Morphs {
		if slot, ok := c.roster.places[m.ID]; ok {
			visit(c.f.Units[slot], nil, m.At)
		}
	}
}

// rankTiers gives each unit its tier, and reports those that nothing makes.
func (c *factionCompiler) rankTiers() {
	f := c.f
	tier := func(u event.Unit) int { return c.Units[u].Tier }
	rank := func(n int, units ...event.Unit) {
		for _, u := range units {
			if u != event.NoUnit && (tier(u) == 0 || n < tier(u)) {
				c.Units[u].Tier = n
			}
		}
	}
	rank(1, slices.Concat([]event.Unit{f.Basic}, f.Extras, f.Start.Units())...)
	for _, b := range f.Buildings {
		for l, level := range b.Levels {
			rank(l+1, level.Units...)
		}
	}
	morphs := slices.Concat(f.EarlyMorphs, f.LateMorphs)
	for range f.Units {
		for _, m := range morphs {
			if tier(m.From) > 0 {
				rank(tier(m.From)+1, m.Into...)
			}
		}
		for _, fusion := range f.Fusions {
			if tier(fusion.Comes) > 0 && tier(fusion.Waits) > 0 {
				rank(max(tier(fusion.Comes), tier(fusion.Waits))+1, fusion.Into)
			}
		}
	}
	for _, u := range f.Units {
		if e := c.unitFiles[u]; tier(u) == 0 && !e.Value.Unbuilt && c.Units[u].Figures > 0 {
			c.Add(e.At, "nothing can build %s; add it to a building's level, a morph or a fusion, or mark it player_only = true", e.ID)
		}
	}
}

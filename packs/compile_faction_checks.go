package packs

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/board"
)

func (c *factionCompiler) checkLetters(choices []ref) {
	if deck := &c.compiler.file.Deck; len(choices) > deck.Letters {
		c.Against(deck.Latest("letters"), choices[0].At, "there are %d units to choose from and only %d card letters; "+
			"list fewer, or raise deck.letters", len(choices), deck.Letters)
	}
}

func (c *factionCompiler) checkStart() {
	f := c.f
	switch {
	case !f.Invades:
		return
	case len(c.file.Start) == 0:
		c.Add(c.file.At, `%s invades and has no starting line; add start = ["%s*2"], or invades = false`,
			f.ID, cmp.Or(c.file.Basic.ID, "UNIT"))
		return
	case f.Start.Len() > f.LineLimit:
		where, start := c.file.Latest("line_limit"), c.file.Start[0].At
		if !where.Given() || start.CompareFiles(where) > 0 {
			where = start
		}
		c.Add(where, "%s's line holds %d, which is shorter than its starting force of %d; "+
			"raise line_limit, or shorten start", f.ID, f.LineLimit, f.Start.Len())
	}
}

// fitStart leaves out of the starting line the figures that the box lacks (S4).
func (c *factionCompiler) fitStart() {
	var line board.Force
	var short []board.Unit
	for _, u := range c.f.Start.Units() {
		if line.Count(u) < c.Units[u].Figures*c.InvaderColours {
			line.Push(u)
		} else if !slices.Contains(short, u) {
			short = append(short, u)
		}
	}
	if short == nil || !c.f.Invades {
		return
	}
	where := c.file.Start[0].At
	if line.Len() == 0 {
		c.Add(where, "the box has no figure for %s's starting line; start with another unit, or add figures", c.f.ID)
	}
	for _, u := range short {
		c.Doubt(where, "the start takes %d of %s and the box has %d, so the rest are left out (S4)",
			c.f.Start.Count(u), c.Units[u].ID, line.Count(u))
	}
	c.f.Start = line
	c.cutShort = append(c.cutShort, c.f.ID)
}

// becomes is what a unit can morph into.
func (c *factionCompiler) becomes(u board.Unit) (into []board.Unit) {
	for _, m := range slices.Concat(c.f.EarlyMorphs, c.f.LateMorphs) {
		if m.From == u {
			into = append(into, m.Into...)
		}
	}
	return into
}

func (c *factionCompiler) checkMorphLoops() {
	cleared := map[board.Unit]bool{board.NoUnit: true}
	var visit func(u board.Unit, trail []board.Unit, from at)
	visit = func(u board.Unit, trail []board.Unit, from at) {
		if i := slices.Index(trail, u); i >= 0 {
			c.Add(from, "the morphs go round in a loop (%s); drop one of them",
				strings.Join(c.UnitIDs(append(trail[i:], u)), " to "))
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
	tier := func(u board.Unit) int { return c.Units[u].Tier }
	rank := func(n int, units ...board.Unit) {
		for _, u := range units {
			if u != board.NoUnit && (tier(u) == 0 || n < tier(u)) {
				c.Units[u].Tier = n
			}
		}
	}
	rank(1, slices.Concat([]board.Unit{f.Basic}, f.Extras, f.Start.Units())...)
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
			c.Add(e.At, "nothing can build %s; add it to a building's level, a morph or a fusion, "+
				"or mark it player_only = true", e.ID)
		}
	}
}

package packs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

// reserved is the words that scripts use where a faction's name can stand.
var reserved = []string{"player", "empty", "none"}

func (c *compiler) compileFactions() {
	all := c.file.Factions
	slices.SortStableFunc(all, func(a, b tomlfile.Entry[factionFile]) int {
		return cmp.Compare(a.Value.Order, b.Value.Order)
	})
	c.factions = indexOf("faction", all)
	c.Factions = make([]factions.Faction, len(all))
	c.Units = make([]factions.Unit, 1) // the first is NoUnit
	c.unitFiles = make([]*tomlfile.Entry[unitFile], 1)
	c.units = map[string]board.Unit{}
	for i := range all {
		e := &all[i]
		if slices.Contains(reserved, e.ID) {
			c.Add(e.At, "a faction cannot be called %s, which scripts use; rename it", e.ID)
		}
		fc := &factionCompiler{compiler: c, id: board.Faction(i), file: &e.Value, f: &c.Factions[i]}
		fc.compile(e)
		c.compiled = append(c.compiled, fc)
	}
	if len(all) > 1 && c.mostInvaders() == 0 {
		c.Add(all[0].At, "a game needs a faction to play and another to invade; add one, or check playable and invades")
	}
}

// mostInvaders is the most that are seated against any faction that can be played.
func (c *compiler) mostInvaders() (most int) {
	for f := range c.Factions {
		if c.Factions[f].Playable {
			most = max(most, len(c.UsualInvaders(board.Faction(f), nil)))
		}
	}
	return most
}

type factionCompiler struct {
	*compiler
	id        board.Faction
	file      *factionFile
	f         *factions.Faction
	roster    index
	buildings index
}

func (c *factionCompiler) compile(e *tomlfile.Entry[factionFile]) {
	file, f := c.file, c.f
	name := nameOf(e, file.Name)
	*f = factions.Faction{
		Name: name, About: file.About, Attacking: file.Attacking, Defending: file.Defending,
		Colour: c.colour(file.Colour, file.At), Emblem: cmp.Or(file.Emblem, initial(name.Title)),
		Playable: file.Playable, Invades: file.Invades, LineLimit: file.LineLimit, Producers: file.Production,
		Source: file.Source,
	}
	c.compileUnits()
	f.Basic = c.unit(file.Basic)
	f.Start = c.force(file.Start)
	extras := c.force(file.Extra)
	f.Extras = extras.Units()
	c.compileBuildings()
	c.compileChanges()
	for _, l := range file.Leaders {
		f.Leaders = append(f.Leaders, factions.Leader{
			Name: nameOf(&l, l.Value.Name), Units: c.force(l.Value.Units),
			Workers: l.Value.Workers, Transports: l.Value.Transports, Source: l.Value.Source,
		})
	}
	c.checkStart()
	c.checkMorphLoops()
	c.rankTiers()
	c.fitStart()
}

// listed is the faction's units in their order, with each after= honoured.
func (c *factionCompiler) listed() tomlfile.Named[unitFile] {
	units := slices.Clone(c.file.Units)
	known := indexOf(c.f.ID+" unit", c.file.Units)
	place := func(id string) int {
		return slices.IndexFunc(units, func(e tomlfile.Entry[unitFile]) bool { return e.ID == id })
	}
	for _, e := range c.file.Units {
		if _, ok := c.find(known, e.Value.After); ok && e.Value.After.ID != e.ID {
			units = slices.Delete(units, place(e.ID), place(e.ID)+1)
			units = slices.Insert(units, place(e.Value.After.ID)+1, e)
		}
	}
	return units
}

// compileUnits hands out ids by price, so that the dearer unit has the larger one.
func (c *factionCompiler) compileUnits() {
	units := c.listed()
	c.roster = indexOf(c.f.ID+" unit", units)
	c.f.Units = make([]board.Unit, len(units))
	slots := slices.Collect(board.FirstN[uint8](len(units)).All())
	slices.SortStableFunc(slots, func(a, b uint8) int {
		return cmp.Compare(units[a].Value.Price, units[b].Value.Price)
	})
	for _, slot := range slots {
		e := &units[slot]
		id := board.Unit(len(c.Units))
		if other, taken := c.units[e.ID]; taken {
			c.Add(e.At, "%s already has a unit called %s; rename one", c.Factions[c.Units[other].Faction].ID, e.ID)
		}
		u := factions.Unit{
			Name: nameOf(e, e.Value.Name), Faction: c.id, Slot: slot, Moves: board.Ground, Figures: e.Value.Figures,
			Price: e.Value.Price, Cost: c.cost(e.Value.Cost), Roles: c.roles(e.Value.Roles), Source: e.Value.Source,
		}
		u.Plural = cmp.Or(e.Value.Plural, u.Title+"s")
		if e.Value.Flies {
			u.Moves = board.Flying
		}
		c.f.Units[slot] = id
		c.units[e.ID] = id
		c.Units = append(c.Units, u)
		c.unitFiles = append(c.unitFiles, e)
	}
}

func (c *compiler) roles(refs []ref) (ids []string) {
	for _, r := range refs {
		if !names.Valid(r.ID) {
			c.Add(r.At, `%s cannot be a role; list each on its own, as in ["air", "scout"]`, names.Quote(r.ID))
		}
		ids = append(ids, r.ID)
	}
	return ids
}

// unit finds one of the faction's units; NoUnit after a problem.
func (c *factionCompiler) unit(name ref) board.Unit {
	if slot, ok := c.find(c.roster, name); ok {
		return c.f.Units[slot]
	}
	return board.NoUnit
}

func (c *factionCompiler) unitList(refs []ref) (units []board.Unit) {
	for _, name := range refs {
		units = append(units, c.unit(name))
	}
	return units
}

// force reads a list such as ["scout*2", "tank"].
func (c *factionCompiler) force(refs []ref) (f board.Force) {
	for _, r := range refs {
		name, times, repeated := strings.Cut(r.ID, "*")
		n, err := strconv.Atoi(strings.TrimLeft(times, "-"))
		if !repeated {
			n, err = 1, nil
		}
		if err != nil || n < 1 || n > board.MaxForce-f.Len() {
			c.Add(r.At, "%s is not a number of units that fits; list up to %d in all, as NAME or NAME*2",
				names.Quote(r.ID), board.MaxForce)
			continue
		}
		if u := c.unit(ref{ID: strings.TrimRight(name, "-"), At: r.At}); u != board.NoUnit {
			for range n {
				f.Push(u)
			}
		}
	}
	return f
}

func (c *factionCompiler) compileBuildings() {
	c.buildings = indexOf(c.f.ID+" building", c.file.Buildings)
	for _, e := range c.file.Buildings {
		b := factions.Building{
			Name: nameOf(&e, e.Value.Name), Start: uint8(e.Value.Start), Roles: c.roles(e.Value.Roles),
			Source: e.Value.Source,
		}
		for _, level := range numbered(c.compiler, "level", e.Value.Levels) {
			b.Levels = append(b.Levels, factions.Level{
				Units: c.unitList(level.Units), Cost: c.cost(level.Cost), Source: level.Source,
			})
			c.checkLetters(level.Units)
		}
		if e.Value.Start > len(e.Value.Levels) {
			c.Add(e.Value.Key("start"), "%s starts above its top level; use 0 to %d", e.ID, len(e.Value.Levels))
		}
		c.f.Buildings = append(c.f.Buildings, b)
	}
}

func (c *factionCompiler) compileChanges() {
	for _, m := range c.file.Morphs {
		morph := factions.Morph{From: c.unit(m.Ref), Into: c.unitList(m.Value.Into)}
		morph.Source = c.rowSource(m.At, m.Value.Source)
		c.checkLetters(m.Value.Into)
		switch {
		case morph.From == board.NoUnit:
		case m.Value.When == before:
			c.f.EarlyMorphs = append(c.f.EarlyMorphs, morph)
		default:
			c.f.LateMorphs = append(c.f.LateMorphs, morph)
		}
	}
	for _, e := range c.file.Fusions {
		c.f.Fusions = append(c.f.Fusions, factions.Fusion{
			Comes: c.unit(e.Ref), Waits: c.unit(e.Value.With), Into: c.unit(e.Value.Into),
			Source: c.rowSource(e.At, e.Value.Source),
		})
	}
}

package packs

import (
	"slices"

	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/combat"
)

func (c *compiler) compileCombat() {
	d, ok := c.dice(c.file.Game.CombatDice)
	if !ok {
		return
	}
	c.Combat = combat.Tables{Dice: d, Profiles: make([]combat.Profile, len(c.Units))}
	c.Combat.Ways, _ = d.Ways()
	tables := indexOf("combat table", c.file.Combat)
	fronts, used := make([][]combat.Row, len(tables.ids)), make([]bool, len(tables.ids))
	rollsOn := map[board.Unit]int{}
	var unitIDs []string
	for u := board.Unit(1); int(u) < len(c.Units); u++ {
		e := c.unitFiles[u]
		unit := &c.Units[u]
		unitIDs = append(unitIDs, e.ID)
		c.Combat.Profiles[u] = combat.Profile{
			Moves: unit.Moves, Hits: e.Value.Hits, Basic: c.Factions[unit.Faction].Basic == u,
			Support: int16(e.Value.Support), Abilities: combat.HandOf(e.Value.Abilities).Abilities,
		}
		for _, i := range c.tablesOf(e, tables) {
			if used[i] {
				c.roomFor(d, e.At)
			}
			rollsOn[u] = i
			used[i] = true
		}
	}
	for i, e := range c.file.Combat {
		if used[i] {
			fronts[i] = c.combatTable("combat", e, board.NoUnit)
		} else {
			c.Unknown("unit", e.Ref, unitIDs)
		}
	}
	for u, i := range rollsOn {
		c.Combat.Profiles[u].Front = fronts[i]
	}
	for _, e := range c.file.Support {
		if u, ok := c.units[e.ID]; ok {
			c.Combat.Profiles[u].Behind = c.combatTable("support", e, u)
		} else {
			c.Unknown("unit", e.Ref, unitIDs)
		}
	}
}

// tablesOf is the combat tables that a unit names. It rolls on the last.
func (c *compiler) tablesOf(unit *tomlfile.Entry[unitFile], tables index) (named []int) {
	shared := unit.Value.Table
	if i, ok := c.find(tables, shared); ok {
		named = append(named, i)
	}
	own, hasOwn := tables.places[unit.ID]
	switch {
	case hasOwn && shared.Given() && shared.ID != unit.ID && shared.CompareFiles(c.file.Combat[own].At) >= 0:
		c.Add(shared.At, "%s has a combat table of its own too; take this key out, or drop that table", unit.ID)
	case !hasOwn && !shared.Given():
		c.Add(unit.At, `%s has no combat table; add [combat.%[1]s], or table = "NAME" to share another's`, unit.ID)
	}
	if hasOwn {
		named = append(named, own)
	}
	return named
}

// combatTable compiles a combat table, or a supporter's support table.
func (c *compiler) combatTable(
	kind string, e tomlfile.Entry[tomlfile.Named[rowFile]], supporter board.Unit,
) []combat.Row {
	return diceTable(c, e.ID+"'s "+kind+" table", e.At, c.file.Game.CombatDice, e.Value,
		func(file *rowFile) combat.Row {
			row := combat.Row{Note: file.Note, Hand: combat.HandOf(file.Abilities)}
			row.Source = c.rowSource(file.At, file.Source)
			row.Attack, row.Health = int16(file.Attack), int16(file.Health)
			row.VsGround, row.VsFlying = int16(file.VsGround), int16(file.VsFlying)
			if supporter == board.NoUnit && (!file.Has("attack") || !file.Has("health")) {
				c.Add(file.At,
					"a combat row needs both attack and health; write the whole row, as it replaces any earlier one")
			}
			for _, name := range file.For {
				if supporter == board.NoUnit {
					c.Add(name.At, "only a support table's row can be for certain units; take for out")
					break
				}
				for _, u := range c.comrades(supporter, name) {
					if !slices.Contains(row.For, u) {
						row.For = append(row.For, u)
					}
				}
			}
			return row
		})
}

// comrades is the units of a unit's faction that have a name or a role.
func (c *compiler) comrades(u board.Unit, name ref) (found []board.Unit) {
	units := c.Factions[c.Units[u].Faction].Units
	for _, v := range units {
		if c.Units[v].ID == name.ID || slices.Contains(c.Units[v].Roles, name.ID) {
			found = append(found, v)
		}
	}
	if found == nil && len(c.Problems) < tomlfile.MaxProblems {
		known := c.UnitIDs(units)
		for _, v := range units {
			known = append(known, c.Units[v].Roles...)
		}
		c.Unknown("unit or role", name, slices.Compact(slices.Sorted(slices.Values(known))))
	}
	return found
}

package packs

import (
	"slices"

	"invader/internal/combat"
	"invader/internal/event"
	"invader/internal/tomlfile"
)

func abilities(list []combat.Ability) (set combat.Abilities) {
	for _, a := range list {
		set.Add(a)
	}
	return set
}

func (c *compiler) compileCombat() {
	d, ok := c.dice(c.file.Game.CombatDice)
	if !ok {
		return
	}
	c.Combat = combat.Tables{Dice: d, Profiles: make([]combat.Profile, len(c.Units))}
	tables := indexOf("combat table", c.file.Combat)
	fronts, used := make([][]combat.Row, len(tables.ids)), make([]bool, len(tables.ids))
	for i := range c.file.Combat {
		fronts[i] = c.combatTable("combat", &c.file.Combat[i], event.NoUnit)
	}
	unitIDs := make([]string, 0, len(c.Units))
	for u := event.Unit(1); int(u) < len(c.Units); u++ {
		e, unit := c.unitFiles[u], &c.Units[u]
		unitIDs = append(unitIDs, e.ID)
		c.Combat.Profiles[u] = combat.Profile{
			Moves: unit.Moves, Hits: e.Value.Hits, Basic: c.Factions[unit.Faction].Basic == u,
			Support: int16(e.Value.Support), Abilities: abilities(e.Value.Abilities),
		}
		i, ok := tables.places[e.ID]
		if !ok && !e.Value.Table.Given() {
			c.Add(e.At, `%s has no combat table; add [combat.%[1]s], or table = "NAME" to share another's`, e.ID)
		} else if !ok {
			i, ok = c.find(tables, e.Value.Table)
		}
		if ok {
			c.Combat.Profiles[u].Front, used[i] = fronts[i], true
		}
		if shared, ok := tables.places[e.Value.Table.ID]; ok {
			used[shared] = true
		}
	}
	for i, e := range c.file.Combat {
		if !used[i] {
			c.Unknown("unit", e.Ref, unitIDs)
		}
	}
	for i := range c.file.Support {
		e := &c.file.Support[i]
		if u, ok := c.units[e.ID]; ok {
			c.Combat.Profiles[u].Behind = c.combatTable("support", e, u)
		} else {
			c.Unknown("unit", e.Ref, unitIDs)
		}
	}
}

// combatTable compiles a combat table, or a supporter's support table.
func (c *compiler) combatTable(kind string, e *tomlfile.Entry[tomlfile.Named[rowFile]], supporter event.Unit) []combat.Row {
	return diceTable(c, e.ID+"'s "+kind+" table", e.At, c.Combat.Dice, e.Value, func(file *rowFile) combat.Row {
		row := combat.Row{Note: file.Note, Source: file.Source, Hand: combat.Hand{
			Attack: int16(file.Attack), Health: int16(file.Health), VsGround: int16(file.VsGround), VsFlying: int16(file.VsFlying),
			Abilities: abilities(file.Abilities),
		}}
		for _, name := range file.For {
			if supporter == event.NoUnit {
				c.Add(name.At, "only a support table's row can be for certain units; take for out")
				break
			}
			row.For = append(row.For, c.comrades(supporter, name)...)
		}
		return row
	})
}

// comrades is the units of a unit's faction that have a name or a role.
func (c *compiler) comrades(u event.Unit, name ref) (found []event.Unit) {
	var known []string
	for _, v := range c.Factions[c.Units[u].Faction].Units {
		tags := append([]string{c.Units[v].ID}, c.Units[v].Roles...)
		if known = append(known, tags...); slices.Contains(tags, name.ID) {
			found = append(found, v)
		}
	}
	if found == nil {
		c.Unknown("unit or role", name, slices.Compact(slices.Sorted(slices.Values(known))))
	}
	return found
}

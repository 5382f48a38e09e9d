package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/combat"
)

func (w writer) factions() (all []Sheet) {
	for id := range w.Factions {
		f := &w.Factions[id]
		tables := []Table{w.research(board.Faction(id)), w.buildings(f), w.changes(f), w.units(f)}
		for _, u := range f.Units {
			tables = append(tables, w.combat(u, false))
		}
		for _, u := range f.Units {
			tables = append(tables, w.combat(u, true))
		}
		tables = slices.DeleteFunc(tables, func(t Table) bool { return t.Rows == nil })
		all = append(all, Sheet{ID: f.ID, Title: f.Title, Colour: f.Colour, Notes: w.habits(f), Tables: tables})
	}
	return all
}

// habits is how a faction starts and produces.
func (w writer) habits(f *factions.Faction) (notes []string) {
	if f.About != "" {
		notes = append(notes, f.About)
	}
	if !f.Invades {
		return append(notes, "It never invades.")
	}
	production := "A production makes " + w.Production(f)
	return append(notes,
		w.Say("It starts with %s (S3), and its {line} holds %d (B4). %s (B1). Its basic {unit} is the %s (B2).",
			w.Force(f.Start.Units()), f.LineLimit, production, w.Units[f.Basic].Title))
}

func (w writer) research(f board.Faction) Table {
	table := &w.Research[f]
	if table.Rows == nil {
		return Table{}
	}
	return rolls(w.Say("{Research} table"), "Raises", table.Dice, func(i int) outcome {
		return outcome{w.ResearchRow(f, &table.Rows[i]), w.Credit(table.Rows[i].Source)}
	})
}

// lettered is "Tank", or "A: Tank, B: Scout" where the card's letter chooses.
func (w writer) lettered(units []board.Unit) string {
	if len(units) == 1 {
		return w.Units[units[0]].Title
	}
	choices := make([]string, w.Deck.Letters)
	for l := range choices {
		choices[l] = board.Letter(l).String() + ": " + w.Units[units[l%len(units)]].Title
	}
	return strings.Join(choices, ", ")
}

func (w writer) buildings(f *factions.Faction) Table {
	t := Table{Title: w.Say("{Buildings}"), Head: []string{w.Say("{Building}"), "Level", "Makes", sourceColumn}}
	for i, b := range f.Buildings {
		name := board.Building(i).Letter() + " " + b.Title
		for l, level := range b.Levels {
			number := fmt.Sprint(l + 1)
			if l+1 == int(b.Start) {
				number += " (start)"
			} else if !f.Invades {
				number += " (" + w.cost(level.Cost) + ")"
			}
			t.add(name, number, w.lettered(level.Units), w.Credit(level.Source))
			name = ""
		}
	}
	return t
}

// cost is what the player pays, which is shown for a faction that only the player has.
func (w writer) cost(cost board.Cost) string {
	var amounts []string
	for r, resource := range w.Resources {
		if cost[r] > 0 {
			amounts = append(amounts, fmt.Sprint(cost[r], " ", resource.Title))
		}
	}
	return cmp.Or(strings.Join(amounts, ", "), "free")
}

func (w writer) changes(f *factions.Faction) Table {
	t := Table{Title: w.Say("Changes in {a line}"), Head: []string{w.Say("{Unit}"), "When", "Becomes", sourceColumn}}
	morphs := func(morphs []factions.Morph, when string) {
		for _, m := range morphs {
			t.add(w.Units[m.From].Title, when, w.lettered(m.Into), w.Credit(m.Source))
		}
	}
	morphs(f.EarlyMorphs, "before a production (B5)")
	for _, fusion := range f.Fusions {
		t.add(w.Units[fusion.Waits].Title, w.Unit(fusion.Comes)+" comes (B6)", w.Units[fusion.Into].Title,
			w.Credit(fusion.Source))
	}
	morphs(f.LateMorphs, "after a production (B7)")
	return t
}

func (w writer) units(f *factions.Faction) Table {
	t := Table{
		Title: w.Say("{Units}"), Head: []string{
			w.Say("{Unit}"), "Figures", "Price", "Hits", "Support", "Traits", sourceColumn,
		},
	}
	for _, id := range f.Units {
		u, profile := &w.Units[id], &w.Combat.Profiles[id]
		var traits []string
		if u.Moves == board.Flying {
			traits = append(traits, w.Say("{flier}"))
		}
		traits = append(traits, names.Each(profile.Abilities.All(), combat.Ability.String)...)
		figures, price := u.Figures*w.InvaderColours, fmt.Sprint(u.Price)
		if !f.Invades {
			figures, price = u.Figures, w.cost(u.Cost)
		}
		t.add(u.Title, fmt.Sprint(figures), price, profile.Hits.String(),
			fmt.Sprintf("+%d", profile.Support), strings.Join(traits, ", "), w.Credit(u.Source))
	}
	return t
}

func (w writer) combat(u board.Unit, support bool) Table {
	rows, title, heading := w.Combat.Profiles[u].Front, " in front", "Attack/health"
	if support {
		rows, title, heading = w.Combat.Profiles[u].Behind, " in support", "Adds"
	}
	if rows == nil {
		return Table{}
	}
	t := rolls(w.Units[u].Title+title, heading, w.Combat.Dice, func(i int) outcome {
		return outcome{w.CombatRow(&rows[i], support), w.Credit(rows[i].Source)}
	})
	t.Small = true
	return t
}

package sheets

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/names"
)

func (w writer) deck() Sheet {
	cards := Table{Title: "Cards", Head: []string{"Card", "Orders", sourceColumn}}
	for _, c := range w.Deck.Cards {
		text := w.Card(&c.Card)
		if c.Do != nil && text != "" {
			text += ". Then: "
		}
		cards.add(c.ID, text+w.steps(c.Do), w.Credit(c.Source))
	}
	return Sheet{
		ID: deckSheet, Title: "Action deck", Tables: []Table{w.orderOdds(), cards},
		Notes: []string{"The deck has " + names.Count(len(w.Deck.Cards), "card", "cards") + ". " + w.WhoseDeck()},
	}
}

func (w writer) orderOdds() Table {
	t := Table{Title: "Odds of each order, from the full deck", Head: []string{w.Say("{Faction}")}}
	for _, task := range board.TaskNames {
		t.Head = append(t.Head, w.Say("{"+names.Capital(task)+"}"))
	}
	cards := map[board.Order]int{}
	for _, c := range w.Deck.Cards {
		for _, o := range c.Orders[:c.Count] {
			cards[o]++
		}
	}
	for f, faction := range w.Factions {
		row := []string{faction.Title}
		for task := range board.TaskNames {
			row = append(row,
				odds(cards[board.Order{Faction: board.Faction(f), Task: board.Task(task)}], len(w.Deck.Cards)))
		}
		if faction.Invades {
			t.add(row...)
		}
	}
	return t
}

func (w writer) planets() Sheet {
	t := Table{
		Title: w.Say("{Areas}"), Head: []string{
			w.Say("{Planet}"), "Slots", w.Say("{Area}"), "Yields", "Limit", sourceColumn,
		},
	}
	var spare []string
	for _, tile := range w.Tiles {
		name, slots := tile.Title, fmt.Sprint(tile.Slots)
		for i, site := range tile.Sites {
			limit := fmt.Sprint(site.Limit)
			if site.Admits != board.AnyLayer {
				limit += ", " + site.Admits.String() + " only"
			}
			t.add(name, slots, fmt.Sprint(i+1), w.Yield(site), limit, w.Credit(tile.Source))
			name, slots = "", ""
		}
		if !tile.Dealt {
			spare = append(spare, tile.Title)
		}
	}
	notes := []string{w.Say("{A galaxy} is dealt %s.", w.Words.Count(w.Deal.Planets, "planet"))}
	if spare != nil {
		notes[0] += " Never dealt, but yours to name: " + names.And(spare) + "."
	}
	return Sheet{ID: "planets", Title: w.Say("{Planets}"), Notes: notes, Tables: []Table{t}}
}

package sim

import (
	"fmt"
	"slices"

	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

// plan is a one-note way to play.
type plan struct {
	name string
	player.Restraint
}

// plansOf is every plan that a rule set allows.
func plansOf(book *rules.Book) (all []plan) {
	add := func(name string, r player.Restraint) { all = append(all, plan{name, r}) }
	for i, action := range book.Program.Actions {
		var others []int
		for other := range book.Program.Actions {
			if other != i {
				others = append(others, other)
			}
		}
		add("no-"+action.ID, player.Restraint{Actions: []int{i}})
		add("only-"+action.ID, player.Restraint{Actions: others})
	}
	if !book.HasBoard() {
		return all
	}
	add("no-attack", player.Restraint{Attacks: true})
	add("camp", player.Restraint{Departure: true})
	add("only-fliers", player.Restraint{
		Units: unitsWhere(book, func(u board.Unit) bool { return book.Units[u].Moves != board.Flying }),
	})
	add("no-intercept", player.Restraint{Strikes: true})
	for _, kind := range rules.OrderKinds {
		add("no-"+kind.String(), player.Restraint{Orders: board.Only(kind)})
	}
	for _, f := range book.Factions {
		for _, u := range f.Units {
			isRival := func(other board.Unit) bool { return other != u && slices.Contains(f.Units, other) }
			add("no-"+book.Units[u].ID, player.Restraint{Units: []board.Unit{u}})
			add("only-"+book.Units[u].ID, player.Restraint{Units: unitsWhere(book, isRival)})
		}
	}
	return all
}

func unitsWhere(book *rules.Book, holds func(board.Unit) bool) (units []board.Unit) {
	for _, f := range book.Factions {
		for _, u := range f.Units {
			if holds(u) {
				units = append(units, u)
			}
		}
	}
	return units
}

// findPlans looks plans up by name, and keeps each once.
func findPlans(book *rules.Book, wanted []string) (found []*plan, err error) {
	all := plansOf(book)
	known := names.Each(slices.Values(all), func(p plan) string { return p.name })
	for _, name := range wanted {
		switch i := slices.Index(known, names.Fold(name)); {
		case all == nil:
			return nil, fmt.Errorf("%s gives the player nothing to choose; leave out --plan", book.Name)
		case i < 0:
			return nil, fmt.Errorf("there is no plan %s; %s", names.Quote(name), names.Suggest(names.Fold(name), known))
		case !slices.Contains(found, &all[i]):
			found = append(found, &all[i])
		}
	}
	return found, nil
}

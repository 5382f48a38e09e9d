package sheets

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/event"
)

// player is the sheet of the player's own side, in a pack with a board.
func (w writer) player() []Sheet {
	if !w.HasBoard() {
		return nil
	}
	s := Sheet{ID: "player", Title: "Your side", Tables: []Table{w.ownRules()}}
	for id := range w.Factions {
		f, kit := &w.Factions[id], w.Kits[id]
		if !f.Playable {
			continue
		}
		if why := w.WhyBanked(board.Faction(id)); why != "" && !slices.Contains(s.Notes, why) {
			s.Notes = append(s.Notes, why)
		}
		s.Tables = append(s.Tables, w.leaders(f, kit), w.prices(f, kit))
		if kit != nil {
			s.Tables = append(s.Tables, w.modules(f, kit), w.technologies(f, kit), w.hand(f, kit))
		}
	}
	if w.WhoseTechnologies() != "" {
		s.Notes = append(s.Notes, "A technology's source is that of its price. Its cards give their own.")
	}
	s.Tables = slices.DeleteFunc(append(s.Tables, w.events()), func(t Table) bool { return t.Rows == nil })
	return []Sheet{s}
}

func (w writer) ownRules() Table {
	t := Table{Title: "Your rules", Prose: true, Head: []string{"Rule", "What it says", sourceColumn}}
	for rule := event.P1; rule <= event.P14; rule++ {
		if w.InForce(rule) {
			c := w.Cite(rule)
			t.add(c.Name, c.Text, c.Source)
		}
	}
	return t
}

func (w writer) leaders(f *factions.Faction, kit *rules.Kit) Table {
	t := Table{Title: f.Title + " leaders", Prose: true, Head: []string{"Leader", "Starts with", sourceColumn}}
	for _, leader := range f.Leaders {
		start := w.Force(leader.Units.Units())
		if kit != nil {
			start += "; " + names.Count(leader.Workers, "worker", "workers") +
				" and " + names.Count(leader.Transports, "transport", "transports")
		}
		t.add(leader.Title, names.Capital(start), w.Credit(leader.Source))
	}
	return t
}

func (w writer) prices(f *factions.Faction, kit *rules.Kit) Table {
	t := Table{Title: f.Title + " prices", Head: []string{"To buy", "Costs", "Needs", sourceColumn}}
	for _, u := range f.Units {
		unit := &w.Units[u]
		cost := unit.Cost
		if kit == nil {
			cost = f.Wares[unit.Slot].Cost
		}
		if needs := w.needs(f, kit, u); needs != "" {
			t.add(unit.Title, w.CostText(cost), needs, w.Credit(unit.Source))
		}
	}
	for _, b := range f.Buildings {
		for l, level := range b.Levels[b.Start:] {
			t.add(fmt.Sprint(b.Title, " ", int(b.Start)+l+1), w.CostText(level.Cost), "", w.Credit(level.Source))
		}
	}
	return t
}

// needs is what lets the player buy a unit; "" if nothing does.
func (w writer) needs(f *factions.Faction, kit *rules.Kit, u board.Unit) string {
	wanted := board.Only(w.Units[u].Slot)
	if kit == nil {
		wanted = f.Wares[w.Units[u].Slot].Needs
	}
	var levels []string
	for _, b := range f.Buildings {
		for l, level := range b.Levels {
			if slices.ContainsFunc(level.Units, func(made board.Unit) bool { return wanted.Has(w.Units[made].Slot) }) {
				levels = append(levels, fmt.Sprint(b.Title, " ", l+1))
			}
		}
	}
	if levels == nil && kit != nil {
		if recipe, id := kit.Recipe(u); recipe != nil {
			return kit.Technologies[id].Title
		}
	}
	return names.And(levels)
}

func (w writer) modules(f *factions.Faction, kit *rules.Kit) Table {
	t := Table{
		Title: f.Title + " modules", Prose: true,
		Head: []string{"Module", "Costs", "Most", "What it does", sourceColumn},
	}
	for _, m := range kit.Modules {
		t.add(m.Title, w.CostText(m.Cost), fmt.Sprint(m.Most), w.Module(&m), w.Credit(m.Source))
	}
	return t
}

func (w writer) technologies(f *factions.Faction, kit *rules.Kit) Table {
	t := Table{
		Title: f.Title + " technologies", Prose: true,
		Head: []string{"Technology", "Costs", "Gives", sourceColumn},
	}
	for _, technology := range kit.Technologies {
		does := w.Recipes(&technology)
		if ids := names.Each(technology.Cards.All(), func(c rules.Card) string { return kit.Cards[c].ID }); ids != nil {
			does += " Cards: " + strings.Join(slices.Compact(ids), ", ")
		}
		t.add(technology.Title, w.CostText(technology.Cost), strings.TrimSpace(does), w.Credit(technology.Source))
	}
	return t
}

func (w writer) hand(f *factions.Faction, kit *rules.Kit) Table {
	t := Table{
		Title: f.Title + " combat cards", Prose: true,
		Head: []string{"Card", "Copies", "If it matches", "Otherwise", sourceColumn},
	}
	for c, copies := range copiesOf(len(kit.Cards), func(i int) string { return kit.Cards[i].ID }) {
		card, minor := &kit.Cards[c], "Reinforcement"
		if !card.Reinforces {
			minor = w.CardValues(&card.Minor, false)
		}
		t.add(card.ID, copies, names.Capital(w.CardMatches(card)), minor, w.Credit(card.Source))
	}
	return t
}

func (w writer) events() Table {
	t := Table{
		Title: "Event cards", Prose: true, Head: []string{"Card", "Stage", "Copies", "What it does", sourceColumn},
	}
	for c, copies := range copiesOf(len(w.Clock.Cards), func(i int) string { return w.Clock.Cards[i].ID }) {
		stage := 1 + slices.IndexFunc(w.Clock.Stages, func(s rules.EventStage) bool { return s.Cards.Has(c) })
		card := &w.Clock.Cards[c]
		t.add(card.Title, fmt.Sprint(stage), copies, w.EventText(c), w.Credit(card.Source))
	}
	return t
}

// copiesOf visits the first of each run of cards with one id, and how many there are.
func copiesOf(n int, id func(int) string) iter.Seq2[rules.Card, string] {
	return func(yield func(rules.Card, string) bool) {
		first := 0
		for next := 1; next <= n; next++ {
			if next < n && id(next) == id(first) {
				continue
			}
			if !yield(rules.Card(first), fmt.Sprint(next-first)) {
				return
			}
			first = next
		}
	}
}

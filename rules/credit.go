package rules

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/combat"
)

// Setting is a pack's key that a rule's text quotes, as in "game.target".
type Setting string

// SettingOf is one of a faction's keys.
func SettingOf(faction, key string) Setting { return Setting("factions." + faction + "." + key) }

// tally gathers rows or cards by their source.
type tally [len(Credits{}.Whose)][]string

// whoseAre is "The rows are ours." or "Of the rows, Red's 9 is the author's, and the rest are ours."
func (b *Book) whoseAre(what string, t *tally) string {
	const mostNamed = 3
	most := 0
	for source := range t {
		if len(t[source]) > len(t[most]) {
			most = source
		}
	}
	var parts []string
	for source, items := range t {
		switch whose := b.Credits.Whose[source]; {
		case source == most || items == nil:
		case len(items) == 1:
			parts = append(parts, items[0]+" is "+whose)
		case len(items) <= mostNamed:
			parts = append(parts, names.And(items)+" are "+whose)
		default:
			parts = append(parts, fmt.Sprint(len(items), " are ", whose))
		}
	}
	if parts == nil {
		return fmt.Sprintf("%s are all %s.", names.Capital(what), b.Credits.Whose[most])
	}
	return fmt.Sprintf("Of %s, %s, and the rest are %s.", what, strings.Join(parts, ", "), b.Credits.Whose[most])
}

// WhoseDeck says whose the action cards are.
func (b *Book) WhoseDeck() string {
	var t tally
	for _, card := range b.Deck.Cards {
		t[card.Source] = append(t[card.Source], "card "+card.ID)
	}
	return b.whoseAre("the action cards", &t)
}

// WhoseResearch says whose the research rows are.
func (b *Book) WhoseResearch() string {
	var t tally
	for f, table := range b.Research {
		for i, row := range table.Rows {
			t[row.Source] = append(t[row.Source], fmt.Sprint(b.Factions[f].Title, "'s ", table.Dice.Min()+i))
		}
	}
	return b.whoseAre(b.Words.Say("the {research} rows"), &t)
}

// WhoseRows says whose one unit's combat and support rows are.
func (b *Book) WhoseRows(u board.Unit) string {
	var t tally
	b.tallyRows(&t, u, "")
	return b.whoseAre("its rows", &t)
}

func (b *Book) tallyRows(t *tally, u board.Unit, owner string) {
	add := func(rows []combat.Row, table string) {
		for i, row := range rows {
			t[row.Source] = append(t[row.Source], fmt.Sprint(owner, table, b.Combat.Dice.Min()+i))
		}
	}
	add(b.Combat.Profiles[u].Front, "")
	add(b.Combat.Profiles[u].Behind, "support ")
}

// WhoseCombat says whose the combat and support rows are.
func (b *Book) WhoseCombat() string {
	var t tally
	for u := range b.Combat.Profiles {
		b.tallyRows(&t, board.Unit(u), "the "+b.Units[u].Title+"'s ")
	}
	return b.whoseAre("the combat rows", &t)
}

// WhoseHands says whose the player's combat cards are, or is "" if there are none.
func (b *Book) WhoseHands() string {
	return b.whoseOfKits("your combat cards", func(kit *Kit, add func(string, board.Source)) {
		for _, card := range kit.Cards {
			add("card "+card.ID, card.Source)
		}
	})
}

// WhoseTechnologies is the same for the prices of technologies.
func (b *Book) WhoseTechnologies() string {
	return b.whoseOfKits("the technologies' prices", func(kit *Kit, add func(string, board.Source)) {
		for _, technology := range kit.Technologies {
			add(technology.Title, technology.Source)
		}
	})
}

func (b *Book) whoseOfKits(what string, list func(kit *Kit, add func(string, board.Source))) string {
	var t tally
	for f, kit := range b.Kits {
		if kit != nil {
			list(kit, func(name string, s board.Source) { t[s] = append(t[s], b.Factions[f].Title+"'s "+name) })
		}
	}
	return b.whoseIfAny(what, &t)
}

// WhoseEvents is the same for the event cards.
func (b *Book) WhoseEvents() string {
	var t tally
	for _, card := range b.Clock.Cards {
		if !slices.Contains(t[card.Source], card.Title) {
			t[card.Source] = append(t[card.Source], card.Title)
		}
	}
	return b.whoseIfAny("the event cards", &t)
}

func (b *Book) whoseIfAny(what string, t *tally) string {
	if slices.Concat(t[:]...) == nil {
		return ""
	}
	return b.whoseAre(what, t)
}

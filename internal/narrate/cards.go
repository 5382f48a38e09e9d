package narrate

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
)

// CardValues is "7/6, splash", or for what is added to a card "+1 attack".
func (v Voice) CardValues(hand *combat.Hand, added bool) string {
	return v.CombatRow(&combat.Row{Hand: *hand}, added)
}

// CardName is "card 7", or a technology's name.
func (v Voice) CardName(c rules.Card) string {
	card := &v.Kit().Cards[c]
	return cmp.Or(card.Note, "card "+card.ID)
}

// CardUnits is the units that a card matches.
func (v Voice) CardUnits(card *combat.Card) string {
	var titles []string
	for _, face := range card.Faces {
		if face.Unit == board.NoUnit {
			return v.Say("any {unit}")
		}
		titles = append(titles, v.title(face.Unit))
	}
	return cmp.Or(names.Or(titles), v.Say("no {unit}"))
}

// Fielded tells whether the player has a kind of unit, or has unlocked it.
func (v Voice) Fielded(u board.Unit) bool {
	return v.Listed(u) > 0 || v.Unlocked(v.Faction(board.Player), &v.Seats[board.Player].Levels).Has(v.Units[u].Slot)
}

// CardBest is the best attack and health that a standard card gives a unit that the player fields.
func (v Voice) CardBest(c rules.Card) combat.Hand {
	card := &v.Kit().Cards[c]
	best := card.Minor
	for _, face := range card.Faces {
		matches := face.Unit == board.NoUnit || v.Fielded(face.Unit)
		if matches && face.Attack+face.Health > best.Attack+best.Health {
			best = face.Hand
		}
	}
	return combat.Hand{Attack: best.Attack, Health: best.Health}
}

// CardBrief is a card with those values, as in "card 7 (6/4)", or a reinforcement with what its first icon adds.
func (v Voice) CardBrief(c rules.Card) string {
	card, hand := &v.Kit().Cards[c], v.CardBest(c)
	if card.Reinforces {
		if hand = card.Minor; card.Faces != nil {
			hand = card.Faces[0].Hand
		}
	}
	return v.CardName(c) + " (" + v.CardValues(&hand, card.Reinforces) + ")"
}

func (v Voice) cardBriefs(cards rules.Cards) string {
	return cmp.Or(names.And(names.Each(cards.All(), v.CardBrief)), "no card")
}

// CardMatches is what a card gives each unit that it matches, as in "6/4 for Scout or Tank". It needs only the book.
func (v Voice) CardMatches(card *combat.Card) string {
	var parts []string
	for left := slices.Clone(card.Faces); len(left) > 0; {
		hand := left[0].Hand
		same := func(f combat.Face) bool { return f.Hand == hand }
		alike := combat.Card{Faces: slices.DeleteFunc(slices.Clone(left), func(f combat.Face) bool { return !same(f) })}
		left = slices.DeleteFunc(left, same)
		parts = append(parts, v.CardValues(&hand, card.Reinforces)+" for "+v.CardUnits(&alike))
	}
	text := cmp.Or(strings.Join(parts, "; "), v.Say("it matches no {unit}"))
	if card.For != nil {
		text += ", behind " + names.A(names.Or(names.Each(slices.Values(card.For), v.title)))
	}
	if card.Supported {
		text += ", if supported"
	}
	return text
}

// CombatCard is a card in full, as in "card 7 (6/4 for Scout or Tank; else 2/5)".
func (v Voice) CombatCard(c rules.Card) string {
	card := &v.Kit().Cards[c]
	text := v.CardMatches(card)
	if !card.Reinforces {
		text += "; else " + v.CardValues(&card.Minor, false)
	}
	return v.CardName(c) + " (" + text + ")"
}

// CombatCards is several.
func (v Voice) CombatCards(cards rules.Cards) string {
	return names.And(names.Each(cards.All(), v.CombatCard))
}

// Technology says what one does.
func (v Voice) Technology(t *rules.Technology) string {
	parts := []string{v.Recipes(t)}
	if t.Cards != 0 {
		cards := slices.Compact(names.Each(t.Cards.All(), v.CombatCard))
		parts = append(parts, v.Say("It adds %s: %s.", names.Count(t.Cards.Len(), "card", "cards"), names.And(cards)))
	}
	return sentences(parts...)
}

// Helped is the units that a technology's cards match, or that it makes others of.
func (v Voice) Helped(t *rules.Technology) (units []board.Unit) {
	for _, recipe := range t.Recipes {
		units = append(units, recipe.Parts.Units()...)
	}
	for c := range t.Cards.All() {
		for _, face := range v.Kit().Cards[c].Faces {
			if face.Unit != board.NoUnit {
				units = append(units, face.Unit)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(units)))
}

// Traits says how a unit moves and what it can hit.
func (v Voice) Traits(u board.Unit) string {
	profile := &v.Combat.Profiles[u]
	hits := map[board.Layer]string{board.Ground: "ground only", board.Flying: "{fliers} only", board.AnyLayer: "anything"}
	text := "Hits " + cmp.Or(hits[profile.Hits], "nothing")
	if profile.Moves == board.Flying {
		text = "Flies, and " + strings.ToLower(text[:1]) + text[1:]
	}
	traits := slices.Insert(names.Each(profile.Abilities.All(), combat.Ability.String), 0, v.Say(text))
	return strings.Join(traits, "; ") + "."
}

// Recipes says what a technology makes of other units, if anything. It needs only the book.
func (v Voice) Recipes(t *rules.Technology) string {
	return sentences(names.Each(slices.Values(t.Recipes), func(recipe rules.Recipe) string {
		return v.Say("It makes %s of %s.", v.Unit(recipe.Unit), v.Force(recipe.Parts.Units()))
	})...)
}

// Module says what one does. It needs only the book.
func (v Voice) Module(m *rules.Module) string {
	var parts []string
	if m.Units > 0 {
		parts = append(parts, v.Say("Each adds %d to the {build} limit (P7).", m.Units))
	}
	if m.GoldOrders > 0 {
		parts = append(parts, "Each allows "+names.Count(m.GoldOrders, "gold order", "gold orders")+" a round (P2).")
	}
	if m.Shield {
		parts = append(parts, v.Say("It keeps {lines} from your {bases} (A7), and helps your {units} there (P13)."))
	}
	return cmp.Or(sentences(parts...), "It does nothing.")
}

// EventText says what an event card does. It needs only the book.
func (v Voice) EventText(c rules.Card) string {
	switch card := &v.Clock.Cards[c]; {
	case card.Text != "":
		return fullStop(card.Text)
	case v.Clock.Ends.Has(c):
		if !v.EndsByCards() {
			return "It must be played, and in this game it ends nothing."
		}
		return v.Say("It must be played, and %s the game.", names.Count(v.EndCards, "ends", "end"))
	case card.Do != nil:
		return v.Speaker().Rule(card.Do)
	}
	return "Nothing happens."
}

// EventCard is one with its title.
func (v Voice) EventCard(c rules.Card) string { return v.Clock.Cards[c].Title + ": " + v.EventText(c) }

func (v Voice) eventTitles(cards rules.Cards) string {
	title := func(c rules.Card) string { return v.Clock.Cards[c].Title }
	return cmp.Or(names.And(names.Each(cards.All(), title)), "no event card")
}

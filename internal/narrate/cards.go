package narrate

import (
	"cmp"
	"slices"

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

// CombatCard is a card in brief, as in "card 7 (6/4, Scout or Tank)".
func (v Voice) CombatCard(c rules.Card) string {
	card := &v.Kit().Cards[c]
	values := &card.Minor
	if card.Faces != nil {
		values = &card.Faces[0].Hand
	}
	return v.CardName(c) + " (" + v.CardValues(values, card.Reinforces) + ", for " + v.CardUnits(card) + ")"
}

// CombatCards is several.
func (v Voice) CombatCards(cards rules.Cards) string {
	return names.And(names.Each(cards.All(), v.CombatCard))
}

// Technology says what one does.
func (v Voice) Technology(t *rules.Technology) string {
	var parts []string
	for _, recipe := range t.Recipes {
		parts = append(parts, v.Say("It makes %s of %s.", v.Unit(recipe.Unit), v.Force(recipe.Parts.Units())))
	}
	if t.Cards != 0 {
		cards := slices.Compact(names.Each(t.Cards.All(), v.CombatCard))
		parts = append(parts, v.Say("It adds %s: %s.", names.Count(t.Cards.Len(), "card", "cards"), names.And(cards)))
	}
	return sentences(parts...)
}

package script

import (
	"cmp"
	"fmt"
	"slices"

	"invader/dice"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules/event"
)

const actionDeck = "action"

func deckIDs(g *game.Game) (ids []string) {
	for _, d := range g.Rules.Program.Decks {
		ids = append(ids, d.ID)
	}
	if g.Rules.HasDeck() {
		ids = append(ids, actionDeck)
	}
	return ids
}

func (s *Session) discards(line notation.Line) ([]narrate.Entry, error) {
	g := s.History.Game
	known, own := deckIDs(g), g.Rules.Program.Decks
	if known == nil {
		return nil, g.Rules.Words.Refuse("this game has no deck; `look` describes it")
	}
	if !line.Blank() && !slices.Contains(known, line.String()) {
		return nil, notation.Unknown("deck", line.String(), known)
	}
	var lines []string
	for i, id := range known {
		switch {
		case !line.Blank() && id != line.String():
		case i < len(own):
			lines = append(lines, s.voice().LookAtDeck(own[i]))
		default:
			lines = append(lines, actionDiscards(g))
		}
	}
	return printed(event.LookLine, lines), nil
}

func actionDiscards(g *game.Game) string {
	var drawn dice.Deck
	for card := range g.Rules.Deck.Cards {
		if !g.Undrawn.Has(card) {
			drawn.Add(card)
		}
	}
	return fmt.Sprintf("The action deck has %s left. Discards: %s.", names.Count(g.Undrawn.Len(), "card", "cards"),
		cmp.Or(names.And(g.Rules.CardIDs(&drawn)), "none"))
}

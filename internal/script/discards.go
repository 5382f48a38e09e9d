package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/dice"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules/event"
	"invader/rules/lang"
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
			lines = append(lines, ownDiscards(own[i], g.Store())...)
		default:
			lines = append(lines, actionDiscards(g)...)
		}
	}
	return printed(event.LookLine, lines), nil
}

func leftToDraw(deck string, n int) string {
	return fmt.Sprintf("The %s deck has %s left.", deck, names.Count(n, "card", "cards"))
}

func listing(heading string, cards []string) string {
	return heading + ": " + cmp.Or(strings.Join(cards, ", "), "none") + "."
}

// ownDiscards leaves out the cards that are out of the game, as some may never have been seen.
func ownDiscards(d *lang.Deck, store *lang.Store) []string {
	lines := []string{leftToDraw(names.Title(d.ID), d.Left(store))}
	for pile, name := range d.Piles {
		if lang.Pile(pile) == lang.Undrawn || lang.Pile(pile) == lang.Out {
			continue
		}
		var cards []string
		for _, layer := range d.Layers(store, lang.Pile(pile)) {
			for card := range layer.All() {
				cards = append(cards, names.Title(d.Faces[d.Cards[card]].ID))
			}
		}
		heading := names.Title(name)
		if len(cards) > 1 {
			heading += ", from the top"
		}
		lines = append(lines, listing(heading, cards))
	}
	return lines
}

func actionDiscards(g *game.Game) []string {
	var drawn dice.Deck
	for card := range g.Rules.Deck.Cards {
		if !g.Undrawn.Has(card) {
			drawn.Add(card)
		}
	}
	return []string{leftToDraw(actionDeck, g.Undrawn.Len()), listing("Discards", g.Rules.CardIDs(&drawn))}
}

package game

import (
	"invader/internal/board"
	"invader/rules"
)

// Play resolves a stated card and leaves the deck alone. A letter or buildings
// that are left out come from the seed.
type Play struct {
	Card      board.Card
	HasLetter bool
}

// Apply implements rules.Move.
func (m *Play) Apply(e *rules.Engine) error {
	if err := e.Ready(); err != nil {
		return err
	}
	g, card := Of(e), m.Card
	g.decider.nextCard()
	letter := board.Letter(g.Luck.Cards.Intn(e.Deck.Letters))
	if !m.HasLetter {
		card.Letter = letter
	}
	for card.Buildings.Len() < e.Deck.Buildings {
		card.Buildings.Add(board.Building(g.Luck.Cards.Intn(e.Deck.Choices)))
	}
	g.exact = &Play{card, true}
	e.Resolve(&card)
	return nil
}

package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// DrawCards draws a research order's combat cards (P9).
type DrawCards struct{}

// Step implements Part.
func (DrawCards) Step() Step { return FirstStep }

// Bar implements Part.
func (DrawCards) Bar(t Table) Reason {
	if t.Order.Drew {
		return OnlyOne
	}
	return t.Order.barStep(ResearchOrder, FirstStep)
}

// Apply implements Move.
func (m DrawCards) Apply(e *Engine) error {
	if reason := m.Bar(e.Table); reason != "" {
		return e.refusePart("you cannot draw cards", reason)
	}
	e.Order.Drew = true
	e.drawCards(event.P9, e.Economy.ResearchCards)
	return nil
}

// Study buys a technology (P9). With Keep, a gold order puts one of its cards in the hand, and draws no second event.
type Study struct {
	Technology TechnologyID
	Keep       bool
}

// Step implements Part.
func (Study) Step() Step { return SecondStep }

// Price implements Purchase.
func (m Study) Price(t Table) *board.Cost { return &t.Kit().Technologies[m.Technology].Cost }

// Subject implements Purchase.
func (m Study) Subject(t Table) string { return t.Kit().Technologies[m.Technology].ID }

// Bar implements Part.
func (m Study) Bar(t Table) Reason {
	switch reason := t.Order.barStep(ResearchOrder, SecondStep); {
	case reason != "":
		return reason
	case t.Own.Technologies.Has(m.Technology):
		return AlreadyStudied
	case t.Order.Studied:
		return OneTechnology
	case m.Keep && (!t.Order.Gold || t.Kit().Technologies[m.Technology].Cards == 0):
		return NoCardToKeep
	}
	return t.barPrice(m.Price(t), false)
}

// Apply implements Move.
func (m Study) Apply(e *Engine) error {
	if err := e.buy(m); err != nil {
		return err
	}
	piles, cards := &e.Own.Piles, e.Kit().Technologies[m.Technology].Cards
	e.Order.Studied, e.Order.KeptCard = true, m.Keep
	e.PutTechnology(m.Technology, true)
	piles.Discards = 0
	var kept Cards
	if m.Keep {
		kept = board.Only(e.byWorth(cards, true))
		piles.Hand |= kept
	}
	e.tellOwn(event.P9, event.Event{Kind: event.Studied, Item: uint8(m.Technology), Options: event.Options(kept)})
	return nil
}

// PutTechnology gives the player a technology with its cards, or takes them away.
func (t Table) PutTechnology(id TechnologyID, owned bool) {
	piles, cards := &t.Own.Piles, t.Kit().Technologies[id].Cards
	t.Own.Technologies.Put(id, owned)
	if owned {
		piles.Owned |= cards
		return
	}
	for _, pile := range [...]*Cards{&piles.Owned, &piles.Hand, &piles.Discards, &piles.InPlay} {
		*pile &^= cards
	}
}

func (t Table) studyParts() []Part {
	parts := []Part{DrawCards{}}
	for id := range TechnologyID(len(t.Kit().Technologies)) {
		parts = append(parts, Study{id, false})
		if t.Order.Gold {
			parts = append(parts, Study{id, true})
		}
	}
	return parts
}

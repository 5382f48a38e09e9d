package dialogue

import (
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules/lang"
)

// ledgerLines correct the counters that the player can see, and where the pack's own cards lie.
func (d *Dialogue) ledgerLines() (lines []Option) {
	ledger := LedgerOf(d.Game, "")
	for _, c := range ledger.Counters {
		switch {
		case c.Option || c.Tallies == nil:
		case c.Per == nil:
			lines = append(lines, d.tallyLine(c.Name, c, c.Tallies[0]))
		default:
			form := func() Prompt { return d.counterForm(c) }
			lines = append(lines, Option{ID: c.ID, Label: c.Name + "…", Choose: func() error { return d.Ask(form) }})
		}
	}
	for _, deck := range ledger.Decks {
		ask := func() error { return d.Ask(func() Prompt { return d.deckForm(deck) }) }
		lines = append(lines, Option{ID: deck.ID, Label: deck.Name + " cards…", Choose: ask})
	}
	return lines
}

func (d *Dialogue) tallyLine(label string, c Counter, t Tally) Option {
	now := d.Game.Store()[d.Voice.Program.Cell(c.Counter, t.Owners)]
	fact := func(n int) notation.Settable {
		fact := notation.CounterFactOf(d.Game, c.Counter, t.Owners)
		fact.Value = n
		return fact
	}
	if !c.Stands() {
		return d.numberWithin(label, int(now), int(c.Min), int(c.Max), fact)
	}
	p := Prompt{Title: "Where is " + label + "?", Default: int(now)}
	for a, id := range d.Voice.Program.Map.Areas {
		p.add(Option{
			ID: id, Label: d.Voice.Program.Title(id), Areas: board.Only(board.Area(a)),
			Choose: func() error { return d.finishForm(fact(a)) },
		})
	}
	return Option{Label: label, Value: plain(p.Options[now].Label), Choose: func() error { return d.ask(p) }}
}

func (d *Dialogue) counterForm(c Counter) Prompt {
	p := Prompt{Title: c.Name}
	for _, t := range c.Tallies {
		p.add(d.tallyLine(t.Whose, c, t))
	}
	return p
}

// deckForm lists each card with its pile. Choosing one moves it.
func (d *Dialogue) deckForm(deck Deck) Prompt {
	p, store := Prompt{Title: deck.Name, Message: message("Which card lies elsewhere?")}, d.Game.Store()
	for card := range uint8(len(deck.Cards)) {
		from := lang.Undrawn
		for !deck.In(store, from).Has(card) {
			from++
		}
		p.add(Option{
			Label: cardName(d.Voice.Program, deck.Deck, card), Value: plain(lang.Noun(deck.Deck.Piles[from])),
			Choose: func() error { return d.askPile(deck.Deck, card, from) },
		})
	}
	return p
}

// askPile asks where a card lies. It goes on top of a pile, or is shuffled into the deck.
func (d *Dialogue) askPile(deck *lang.Deck, card uint8, from lang.Pile) error {
	p := Prompt{Title: "Where is " + cardName(d.Voice.Program, deck, card) + "?"}
	for i, id := range deck.Piles {
		to := lang.Pile(i)
		if to == from {
			continue
		}
		stated, about := to, "On top."
		if to == lang.Undrawn {
			stated, about = from, "Shuffled in."
		}
		layers := deck.Layers(d.Game.Store(), stated)
		for i := range layers {
			layers[i].Remove(card)
		}
		if stated == to {
			layers = slices.Insert(layers, 0, lang.Set(1)<<card)
		}
		layers = slices.DeleteFunc(layers, func(cards lang.Set) bool { return cards == 0 })
		fact := notation.PileFactOf(d.Game, deck, stated, layers)
		p.add(Option{ID: id, Label: names.Title(id), About: about, Choose: func() error { return d.finishForm(fact) }})
	}
	return d.ask(p)
}

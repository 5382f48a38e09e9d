package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
)

// cardFacts is the tracked player's cards and orders.
var cardFacts = []syntax[Fact]{
	spec("hand", "N", "Combat cards held.", func(r *reader) Fact {
		r.worked()
		return HandFact(r.number("the number", 0, rules.MaxCards))
	}),
	Hand.syntax("The combat cards held, in any order. Those that it replaces go back to the deck."),
	Discards.syntax("The discarded ones."),
	spec("events", "N", "Event cards drawn in the whole game. Any more that are set are read at the regroup.",
		func(r *reader) Fact {
			r.tracked()
			return EventsFact(r.number("the number", 0, board.MaxRounds))
		}),
	EventsRead.syntax("Those of them that have been read."),
	EventsHeld.syntax("Those that have been read for this regroup."),
	spec("orders", "open|planned|lapsed [done-][gold-]KIND:PLANET …",
		"The round's orders. While they are open, each is planned as it is given.", parseOrders),
}

// HandFact is how many combat cards the player holds.
type HandFact int

// Text implements Fact.
func (f HandFact) Text(rules.Table) string { return fmt.Sprint("hand ", int(f)) }

// Actual implements Fact.
func (HandFact) Actual(g *game.Game) Fact { return HandFact(g.Own.Piles.Hand.Len()) }

func (f HandFact) set(g *game.Game) error { return g.Table().SetHandSize(int(f)) }

// EventsFact is how many event cards have been drawn.
type EventsFact int

// Text implements Fact.
func (f EventsFact) Text(rules.Table) string { return fmt.Sprint("events ", int(f)) }

// Actual implements Fact.
func (EventsFact) Actual(g *game.Game) Fact { return EventsFact(g.Own.Events.Drawn) }

func (f EventsFact) set(g *game.Game) error { return g.Table().SetEvents(int(f)) }

// OwnPile is a pile of the tracked player's cards.
type OwnPile uint8

// The piles.
const (
	Hand OwnPile = iota
	Discards
	EventsRead
	EventsHeld
)

var ownPiles = [...]string{"hand-cards", "discards", "events-read", "events-held"}

// in is where a table keeps the pile, and how it spells a card.
func (p OwnPile) in(t rules.Table) (*rules.Cards, func(rules.Card) string) {
	own := &t.Own
	pile := [...]*rules.Cards{&own.Piles.Hand, &own.Piles.Discards, &own.Events.Read, &own.Events.Held}[p]
	if p >= EventsRead {
		return pile, t.EventID
	}
	return pile, t.CombatCardID
}

func (p OwnPile) syntax(about string) syntax[Fact] {
	return spec(ownPiles[p], "none|ID…", about, func(r *reader) Fact {
		known := r.eventIDs()
		if p < EventsRead && r.worked() {
			known = r.combatCardIDs()
		} else if r.tracked() && !r.Own.Events.Kept {
			r.lacks("event deck")
		}
		var places []int
		for first := true; first || r.more(); first = false {
			if i := r.oneOf("card", append(known, none)); i < len(known) {
				places = append(places, i)
			}
		}
		slices.Sort(places)
		return &CardsFact{p, ids(places, func(i int) string { return known[i] })}
	})
}

// CardsFact is the cards of a pile, in the book's order.
type CardsFact struct {
	Pile OwnPile
	IDs  []string
}

// Text implements Fact.
func (f *CardsFact) Text(rules.Table) string {
	return ownPiles[f.Pile] + " " + cmp.Or(strings.Join(f.IDs, " "), none)
}

// Actual implements Fact.
func (f *CardsFact) Actual(g *game.Game) Fact {
	pile, id := f.Pile.in(g.Table())
	return &CardsFact{f.Pile, names.Each(pile.All(), id)}
}

func (f *CardsFact) set(g *game.Game) error {
	pile, _ := f.Pile.in(g.Table())
	if f.Pile >= EventsRead {
		return g.Table().SetEventCards(pile, f.IDs)
	}
	return g.Table().SetCards(pile, f.IDs)
}

// OrdersFact is the round's plan.
type OrdersFact struct{ Plan rules.Plan }

var planStates = []string{"open", "planned", "lapsed"}

func parseOrders(r *reader) Fact {
	r.tracked()
	f, state := &OrdersFact{}, r.oneOf("state", planStates)
	plan := &f.Plan
	plan.Fixed, plan.Lapsed = state > 0, state > 1
	for r.more() {
		if int(plan.Count) == r.OrdersPerRound {
			r.fail("a round has %d orders (P2); list fewer", r.OrdersPerRound)
			break
		}
		word, done := strings.CutPrefix(r.word("an order", nil), "done-")
		kinds := rules.NoOrder.Names()
		if !done {
			kinds = kinds[1:]
			if !plan.Fixed {
				r.fail("only a planned round has orders waiting; write `orders planned …`")
			}
		}
		plan.Given.Put(plan.Count, done)
		plan.Tokens[plan.Count] = r.token(word, kinds)
		plan.Count++
	}
	return f
}

// Text implements Fact.
func (f *OrdersFact) Text(t rules.Table) string {
	plan, text := &f.Plan, "orders "+planStates[0]
	if plan.Lapsed {
		text = "orders " + planStates[2]
	} else if plan.Fixed {
		text = "orders " + planStates[1]
	}
	for i, token := range plan.Tokens[:plan.Count] {
		text += " "
		if plan.Given.Has(uint8(i)) {
			text += "done-"
		}
		text += t.TokenID(token)
	}
	return text
}

// Actual implements Fact.
func (*OrdersFact) Actual(g *game.Game) Fact { return &OrdersFact{g.Own.Plan} }

func (f *OrdersFact) set(g *game.Game) error {
	g.Own.Plan = f.Plan
	return nil
}

package rules

import (
	"cmp"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// Events is how far the event deck has run (P14). A card has no face until it is read, so nothing can peek at one.
type Events struct {
	Read   Cards
	Held   Cards // read, for this regroup
	Chosen Cards // to be played after the scoring
	Drawn  int16
	Kept   bool // by the program; otherwise the cards are only counted
}

// Unread counts the event cards that wait to be read.
func (p *Position) Unread() int {
	if events := &p.Own.Events; events.Kept {
		return max(0, int(events.Drawn)-events.Read.Len())
	}
	return 0
}

// MaxEvents is the most event cards that a game counts.
func (t Table) MaxEvents() int {
	if t.Own.Events.Kept {
		return t.Clock.Size
	}
	return board.MaxRounds
}

// Calm is how many event cards lie above any End card.
func (b *Book) Calm() (cards int) {
	for _, stage := range b.Clock.Stages {
		if stage.Cards&b.Clock.Ends != 0 {
			break
		}
		cards += stage.Dealt
	}
	return cards
}

// RunOut tells whether the event deck is empty. It ends the game even if its End cards have not.
func (t Table) RunOut() bool { return t.Own.Events.Kept && int(t.Own.Events.Drawn) >= t.Clock.Size }

// CountsEvents tells whether the program counts the event cards that are drawn.
func (p *Position) CountsEvents() bool { return p.Own.Events.Kept || p.Worked() }

func (e *Engine) drawEvents(rule event.Rule, n lang.Value) {
	if !e.CountsEvents() {
		return
	}
	events := &e.Own.Events
	for range min(int(n), MaxCards, e.MaxEvents()-int(events.Drawn)) {
		events.Drawn++
		e.tellOwn(rule, event.Event{Kind: event.EventDrawn, Also: event.Rules{event.P14}})
	}
}

// NextEvents is the cards that the next one to be read may be.
func (t Table) NextEvents() Cards {
	read, above := t.Own.Events.Read, 0
	for _, stage := range t.Clock.Stages {
		above += stage.Dealt
		if read.Len() < above && stage.Cards&^read != 0 {
			return stage.Cards &^ read
		}
	}
	return board.FirstN[Card](len(t.Clock.Cards)) &^ read
}

// ReadEvents begins the regroup: orders that are left lapse, and the round's event cards are read.
type ReadEvents struct{}

// Apply implements Move.
func (ReadEvents) Apply(e *Engine) error {
	switch err := e.Ready(); {
	case err != nil:
		return err
	case e.Unread() == 0:
		return e.Refuse(NothingToRead)
	}
	e.Own.Plan.lapse()
	e.readEvents()
	return nil
}

func (e *Engine) readEvents() {
	events := &e.Own.Events
	before := events.Read
	for range e.Unread() {
		events.Read.Add(e.drawFrom(e.NextEvents(), event.WhichEventCard, e.EventID))
	}
	if read := events.Read &^ before; read != 0 {
		events.Held |= read
		e.tellOwn(event.P14, event.Event{Kind: event.EventsRead, Options: event.Options(read)})
	}
}

// Playable is the event cards among which the player may choose one. An End card leaves no choice.
func (t Table) Playable() Cards {
	if held := t.Own.Events.Held; held&t.Clock.Ends == 0 {
		return held
	}
	return 0
}

// chooseEvent notes the cards to play after the scoring: every End card that is held, or else the one that is named.
func (e *Engine) chooseEvent(named *EventCard) error {
	events := &e.Own.Events
	events.Chosen = events.Held & e.Clock.Ends
	if named == nil {
		return nil
	}
	card, held := FindCard(events.Held, e.EventID, named.ID)
	switch {
	case !held:
		return e.Refuse(EventNotHeld, named.ID, cmp.Or(names.Or(names.Each(events.Held.All(), e.EventID)), "none"))
	case events.Chosen == 0:
		events.Chosen.Add(card)
	case !events.Chosen.Has(card):
		return e.Refuse(EndComesFirst, e.Credits.EndCard)
	}
	return nil
}

// playEvents plays the chosen cards, and discards the rest (P10, P14).
func (e *Engine) playEvents() {
	events := &e.Own.Events
	chosen := events.Chosen
	events.Held, events.Chosen = 0, 0
	for card := range chosen.All() {
		if e.Clock.Ends.Has(card) {
			e.Ends++
		}
		e.tellOwn(event.P14, event.Event{Kind: event.EventPlayed, Item: uint8(card)})
	}
	e.Turn.Stage = EventText
	if chosen != 0 {
		e.run(e.Clock.Cards[chosen.First()].Do)
	}
}

func (t Table) legalRegroups() []Move {
	moves := []Move{Regroup{}}
	if t.Unread() > 0 {
		return append(moves, ReadEvents{})
	}
	for card := range t.Playable().All() {
		moves = append(moves, Regroup{Event: &t.Clock.Cards[card]})
	}
	for card := range t.Own.Piles.Hand.All() {
		if t.Surplus() > 0 {
			moves = append(moves, Discard{board.Only(card)})
		}
	}
	return moves
}

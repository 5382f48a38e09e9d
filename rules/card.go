package rules

import (
	"strings"

	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// Turn is what the rules are in the middle of, such as a card, and how far it has come.
type Turn struct {
	Card  board.Card
	Stage Stage
	Drawn int16 // if the card has steps of its own, its place in the deck, counting from 1
	Order uint8
	Fused bool
	Spent board.Paths // have had their turn in this order
	Rest  lang.Paused // what a battle or a question has left of the stage
}

// Stage is what a turn is doing.
type Stage uint8

// The stages. A card goes through the first four.
const (
	Settled Stage = iota
	Unopened
	InOrder
	CardText // the card's own steps, or the pack's turn
	Closing  // the triggers after a card or a turn, or the player's action
	SettingUp
	RoundOpening
	Regrouping
	EventText // the event card that is played at the regroup
)

// Names spells each Stage as saves do.
func (Stage) Names() []string {
	return []string{"", "unopened", "order", "text", "closing", "setup", "round", "regroup", "event"}
}

// Open tells whether anything is unfinished.
func (t *Turn) Open() bool { return t.Stage != Settled }

// Drawable is the cards that the next draw may give: a fresh deck if it has run out (T3).
func (t Table) Drawable() dice.Deck {
	if t.Undrawn.Empty() {
		return dice.FullDeck(len(t.Deck.Cards))
	}
	return t.Undrawn
}

// Draw draws an action card, or the stated one, and resolves it. In a pack with a turn of its own, it takes that.
type Draw struct {
	Card   int
	Stated bool
}

// Apply implements Move.
func (m *Draw) Apply(e *Engine) error {
	if err := e.Ready(); err != nil {
		return err
	}
	if !e.HasDeck() {
		e.takeTurn()
		return nil
	}
	if m.Stated {
		if deck := e.Drawable(); !deck.Has(m.Card) {
			return e.Refuse(CardIsDrawn, e.Deck.Cards[m.Card].ID, strings.Join(e.CardIDs(&deck), ", "))
		}
	}
	if e.Undrawn.Empty() {
		e.Undrawn = e.Drawable()
		e.Emit(event.Event{Kind: event.Shuffled, Rule: event.T3})
	}
	e.LastCard = e.Decider.Draw(&e.Undrawn)
	if m.Stated {
		e.LastCard = m.Card
	}
	e.Undrawn.Remove(e.LastCard)
	e.begin(&e.Deck.Cards[e.LastCard].Card, e.LastCard)
	return nil
}

// HasDeck tells whether a draw takes an action card, and not the pack's own turn.
func (b *Book) HasDeck() bool { return b.Program.Turn == nil && len(b.Deck.Cards) > 0 }

// Resolve resolves a card that is not from the deck. The table must be Ready.
func (e *Engine) Resolve(card *board.Card) { e.begin(card, event.NotInDeck) }

func (e *Engine) countCard() {
	e.Played++
	e.Dealt++
	e.Army.Lifted, e.Ordered = factions.Supply{}, false
}

func (e *Engine) takeTurn() {
	e.Decider.Draw(nil)
	e.countCard()
	e.Turn.Stage = CardText
	e.Emit(event.Event{Kind: event.TurnTaken})
	e.run(e.Program.Turn)
	e.Resume()
}

func (e *Engine) begin(card *board.Card, place int) {
	e.Turn.Stage, e.Turn.Card = Unopened, *card
	if place != event.NotInDeck && e.Deck.Cards[place].Do != nil {
		e.Turn.Drawn = int16(place + 1)
	}
	e.countCard()
	ev := e.draft(event.T2, board.Nobody)
	ev.Also[0], ev.Card = event.T3.If(place != event.NotInDeck), int16(place)
	e.tell(event.CardDrawn)
	e.Resume()
}

// Resume goes on with the turn until a battle opens, a question is asked or it ends.
func (e *Engine) Resume() {
	t := &e.Turn
	if t.Stage == Unopened || t.Stage == InOrder {
		e.reach(CardGoesOn, board.Nobody)
	}
	for t.Open() && !e.Battle.Open && !t.Rest.Asking() && e.fault == nil {
		if t.Rest.Unfinished() {
			e.follow(e.lend().Resume())
		} else {
			e.advance()
		}
	}
}

// advance takes the turn on to its next stage.
func (e *Engine) advance() {
	t := &e.Turn
	switch stage := t.Stage; stage {
	case InOrder:
		t.Stage, t.Order, t.Spent, t.Fused = Unopened, t.Order+1, 0, false
		fallthrough
	case Unopened:
		e.nextOrder()
	case CardText:
		e.fire(lang.OnCard, Closing)
	default:
		*t = Turn{}
		e.close(stage)
	}
}

// close does what follows a turn's last stage.
func (e *Engine) close(stage Stage) {
	switch stage {
	case Closing:
		if !e.Seats[board.Player].Commanded && !e.Tracked() {
			e.Army.Sure = 0 // a person now moves unseen
		}
		e.CheckEnd()
	case SettingUp:
		e.openRound()
	case Regrouping:
		if e.Own.Events.Held != 0 {
			e.playEvents()
		} else {
			e.endRound()
		}
	case EventText:
		e.endRound()
	}
}

// nextOrder starts the card's orders as listed (T2), and then its own steps.
func (e *Engine) nextOrder() {
	t := &e.Turn
	if t.Order == t.Card.Count {
		e.reach(OrdersEnd, board.Nobody)
		t.Stage = CardText
		if t.Drawn > 0 {
			e.run(e.Deck.Cards[t.Drawn-1].Do)
		}
		return
	}
	order := t.Card.Orders[t.Order]
	side := e.SideOf(order.Faction)
	t.Stage = InOrder
	if !side.Invades() {
		e.draft(event.T2, side).Faction = order.Faction
		e.tell(event.Skipped)
		return
	}
	e.announce(side, order.Task)
	e.reach(OrderBegins, side)
	e.run(e.Tasks[order.Task], lang.Value(side))
}

func (e *Engine) announce(side board.Side, task board.Task) {
	ev := e.draft(event.O1, side)
	ev.Also[0], ev.Task = event.O2, task
	e.tell(event.Ordered)
}

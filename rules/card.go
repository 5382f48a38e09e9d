package rules

import (
	"strings"

	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Drawable is the cards that the next draw may give: a fresh deck if it has run out (T3).
func (t Table) Drawable() dice.Deck {
	if t.Undrawn == (dice.Deck{}) {
		return dice.FullDeck(len(t.Deck.Cards))
	}
	return t.Undrawn
}

// Draw draws an action card, or the stated one, and resolves it.
type Draw struct {
	Card   int
	Stated bool
}

// Apply implements Move.
func (m *Draw) Apply(e *Engine) error {
	if err := e.Ready(); err != nil {
		return err
	}
	deck := e.Drawable()
	if m.Stated && !deck.Has(m.Card) {
		return e.Refuse(CardIsDrawn, e.Deck.Cards[m.Card].ID, strings.Join(e.CardIDs(&deck), ", "))
	}
	e.LastCard = e.Decider.Draw(deck)
	if m.Stated {
		e.LastCard = m.Card
	}
	if e.Undrawn != deck {
		e.Undrawn = deck
		e.Emit(event.Event{Kind: event.Shuffled, Rule: event.T3})
	}
	e.Undrawn.Remove(e.LastCard)
	e.begin(&e.Deck.Cards[e.LastCard].Card, e.LastCard)
	return nil
}

// Resolve resolves a card that is not from the deck. The table must be Ready.
func (e *Engine) Resolve(card *board.Card) { e.begin(card, event.NotInDeck) }

func (e *Engine) begin(card *board.Card, place int) {
	e.Turn = Turn{Card: *card, Open: true}
	e.Played++
	e.Dealt++
	e.Army.Lifted, e.Ordered = factions.Supply{}, false
	also := event.Rules{event.T3.If(place != event.NotInDeck)}
	e.Emit(event.Event{Kind: event.CardDrawn, Rule: event.T2, Also: also, Card: int16(place)})
	e.Resume()
}

// Resume resolves what is left of the card, its orders as listed (T2), until a battle opens or it ends.
func (e *Engine) Resume() {
	e.reach(CardGoesOn, board.Nobody)
	for !e.Battle.Open && e.Turn.Open {
		e.advance()
	}
}

// advance takes the card one step on.
func (e *Engine) advance() {
	t := &e.Turn
	if t.Order == t.Card.Count {
		e.endCard()
		return
	}
	order := t.Card.Orders[t.Order]
	side := e.SideOf(order.Faction)
	switch {
	case !side.Invades():
		e.Emit(event.Event{Kind: event.Skipped, Rule: event.T2, Side: side, Faction: order.Faction})
		t.nextOrder()
	case t.Stage == Unopened:
		e.openOrder(side, order.Task)
	case t.Stage == OnPlanets:
		e.nextPlanet(side, order.Task)
	default:
		e.nextPath(side, order.Task)
	}
}

func (t *Turn) nextOrder() { *t = Turn{Card: t.Card, Open: true, Order: t.Order + 1} }

func (e *Engine) endCard() {
	e.Turn = Turn{}
	if !e.Seats[board.Player].Commanded {
		e.Army.Sure = 0 // a person now moves unseen
	}
	e.CheckDefeat()
}

func (e *Engine) openOrder(side board.Side, task board.Task) {
	e.Turn.Stage, e.Turn.Planets = OnPlanets, e.Planets
	e.Emit(event.Event{Kind: event.Ordered, Rule: event.O1, Also: event.Rules{event.O2}, Side: side, Task: task})
	e.reach(OrderBegins, side)
	if task == board.Research {
		e.raise(side)
	}
}

// nextPlanet carries the order out on the next planet where the faction is, and after the last turns to its
// paths (O1, O2).
func (e *Engine) nextPlanet(side board.Side, task board.Task) {
	t := &e.Turn
	ahead := t.Planets & e.PlanetsOf(e.Presence(side))
	if ahead == 0 {
		t.Stage, t.Planets, t.Paths = OnPaths, 0, e.takingPart(side, task)
		return
	}
	planet := ahead.First()
	t.Planets &^= board.FirstN[board.Planet](int(planet) + 1)
	e.onPlanet(side, task, planet)
}

// nextPath carries the order out on the next path that has yet to have its turn.
func (e *Engine) nextPath(side board.Side, task board.Task) {
	t := &e.Turn
	allied := e.AllLined() &^ e.Lined(side) // a correction during a battle may have given a path away
	t.Paths &^= t.Spent | allied
	if t.Paths == 0 {
		t.nextOrder()
		return
	}
	path := t.Paths.First()
	t.Paths.Remove(path)
	if task == board.Build {
		e.buildOnPath(side, path)
	} else {
		e.attackFromPath(side, path)
	}
}

// takingPart is the paths that act in an order (O2, B3, R3).
func (e *Engine) takingPart(side board.Side, task board.Task) board.Paths {
	switch {
	case task == board.Research:
		return 0
	case task == board.Build && e.ActiveBuilds:
		return board.Only(e.Seats[side].Active)
	}
	return e.Occupied(side)
}

func (e *Engine) onPlanet(side board.Side, task board.Task, planet board.Planet) {
	base, based := e.BaseOn(planet, side)
	switch {
	case !based && e.placeBase(side, planet):
	case task == board.Research:
		e.deplete(side, planet)
	case !based:
		e.idle(event.O3, side, planet.Place(), event.NoBaseSite)
	case task == board.Build:
		e.buildOnPlanet(side, base)
	default:
		e.attackFromPlanet(side, base)
	}
}

// placeBase places a base if the faction holds a site for one (O3).
func (e *Engine) placeBase(side board.Side, planet board.Planet) bool {
	sites := e.Held(side) & e.Worlds[planet].Areas & e.BaseSites() &^ e.AllBases()
	if sites == 0 {
		return false
	}
	site := e.pickArea(event.O3, event.WhichBaseSite, side, planet.Place(), sites)
	e.SetBase(site, side)
	e.Emit(event.Event{Kind: event.BasePlaced, Rule: event.O3, Side: side, To: site.Place()})
	return true
}

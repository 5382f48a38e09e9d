package rules

import (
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

// Draw takes a drawable card out of the deck and resolves it. The table must be Ready.
func (e *Engine) Draw(card int) {
	if !e.Undrawn.Has(card) {
		e.Undrawn = e.Drawable()
		e.Emit(event.Event{Kind: event.Shuffled, Rule: event.T3})
	}
	e.Undrawn.Remove(card)
	e.begin(&e.Deck.Cards[card].Card, card)
}

// Resolve resolves a card that is not from the deck. The table must be Ready.
func (e *Engine) Resolve(card *board.Card) { e.begin(card, -1) }

func (e *Engine) begin(card *board.Card, place int) {
	e.Turn = Turn{Card: *card, Open: true}
	e.Played++
	e.Dealt++
	e.Army.Lifted, e.Army.Attacked = factions.Supply{}, false
	e.Emit(event.Event{Kind: event.CardDrawn, Rule: event.T2, Also: also(event.T3, place >= 0), N: int32(place)})
	e.Resume()
}

// Resume resolves what is left of the card, its orders as listed (T2), until a battle opens or it ends.
func (e *Engine) Resume() {
	if e.HQ != nil && !e.operate() {
		return
	}
	for t := &e.Turn; t.Order < t.Card.Count; {
		order := t.Card.Orders[t.Order]
		if side := e.SideOf(order.Faction); !side.Invades() {
			e.Emit(event.Event{Kind: event.Skipped, Rule: event.T2, Side: side, N: int32(order.Faction)})
		} else if !e.carryOut(side, order.Task) {
			return
		}
		*t = Turn{Card: t.Card, Open: true, Order: t.Order + 1}
	}
	e.Turn, e.Army.Sure = Turn{}, 0
	e.checkDefeat()
}

// carryOut runs one order on each planet and then each path (O1, O2), and
// tells whether it is done. If a battle stops it, the next call goes on from there.
func (e *Engine) carryOut(side board.Side, task board.Task) bool {
	t := &e.Turn
	if t.Stage == Unopened {
		t.Stage, t.Planets = OnPlanets, e.Planets
		e.Emit(event.Event{Kind: event.Ordered, Rule: event.O1, Also: 1 << event.O2, Side: side, N: int32(task)})
		e.brief(side, task)
		if e.HQ != nil && e.Seats[side].Thinks {
			e.launchAll(side)
		}
		if task == board.Research {
			e.raise(side)
		}
	}
	for t.Stage == OnPlanets && !e.Battle.Open {
		ahead := t.Planets & e.PlanetsOf(e.Presence(side))
		if ahead == 0 {
			t.Stage, t.Planets, t.Paths = OnPaths, 0, e.takingPart(side, task)
			break
		}
		planet := ahead.First()
		t.Planets &^= board.FirstN[board.Planet](int(planet) + 1)
		e.onPlanet(side, task, planet)
	}
	for !e.Battle.Open {
		// A correction during a battle may have given a waiting path to the ally.
		if t.Paths &^= t.Spent | e.AllLined()&^e.Lined(side); t.Paths == 0 {
			return true
		}
		path := t.Paths.First()
		t.Paths.Remove(path)
		if task == board.Build {
			e.buildOnPath(side, path)
		} else {
			e.attackFromPath(side, path)
		}
	}
	return false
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

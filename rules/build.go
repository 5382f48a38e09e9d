package rules

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// production is one production in progress (B1): its buildings, then its extra units.
type production struct {
	side      board.Side
	at        board.Place
	faction   *factions.Faction
	seat      *Seat
	buildings board.Buildings
	extras    []board.Unit
}

// product is a unit on its way to the table.
type product struct {
	factions.Product
	first    board.Unit // what a full box would have given
	building board.Building
	extra    bool
}

func (e *Engine) beginProduction(p *production, side board.Side, at board.Place) {
	named := e.Turn.Card.Buildings
	if named == 0 { // there is no card, so the first buildings stand in for its letters
		named = board.FirstN[board.Building](e.Deck.Buildings)
	}
	p.side, p.at, p.faction, p.seat = side, at, e.Faction(side), &e.Seats[side]
	p.buildings, p.extras = p.faction.Producing(&p.seat.Levels, named), p.faction.Extras
}

func (p *production) goesOn() bool { return p.buildings != 0 || len(p.extras) > 0 }

// next gives the production's next unit, or none if the box has no figure for it. Each is chosen only when its
// turn comes, since the one before may have taken the last figure or returned one.
func (e *Engine) next(p *production) (made product) {
	f, stock := p.faction, &p.seat.Stock
	if p.buildings == 0 {
		made.first, made.extra, p.extras = p.extras[0], true, p.extras[1:]
		if extra := e.Product(made.first); stock.Supply[extra.Slot] > 0 {
			made.Product = extra
		}
	} else {
		made.building = p.buildings.First()
		p.buildings.Remove(made.building)
		if p.seat.Commanded {
			if slot, ok := e.Choose(event.WhichUnit, p.side, p.at, e.Offers(f, stock, made.building)); ok {
				return product{Product: e.Product(f.Units[slot]), first: f.Units[slot], building: made.building}
			}
		}
		made.Product, made.first = f.Makes(stock, made.building, e.Turn.Card.Letter)
	}
	if made.Unit == board.NoUnit {
		ev := e.draft(event.B2, p.side)
		ev.Also[0], ev.Hindrance, ev.From, ev.Unit = event.S4, event.NoFigure, p.at, made.first
		e.tell(event.Idle)
	}
	return made
}

// built takes a placed unit's figure from the box, and reports it.
func (e *Engine) built(rule event.Rule, p *production, made product, to board.Place) {
	p.seat.Supply[made.Slot]--
	ev := e.draft(rule, p.side)
	ev.Also, ev.To = event.Rules{event.B1, event.B2}, to
	ev.Unit, ev.Into, ev.Building, ev.Extra = made.Unit, made.first, made.building, made.extra
	e.tell(event.Built)
}

// produce makes one production at a base (B8).
func (e *Engine) produce(c call) {
	base, based := e.BaseOn(board.Planet(c.first), c.side)
	if !based {
		return
	}
	side, planet := c.side, e.PlanetOf(base).Place()
	if !e.Held(side).Has(base) {
		e.idle(event.B8, side, planet, event.Besieged, board.NoUnit)
		return
	}
	overflow, roomy := base, e.Roomy(e.Around(base)&(e.Held(side)|e.Empty()))
	var p production
	for e.beginProduction(&p, side, planet); p.goesOn(); {
		made := e.next(&p)
		if made.Unit == board.NoUnit {
			continue
		}
		open := roomy & e.Admitting(made.Moves)
		to := base
		switch {
		case open == 0:
			e.idle(event.B8, side, planet, event.NoRoom, made.Unit)
			continue
		case open.Has(base):
		case open.Has(overflow):
			to = overflow
		default:
			overflow = board.Area(e.Pick(event.B8, event.WhichOverflow, side, planet, event.Options(open)))
			to = overflow
		}
		e.Enter(to, side, made.Unit)
		roomy.Put(to, e.Room(to) > 0)
		e.built(event.B8, &p, made, to.Place())
	}
}

// reinforce makes one path's production (B3), with its morphs (B5, B7).
func (e *Engine) reinforce(c call) {
	side, path := c.side, board.Path(c.first)
	if liner := e.Liner(path); liner != side && liner != board.Nobody {
		return
	}
	var p production
	e.beginProduction(&p, side, path.Place())
	if morphs := p.faction.EarlyMorphs; len(morphs) > 0 && e.morph(event.B5, side, path, morphs) {
		p.extras = nil
	}
	for p.goesOn() {
		if made := e.next(&p); made.Unit != board.NoUnit {
			e.enlist(&p, made)
		}
	}
	if morphs := p.faction.LateMorphs; len(morphs) > 0 && !e.Turn.Fused {
		e.morph(event.B7, side, path, morphs)
	}
}

// enlist puts a unit at the back of the active line (B3), unless it fuses (B6)
// or finds the line full (B4).
func (e *Engine) enlist(p *production, made product) {
	side, seat, fuses := p.side, p.seat, len(p.faction.Fusions) > 0
	e.Reckon()
	if fuses && e.fuse(side, made.Unit) {
		return
	}
	if e.Line(seat.Active).Len() >= seat.lineLimit(p.faction) {
		options := e.OpenPaths(side)
		if options == 0 {
			e.idle(event.B4, side, board.Nowhere, event.LinesFull, made.Unit)
			return
		}
		full := seat.Active
		seat.Active = e.pickPath(event.B4, side, options)
		ev := e.draft(event.B4, side)
		ev.From, ev.To = full.Place(), seat.Active.Place()
		e.tell(event.Activated)
		if fuses && e.fuse(side, made.Unit) {
			return
		}
	}
	e.Join(seat.Active, side, e.Line(seat.Active).Len(), made.Unit)
	e.built(event.B3, p, made, seat.Active.Place())
}

// OpenPaths is the candidates for a new active path (B4).
func (t Table) OpenPaths(side board.Side) board.Paths {
	if free := t.Paths &^ t.AllLined() &^ t.AlliedPaths(side); free != 0 {
		return free
	}
	own, limit := t.Lined(side), t.LineLimit(side)
	for p := range own.All() {
		own.Put(p, t.Line(p).Len() < limit)
	}
	return own
}

func (e *Engine) morph(rule event.Rule, side board.Side, path board.Path, morphs []factions.Morph) bool {
	change, ok := e.Morphing(morphs, e.Stock(side), e.Line(path), e.Turn.Card.Letter)
	if ok {
		old := e.change(side, path, change)
		e.Emit(event.Event{Kind: event.Morphed, Rule: rule, Side: side, Unit: old, Into: change.Into, To: path.Place()})
	}
	return ok
}

func (e *Engine) fuse(side board.Side, comes board.Unit) bool {
	path := e.Seats[side].Active
	change, ok := e.Fusing(e.Faction(side), e.Stock(side), e.Line(path), comes)
	if ok {
		e.Turn.Fused = true
		old := e.change(side, path, change)
		e.Emit(event.Event{
			Kind: event.Fused, Rule: event.B6, Side: side, Unit: old, Into: change.Into, To: path.Place(),
			Units: board.ForceOf(comes),
		})
	}
	return ok
}

// change swaps a figure in a line for one from the box, and gives the old one.
func (e *Engine) change(side board.Side, path board.Path, c factions.Change) board.Unit {
	old := e.Swap(path, c.Place, c.Into)
	e.Take(e.Stock(side), c.Into)
	e.Return(e.Stock(side), old)
	return old
}

package rules

import (
	"strings"

	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// Workers is where the player's workers are (P4).
type Workers struct {
	Pool        uint8
	Unavailable uint8 // until the regroup
	Permanent   [board.MaxResources]uint8
	On          [board.MaxAreas]uint8 // each area's resource card
}

// Total counts them all.
func (w *Workers) Total() int {
	total := int(w.Pool) + int(w.Unavailable) + sum(w.Permanent[:])
	for i := 0; i < len(w.On); i += 8 {
		if eight := w.On[i : i+8]; [8]uint8(eight) != [8]uint8{} { // most areas have none
			total += sum(eight)
		}
	}
	return total
}

func sum(counts []uint8) (total int) {
	for _, n := range counts {
		total += int(n)
	}
	return total
}

// Spare is how many more workers an area's resource card takes.
func (p *Position) Spare(a board.Area) int {
	return max(0, int(p.Site(a).Amount)-int(p.Own.Workers.On[a]))
}

// cardList is the areas of some resource cards, as the player named them. As a string, it leaves a position a value.
type cardList string

func (l *cardList) add(a board.Area) { *l += cardList([]byte{byte(a)}) }

func (l cardList) count(a board.Area) int { return strings.Count(string(l), string([]byte{byte(a)})) }

func (l cardList) all(yield func(board.Area) bool) {
	for i := range len(l) {
		if !yield(board.Area(l[i])) {
			return
		}
	}
}

// mine puts workers on the cards of one resource: the permanent ones first, unless the player has said (P4).
func (e *Engine) mine(r board.Resource, owed int) {
	w := &e.Own.Workers
	work := func(placed *uint8, room int, card board.Place) {
		if n := min(owed, room); n > 0 {
			owed, *placed, w.Pool = owed-n, *placed+uint8(n), w.Pool-uint8(n)
			e.tellOwn(event.P4, event.Event{Kind: event.Paid, Resource: r, Total: int16(n), To: card})
		}
	}
	var cards board.Areas
	for a := range e.Cards.All() {
		cards.Put(a, e.Site(a).Yield == r)
	}
	for a := range e.Order.payFirst.all {
		if cards.Has(a) {
			work(&w.On[a], e.Spare(a), a.Place())
		}
	}
	work(&w.Permanent[r], int(e.Economy.Income[r])-int(w.Permanent[r]), board.Nowhere)
	for a := range cards.All() {
		work(&w.On[a], e.Spare(a), a.Place())
	}
	for a := range e.Order.forced.all {
		if cards.Has(a) && owed > 0 {
			work(&w.On[a], 1, a.Place())
			e.overwork(a)
		}
	}
}

// overwork depletes an area by one stage (P5).
func (e *Engine) overwork(a board.Area) {
	w, final := &e.Own.Workers, e.Partly.Has(a)
	e.Partly.Put(a, !final)
	if final {
		e.Depleted.Add(a)
		e.Cards.Remove(a)
		w.Unavailable, w.On[a] = w.Unavailable+w.On[a], 0
	}
	e.tellOwn(event.P5, event.Event{Kind: event.Overworked, To: a.Place()})
}

// Overwork lets the order put one worker over an area's number, if nothing else can pay (P5).
type Overwork struct{ Area board.Area }

// Step implements Part.
func (*Overwork) Step() Step { return AnyTime }

// Bar implements Part.
func (m *Overwork) Bar(t Table) Reason {
	switch times := t.Order.forced.count(m.Area); {
	case !t.Worked():
		return NotWhenBanked
	case !t.Order.Open() || t.Order.Kind == MoveOrder && !t.Order.Loose: // a script may say it of any order
		return NotThisOrder
	case !t.Cards.Has(m.Area):
		return CardNotHeld
	case times == 2 || times == 1 && t.Partly.Has(m.Area):
		return MinedOut
	}
	return ""
}

// Apply implements Move.
func (m *Overwork) Apply(e *Engine) error {
	if reason := m.Bar(e.Table); reason != "" {
		return e.refusePart("you cannot force "+e.AreaID(m.Area), reason)
	}
	e.Order.forced.add(m.Area)
	e.Order.Bill.Strain[e.Site(m.Area).Yield]++
	return nil
}

func (t Table) overworks() (parts []Part) {
	for a := range t.Cards.All() {
		if t.Worked() {
			parts = append(parts, &Overwork{a})
		}
	}
	return parts
}

// PayFirst has an area's card pay before the others (P4). It buys nothing more, so Legal leaves it out.
type PayFirst struct{ Area board.Area }

// Step implements Part.
func (*PayFirst) Step() Step { return AnyTime }

// Bar implements Part.
func (m *PayFirst) Bar(t Table) Reason {
	if reason := (&Overwork{m.Area}).Bar(t); reason != MinedOut {
		return reason
	}
	return ""
}

// Apply implements Move.
func (m *PayFirst) Apply(e *Engine) error {
	if reason := m.Bar(e.Table); reason != "" {
		return e.refusePart("you cannot pay from "+e.AreaID(m.Area), reason)
	}
	e.Order.payFirst.add(m.Area)
	return nil
}

// loseWorkers takes those on the cards that are about to be given up (P10).
func (e *Engine) loseWorkers(lost board.Areas) {
	w := &e.Own.Workers
	for a := range lost.All() {
		if w.On[a] > 0 {
			e.tellOwn(event.P10, event.Event{Kind: event.WorkersDied, Total: int16(w.On[a]), From: a.Place()})
			w.On[a] = 0
		}
	}
}

// recallWorkers brings them all back to the pool.
func (e *Engine) recallWorkers(rule event.Rule, _ lang.Value) {
	w := &e.Own.Workers
	total := uint8(w.Total())
	back := total - w.Pool
	*w = Workers{Pool: total}
	if back > 0 {
		e.tellOwn(rule, event.Event{Kind: event.WorkersBack, Total: int16(back)})
	}
}

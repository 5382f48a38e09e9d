package player

import "invader/internal/event"

// Order is one of the player's orders, on one planet: a build or a move.
type Order struct {
	// A build.
	Recruits []Recruit
	Raise    event.Buildings // at most one
	Base     event.Place
	Shield   bool       // switches the shield on or off
	Funds    event.Cost // what is left after paying

	// A move. The marches into Assault are an attack.
	Marches []March
	Assault event.Place
}

// Recruit is a new unit.
type Recruit struct {
	Unit event.Unit
	To   event.Area
}

// March is one unit's move.
type March struct {
	Unit     event.Unit
	From, To event.Area
}

// Builds tells whether the order buys anything.
func (o *Order) Builds() bool {
	return len(o.Recruits) > 0 || o.Raise != 0 || o.Base != event.Nowhere || o.Shield
}

// Passes tells whether the order does nothing.
func (o *Order) Passes() bool { return !o.Builds() && len(o.Marches) == 0 }

func (o *Order) clear() { *o = Order{Recruits: o.Recruits[:0], Marches: o.Marches[:0]} }

// draft is the player's garrisons as an order that is being drawn up would leave them.
type draft struct {
	count [event.MaxAreas]uint8
	stay  [event.MaxAreas]uint16 // the places in each garrison of the units that may still move
}

// redraft starts a new order that touches some areas.
func (p *Player) redraft(areas event.Areas) {
	p.order.clear()
	for a := range areas.All() {
		n := 0
		if p.Occupant(a) == event.Player {
			n = p.Garrison(a).Len()
		}
		p.draft.count[a], p.draft.stay[a] = uint8(n), 1<<n-1
	}
}

// movers is the places in a garrison of the units that could go to an area, cheapest first.
func (p *Player) movers(from, to event.Area) event.Set[uint8] {
	places := event.Set[uint8](p.draft.stay[from])
	if p.Site(to).Admits != event.AnyLayer {
		for i := range places.All() {
			places.Put(i, p.Admits(to, p.Garrison(from).At(int(i))))
		}
	}
	return places
}

func (p *Player) march(from, to event.Area, place uint8) {
	p.draft.stay[from] &^= 1 << place
	p.draft.count[from]--
	p.draft.count[to]++
	p.order.Marches = append(p.order.Marches, March{p.Garrison(from).At(int(place)), from, to})
}

func (p *Player) full(a event.Area) bool { return int(p.draft.count[a]) >= p.Limit(a) }

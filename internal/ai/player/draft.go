package player

import "invader/internal/event"

// post is the player's units in an area, with what steady makes of them.
type post struct {
	count uint8
	room  int8
	stay  uint16 // the places in the garrison of the units that may still move

	gain, loss   int32 // what one more unit is worth there, and what the last one is
	worth        int32 // the area's
	first, later int32 // what the first unit secures of that, and the second
}

// draft is the posts as an order that is being drawn up would leave them.
type draft struct {
	posts   [event.MaxAreas]post
	changed event.Areas
	before  [event.MaxAreas]post // of those
}

// count starts the draft afresh for some areas.
func (p *Player) count(areas event.Areas) {
	for a := range areas.All() {
		n := 0
		if p.Occupant(a) == event.Player {
			n = p.Garrison(a).Len()
		}
		p.posts[a] = post{count: uint8(n), room: int8(p.Limit(a) - n), stay: 1<<n - 1}
	}
}

// redraft takes back the order that was being drawn up.
func (p *Player) redraft() {
	p.order.Marches, p.order.Recruits = p.order.Marches[:0], p.order.Recruits[:0]
	for a := range p.changed.All() {
		p.posts[a] = p.before[a]
	}
	p.changed = 0
}

func (d *draft) change(a event.Area) *post {
	if !d.changed.Has(a) {
		d.changed.Add(a)
		d.before[a] = d.posts[a]
	}
	return &d.posts[a]
}

// guard is what one more unit is worth in an area that has so many.
func (s *post) guard(has uint8) int32 {
	if has == 0 {
		return s.first
	}
	return s.later * fading[has] >> fadingBits
}

func (s *post) reckon() { s.gain, s.loss = s.guard(s.count), s.guard(max(1, s.count)-1) }

// fading is how each unit after an area's second counts for less, out of 1<<fadingBits.
var fading = [event.MaxForce + 1]int32{0, 16, 15, 12, 9, 7, 5, 4, 3, 2, 1}

const fadingBits = 4

func (d *draft) arrive(a event.Area) {
	s := d.change(a)
	s.count++
	s.room--
	s.gain, s.loss = s.guard(s.count), s.gain
}

func (d *draft) depart(a event.Area, place uint8) {
	s := d.change(a)
	s.stay &^= 1 << place
	s.count--
	s.room++
	s.gain, s.loss = s.loss, s.guard(max(1, s.count)-1)
}

// movers is the places in a garrison of the units that could go to an area, cheapest first.
func (p *Player) movers(from, to event.Area) event.Set[uint8] {
	places := event.Set[uint8](p.posts[from].stay)
	if p.Site(to).Admits != event.AnyLayer {
		for i := range places.All() {
			places.Put(i, p.Admits(to, p.Garrison(from).At(int(i))))
		}
	}
	return places
}

func (p *Player) march(from, to event.Area, place uint8) {
	p.depart(from, place)
	p.arrive(to)
	p.order.Marches = append(p.order.Marches, March{p.Garrison(from).At(int(place)), from, to})
}

// neediest is the one of some areas where one more unit fits and is worth most; the gain is -1 with none.
func (d *draft) neediest(areas event.Areas) (to event.Area, gain int32) {
	gain = -1
	for a := range areas.All() {
		if s := &d.posts[a]; s.gain > gain && s.room > 0 {
			to, gain = a, s.gain
		}
	}
	return to, gain
}

// never is a loss that nothing makes up for.
const never = 1 << 30

// idlest is the source that can best spare a unit for an area, and what that loses.
func (p *Player) idlest(sources event.Areas, to event.Area) (from event.Area, loss int32) {
	loss = never
	choosy := p.Site(to).Admits != event.AnyLayer
	for a := range (sources &^ event.Only(to)).All() {
		if s := &p.posts[a]; s.loss < loss && s.stay != 0 && (!choosy || p.movers(a, to) != 0) {
			from, loss = a, s.loss
		}
	}
	return from, loss
}

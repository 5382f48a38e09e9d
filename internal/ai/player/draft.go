package player

import (
	"invader/internal/board"
	"invader/rules"
)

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
	posts   [board.MaxAreas]post
	changed board.Areas
	before  [board.MaxAreas]post // of those
	standing
	opening standing
}

// standing is the areas with room for a unit, and those with one that may still move.
type standing struct{ roomy, manned board.Areas }

// only is the set of an area if something is so, and otherwise empty.
func only(a board.Area, so bool) (set board.Areas) {
	if so {
		set = 1
	}
	return set << (a % board.MaxAreas)
}

// count starts the draft afresh for some areas.
func (p *Player) count(areas board.Areas) {
	for a := range areas.All() {
		n := 0
		if p.Occupant(a) == board.Player {
			n = p.Garrison(a).Len()
		}
		p.posts[a].muster(n, p.Limit(a))
	}
}

func (s *post) muster(units, limit int) {
	s.count, s.room, s.stay = uint8(units), int8(limit-units), 1<<units-1
}

// redraft takes back the order that was being drawn up.
func (p *Player) redraft() {
	p.order.Marches, p.order.Recruits = p.order.Marches[:0], p.order.Recruits[:0]
	for a := range p.changed.All() {
		p.posts[a] = p.before[a]
	}
	p.changed, p.standing = 0, p.opening
}

func (d *draft) change(a board.Area) *post {
	if !d.changed.Has(a) {
		d.changed.Add(a)
		d.before[a] = d.posts[a]
	}
	return &d.posts[a]
}

// guard is what one more unit is worth in an area that has so many.
func (s *post) guard(has uint8) int32 {
	worth := s.later * fading[has] >> fadingBits
	if has == 0 {
		worth = s.first
	}
	return worth
}

func (s *post) reckon() { s.gain, s.loss = s.guard(s.count), s.guard(max(1, s.count)-1) }

// fading is how each unit after an area's second counts for less, out of 1<<fadingBits.
var fading = [board.MaxForce + 1]int32{0, 16, 15, 12, 9, 7, 5, 4, 3, 2, 1}

const fadingBits = 4

func (d *draft) arrive(a board.Area) {
	s := d.change(a)
	s.count++
	s.room--
	d.roomy &^= only(a, s.room <= 0)
	s.gain, s.loss = s.guard(s.count), s.gain
}

func (d *draft) depart(a board.Area, place uint8) {
	s := d.change(a)
	s.stay &^= 1 << place
	s.count--
	s.room++
	d.roomy.Add(a)
	d.manned &^= only(a, s.stay == 0)
	s.gain, s.loss = s.loss, s.guard(max(1, s.count)-1)
}

// movers is the places in a garrison of the units that could go to an area, cheapest first.
func (p *Player) movers(from, to board.Area) board.Set[uint8] {
	places := board.Set[uint8](p.posts[from].stay)
	if p.Site(to).Admits != board.AnyLayer {
		for i := range places.All() {
			places.Put(i, p.Admits(to, p.Garrison(from).At(int(i))))
		}
	}
	return places
}

// march sends a unit off. Unless it is to attack, the caller has it arrive.
func (p *Player) march(from, to board.Area, place uint8) {
	p.depart(from, place)
	p.order.Marches = append(p.order.Marches, rules.March{Unit: p.Garrison(from).At(int(place)), From: from, To: to})
}

// rank packs a score with its area, so that max and min find the best one without a branch.
type rank int64

func rankOf(score int32, a board.Area) rank { return rank(score)<<8 | rank(a) }

func (r rank) split() (board.Area, int32) { return board.Area(r), int32(r >> 8) }

// neediest is the one of some areas where one more unit fits and is worth most; the gain is below 0 with none.
func (d *draft) neediest(areas board.Areas) (to board.Area, gain int32) {
	best := rankOf(-1, 0)
	for a := range (areas & d.roomy).All() {
		best = max(best, rankOf(d.posts[a].gain, a))
	}
	return best.split()
}

// never is a loss that nothing makes up for.
const never = 1 << 30

// idlest is the source that can best spare a unit for an area, and what that loses.
func (p *Player) idlest(sources board.Areas, to board.Area) (from board.Area, loss int32) {
	if sources &= p.manned &^ board.Only(to); p.Site(to).Admits != board.AnyLayer {
		for a := range sources.All() {
			sources.Put(a, p.movers(a, to) != 0)
		}
	}
	best := rankOf(never, 0)
	for a := range sources.All() {
		best = min(best, rankOf(p.posts[a].loss, a))
	}
	return best.split()
}

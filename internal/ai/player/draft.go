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

// count starts the draft afresh for some areas.
func (p *Player) count(areas board.Areas) {
	pos := p.Position
	for a := range (areas &^ pos.Garrisons(board.Player)).All() {
		p.posts[a].muster(0, pos.Limit(a))
	}
	for a := range (areas & pos.Garrisons(board.Player)).All() {
		p.posts[a].muster(pos.Garrison(a).Len(), pos.Limit(a))
	}
}

func (s *post) muster(units, limit int) {
	s.count, s.room, s.stay = uint8(units), int8(limit-units), 1<<(units&15)-1
}

func (s *post) enter() {
	s.count++
	s.room--
}

// redraft takes back the order that was being drawn up.
func (p *Player) redraft() {
	if p.changed != 0 {
		p.startDraft()
	}
	if p.Worked() {
		p.order.reset()
	}
}

func (p *Player) startDraft() {
	p.order.Marches, p.order.Recruits = p.order.Marches[:0], p.order.Recruits[:0]
	for a := range p.changed.All() {
		p.posts[a] = p.before[a]
	}
	p.changed, p.roomy, p.manned = 0, p.roomyBefore, p.Garrisons(board.Player)
}

func (p *Player) change(a board.Area) *post {
	if !p.changed.Has(a) {
		p.changed.Add(a)
		p.before[a] = p.posts[a]
	}
	return &p.posts[a]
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

func (p *Player) arrive(a board.Area) {
	s := p.change(a)
	s.enter()
	p.roomy &^= board.OnlyIf(a, s.room <= 0)
	s.gain, s.loss = s.guard(s.count), s.gain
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

// march sends off the unit in a place of a garrison. Unless it is to attack, the caller has it arrive.
func (p *Player) march(from, to board.Area, place uint8) board.Unit {
	s := p.change(from)
	u := p.send(from, to, place)
	s.gain, s.loss = s.loss, s.guard(max(1, s.count)-1)
	p.roomy.Add(from)
	p.manned &^= board.OnlyIf(from, s.stay == 0)
	return u
}

// send is march for a draft that is never weighed or taken back.
func (p *Player) send(from, to board.Area, place uint8) board.Unit {
	s, u := &p.posts[from], p.Garrison(from).At(int(place))
	s.stay &^= 1 << place
	s.count--
	s.room++
	p.order.Marches = append(p.order.Marches, rules.March{Unit: u, From: from, To: to})
	return u
}

// rating is an area with a worth. It orders by worth and then by area, so min and max choose without a branch.
type rating int64

func rated(a board.Area, worth int32) rating { return rating(worth)<<8 | rating(a) }

func (r rating) split() (board.Area, int32) { return board.Area(r), int32(r >> 8) }

// neediest is the one of some areas where one more unit fits and is worth most; the gain is below 0 with none.
func (p *Player) neediest(areas board.Areas) (to board.Area, gain int32) {
	best := rated(0, -1)
	for a := range (areas & p.roomy).All() {
		best = max(best, rated(a, p.posts[a].gain))
	}
	return best.split()
}

// ableToEnter is those of some posts that have a unit which may still move, and which an area admits.
func (p *Player) ableToEnter(sources board.Areas, to board.Area) board.Areas {
	for a := range sources.All() {
		sources.Put(a, p.movers(a, to) != 0)
	}
	return sources
}

// never is a loss that nothing makes up for.
const never = 1 << 30

// idlest is the source that can best spare a unit for an area, and what that loses.
func (p *Player) idlest(to board.Area) (from board.Area, loss int32) {
	sources := p.sources[p.PlanetOf(to)] & p.manned &^ board.Only(to)
	if p.Site(to).Admits != board.AnyLayer {
		sources = p.ableToEnter(sources, to)
	}
	best := rated(0, never)
	for a := range sources.All() {
		best = min(best, rated(a, p.posts[a].loss))
	}
	return best.split()
}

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
	p.order.Marches = p.order.Marches[:0]
	p.order.Recruits = p.order.Recruits[:0]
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
	share := &shares[has]
	return (s.first*share.first + s.later*share.later) >> shareBits
}

func (s *post) reckon() { s.gain, s.loss = s.guard(s.count), s.last() }

// last is what the last unit is worth, or the first where there is none.
func (s *post) last() int32 { return s.guard(s.count - board.OneIf[uint8](s.count > 0)) }

// shares is how much of a post's first and later worth each of its units secures, out of 1<<shareBits.
var shares = [board.MaxForce + 1]struct{ first, later int32 }{
	{16, 0}, {0, 16}, {0, 15}, {0, 12}, {0, 9}, {0, 7}, {0, 5}, {0, 4}, {0, 3}, {0, 2}, {0, 1},
}

const shareBits = 4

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
	s.gain, s.loss = s.loss, s.last()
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

// rating is an area with a worth. It orders by worth and then by area, so that one comparison chooses.
type rating int64

func rated(a board.Area, worth int32) rating { return rating(worth)<<8 | rating(a) }

func (r rating) split() (board.Area, int32) { return board.Area(r), int32(r >> 8) }

// neediest is the one of some areas where one more unit fits and is worth most; the gain is below 0 with none.
func (p *Player) neediest(areas board.Areas) (to board.Area, gain int32) {
	best := rated(0, -1)
	for a := range (areas & p.roomy).All() {
		best = board.Greater(best, rated(a, p.posts[a].gain))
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
		best = board.Lesser(best, rated(a, p.posts[a].loss))
	}
	return best.split()
}

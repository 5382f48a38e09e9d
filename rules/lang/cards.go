package lang

import "invader/internal/board"

// Pile is one of the places where a deck's cards lie.
type Pile uint8

// The piles that every deck has. Its own follow.
const (
	Undrawn Pile = iota
	Discards
	Out
	Usual Pile = MaxPiles // for a draw: wherever the card goes
)

// Depth is where in a pile cards are put.
type Depth uint8

// The depths.
const (
	OnTop Depth = iota
	Under
	Anywhere
)

// Deck is some cards and their piles. A pile is layers, and the cards of a layer have no
// order until one is drawn, so there is nothing to peek at.
type Deck struct {
	ID        string
	Type      Type
	Piles     []string
	Faces     []Face
	Cards     []int // the face of each
	Reshuffle bool
	Unseen    int // cards of each stage that are never drawn
	Cell      int
}

// Face is a card as written, of which there may be copies.
type Face struct {
	ID        string
	Stage     int
	Start, To Pile
}

// A card's cell holds its layer, its pile, and whether it has lain undrawn since set-up.
const (
	layerBits = 0xff
	pileShift = 8
	untouched = 1 << 12
	MaxStage  = 60
)

func (d *Deck) cells(s *Store) []int16 { return s[d.Cell:][:len(d.Cards)] }

func pileOf(cell int16) Pile { return Pile(cell>>pileShift) % MaxPiles }

func cellOf(p Pile, layer int) int16 { return int16(p)<<pileShift | int16(layer) }

// Layer is how high a card lies in its pile.
func (d *Deck) Layer(s *Store, card uint8) int { return int(s[d.Cell+int(card)] & layerBits) }

func (d *Deck) deal(s *Store) {
	for card, face := range d.Cards {
		f := d.Faces[face]
		s[d.Cell+card] = cellOf(f.Start, MaxStage+1-f.Stage)
		if f.Start == Undrawn && d.Unseen > 0 {
			s[d.Cell+card] |= untouched
		}
	}
}

// In is the cards in a pile.
func (d *Deck) In(s *Store, p Pile) (cards Set) {
	for card, cell := range d.cells(s) {
		cards |= board.OnlyIf(uint8(card), pileOf(cell) == p)
	}
	return cards
}

// stage is a stage's cards that may yet turn out to be the unseen ones.
func (d *Deck) stage(s *Store, stage int) (cards Set) {
	for card, cell := range d.cells(s) {
		if cell&untouched != 0 && d.Faces[d.Cards[card]].Stage == stage {
			cards.Add(uint8(card))
		}
	}
	return cards
}

// Left is how many cards can be drawn before the deck is empty.
func (d *Deck) Left(s *Store) int {
	if d.Unseen == 0 {
		return d.In(s, Undrawn).Len()
	}
	var stages Set
	for card, cell := range d.cells(s) {
		if cell&untouched != 0 {
			stages.Add(uint8(d.Faces[d.Cards[card]].Stage))
		}
	}
	return max(0, d.In(s, Undrawn).Len()-d.Unseen*stages.Len())
}

// top is those of some cards that lie highest.
func (d *Deck) top(s *Store, cards Set) (top Set) {
	cells, highest := d.cells(s), int16(-1)
	for rest := cards; rest != 0; rest &= rest - 1 {
		highest = max(highest, cells[rest.First()]&layerBits)
	}
	for rest := cards; rest != 0; rest &= rest - 1 {
		top |= board.OnlyIf(rest.First(), cells[rest.First()]&layerBits == highest)
	}
	return top
}

func (d *Deck) bottom(s *Store, cards Set) uint8 {
	lowest := cards.First()
	for card := range cards.All() {
		if d.Layer(s, card) < d.Layer(s, lowest) {
			lowest = card
		}
	}
	return lowest
}

// alike tells whether some cards are all copies of one.
func (d *Deck) alike(cards Set) bool { return d.Cards[cards.First()] == d.Cards[cards.Last()] }

// lay puts cards in a layer of a pile, and then numbers its layers from 1 again.
func (d *Deck) lay(s *Store, cards Set, p Pile, layer int) {
	cells := d.cells(s)
	for card := range cards.All() {
		cells[card] = cellOf(p, layer)
	}
	var used [2]Set
	pile := d.In(s, p)
	for card := range pile.All() {
		used[d.Layer(s, card)/64].Add(uint8(d.Layer(s, card)))
	}
	for ; pile != 0; pile &= pile - 1 {
		card := pile.First()
		old := d.Layer(s, card)
		below := (used[old/64] & board.FirstN[uint8](old%64)).Len() + old/64*used[0].Len()
		cells[card] = cells[card]&^layerBits | int16(below+1)
	}
}

// aboveAll is a layer higher than any in use.
const aboveAll = MaxMembers + 1

// touch settles which cards were the unseen ones, once they are all that is left of their stage.
func (d *Deck) touch(s *Store, cards Set) {
	if d.Unseen == 0 {
		return
	}
	for card := range cards.All() {
		if rest := d.stage(s, d.Faces[d.Cards[card]].Stage); rest.Len() <= d.Unseen {
			d.lay(s, rest, Out, 0)
		}
	}
}

func (m *Machine) mix(d *Deck) {
	cells := d.cells(m.Store)
	for card := range (d.In(m.Store, Undrawn) | d.In(m.Store, Discards)).All() {
		cells[card] = cells[card]&untouched | cellOf(Undrawn, 1)
	}
	if m.Listen != nil {
		m.tell(Happening{Kind: Shuffled, Deck: d})
	}
}

func (m *Machine) draw(s *Step) bool {
	d := s.Deck
	undrawn := d.In(m.Store, Undrawn)
	if undrawn == 0 && d.Reshuffle && d.In(m.Store, Discards) != 0 {
		m.mix(d)
		undrawn = d.In(m.Store, Undrawn)
	}
	top := d.top(m.Store, undrawn)
	if top == 0 {
		if m.Listen != nil {
			m.tell(Happening{Kind: Drew, Deck: d, To: None})
		}
		return m.run(s.Else)
	}
	card := m.Host.Draw(d, top)
	to := s.Pile
	if to == Usual {
		to = d.Faces[d.Cards[card]].To
	}
	layer := aboveAll
	if to == Undrawn {
		layer = d.Layer(m.Store, uint8(card))
	}
	d.lay(m.Store, only(card), to, layer)
	d.touch(m.Store, only(card))
	if m.Listen != nil {
		m.tell(Happening{Kind: Drew, Deck: d, To: card, Pile: to})
	}
	return s.Rules == nil || m.call(s, s.Rules[d.Cards[card]], card)
}

func (m *Machine) shift(s *Step, cards Set) {
	d := s.Deck
	if cards == 0 {
		return
	}
	layer := aboveAll
	switch others := d.In(m.Store, s.Pile) &^ cards; {
	case s.Depth == Under:
		layer = 0
	case s.Depth == Anywhere && others != 0:
		beside := Value(others.First())
		if d.top(m.Store, others) != others {
			c := m.offer(s, d.Type)
			c.add(others, 0)
			beside = m.choose(c)
		}
		layer = d.Layer(m.Store, uint8(beside))
	}
	d.lay(m.Store, cards, s.Pile, layer)
	d.touch(m.Store, cards)
	if m.Listen != nil {
		m.tell(Happening{Kind: Shifted, Deck: d, Cards: cards, Pile: s.Pile})
	}
}

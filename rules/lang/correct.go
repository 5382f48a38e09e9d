package lang

import "slices"

// Layers is a pile from the top down. The cards of a layer have no order.
func (d *Deck) Layers(s *Store, p Pile) (layers []Set) {
	for rest := d.In(s, p); rest != 0; {
		top := d.top(s, rest)
		layers, rest = append(layers, top), rest&^top
	}
	return layers
}

// Seen is the undrawn cards that cannot turn out to be among the unseen ones, though they began in the deck.
func (d *Deck) Seen(s *Store) (cards Set) {
	for card := range (d.In(s, Undrawn) & d.mayBeUnseen()).All() {
		cards.Put(card, d.cells(s)[card]&untouched == 0)
	}
	return cards
}

func (d *Deck) mayBeUnseen() (cards Set) {
	for card, face := range d.Cards {
		cards.Put(uint8(card), d.Unseen > 0 && d.Faces[face].Start == Undrawn)
	}
	return cards
}

// Stack makes a pile hold just some layers, from the top down. The cards that this displaces are
// discarded if they were undrawn, and otherwise go back among the undrawn ones.
func (d *Deck) Stack(s *Store, p Pile, layers []Set, seen Set) {
	displaced := d.In(s, p)
	for _, layer := range layers {
		d.lay(s, layer, p, 0)
		displaced &^= layer
	}
	if p != Undrawn {
		for card := range displaced.All() {
			d.putBack(s, card)
		}
		return
	}
	d.lay(s, displaced, Discards, 0)
	for card := range (d.In(s, Undrawn) & d.mayBeUnseen() &^ seen).All() {
		d.cells(s)[card] |= untouched
	}
}

// putBack shuffles a card in among the undrawn ones of its stage, or lays it on top if there are none.
func (d *Deck) putBack(s *Store, card uint8) {
	layer := aboveAll
	for other := range d.In(s, Undrawn).All() {
		if d.Faces[d.Cards[other]].Stage == d.Faces[d.Cards[card]].Stage {
			layer = d.Layer(s, other)
		}
	}
	d.lay(s, only(Value(card)), Undrawn, layer)
	if d.mayBeUnseen().Has(card) {
		d.cells(s)[card] |= untouched
	}
}

// StillAsks tells whether an answer would go to the question that waits, now that the game has been corrected.
// If not, it may have rolled dice.
func (m *Machine) StillAsks() bool {
	q, listen := m.openQuestion(), m.Listen
	m.luck, m.known, m.next, m.Listen = m.Paused.luck, int(m.Paused.known), 0, nil
	for _, e := range m.step.values() {
		m.eval(e)
	}
	m.Listen = listen
	if m.known != int(m.Paused.known) {
		return false
	}
	return m.status == Done || m.status == Asking && m.asked == q
}

// Holds tells whether the run that has stopped has a member of some type in hand.
func (m *Machine) Holds(t Type) bool {
	for frames := m.Paused.frames(); len(frames) > 0; {
		var s *Step
		s, frames = m.pop(frames)
		if slices.ContainsFunc(s.Scope, func(held Type) bool { return held.Member() == t }) {
			return true
		}
	}
	return false
}

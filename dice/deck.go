package dice

import "math/bits"

// MaxCards is the size of the largest deck.
const MaxCards = 512

// Deck is the set of undrawn cards. It has no order, so nothing can peek at one.
type Deck [MaxCards / 64]uint64

// FullDeck holds cards 0 to n-1.
func FullDeck(n int) (d Deck) {
	for i := 0; n > 0; i, n = i+1, n-64 {
		d[i] = ^uint64(0) >> max(0, 64-n)
	}
	return d
}

// Len counts the cards left.
func (d *Deck) Len() (n int) {
	for _, word := range d {
		if word != 0 {
			n += bits.OnesCount64(word)
		}
	}
	return n
}

// Empty tells whether no card is left.
func (d *Deck) Empty() bool { return d[0] == 0 && *d == Deck{} }

// Has tells whether a card is undrawn.
func (d *Deck) Has(card int) bool { return d[card>>6]>>(card&63)&1 != 0 }

// Add puts a card back.
func (d *Deck) Add(card int) { d[card>>6] |= 1 << (card & 63) }

// Remove takes a card out.
func (d *Deck) Remove(card int) { d[card>>6] &^= 1 << (card & 63) }

// Pick names one card of a deck that is not empty, each as likely as the next.
func (d *Deck) Pick(s *Stream) int {
	if d[1]|d[2]|d[3]|d[4]|d[5]|d[6]|d[7] == 0 { // as in most decks
		return s.Bit(d[0])
	}
	n := s.Intn(d.Len())
	for i := 0; ; i++ {
		count := bits.OnesCount64(d[i])
		if n < count {
			return i*64 + nthBit(d[i], n)
		}
		n -= count
	}
}

package lang

import (
	"fmt"
	"slices"
	"unsafe"

	"invader/internal/board"
)

// Store is a game's counters, options and cards. Only the first Program.Cells are ever used.
type Store [MaxCells]int16

// Kept is a Store between runs: as small as its program allows, and never changed, so copies may share it.
type Kept string

// bytes is the store as it lies in memory, so that packing it is one copy. A Kept never leaves the process.
func (s *Store) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(s)), unsafe.Sizeof(*s))
}

// Keep packs a store. If it is as it was, that allocates nothing.
func (p *Program) Keep(s *Store, was Kept) Kept {
	packed := s.bytes()[:2*p.Cells]
	if Kept(packed) == was {
		return was
	}
	return Kept(packed)
}

// Unpack fills a store.
func (k Kept) Unpack(s *Store) { copy(s.bytes(), k) }

// Owners is how many cells a counter takes.
func (p *Program) Owners(c *Counter) int {
	n := 1
	for _, t := range c.Per {
		n *= p.Size(t)
	}
	return n
}

// Cell is where in a Store some owners keep a counter, or -1 if they have none.
func (p *Program) Cell(c *Counter, owners [2]Value) int {
	if c.inRow() && owners[0] != None {
		return c.Cell + int(owners[0])
	}
	cell := 0
	for i, t := range c.Per {
		if owners[i] < 0 || t == Side && !board.Side(owners[i]).Invades() {
			return -1
		}
		cell = cell*p.Size(t) + int(owners[i])
	}
	return c.Cell + cell
}

// Counter finds a counter or an option, or gives nil.
func (p *Program) Counter(id string) *Counter {
	return find(p.Counters, func(c *Counter) bool { return c.ID == id })
}

func find[T any](among []*T, test func(*T) bool) *T {
	if i := slices.IndexFunc(among, test); i >= 0 {
		return among[i]
	}
	return nil
}

// Deal sets a store as it is before set-up, with each option at its default.
func (p *Program) Deal(s *Store) {
	for _, c := range p.Counters {
		for i := range p.Owners(c) {
			s[c.Cell+i] = int16(c.StartOf(i))
		}
	}
	for _, d := range p.Decks {
		d.deal(s)
	}
}

// StoreRecord is a Store by name.
type StoreRecord struct {
	Counters map[string][]Value      `json:"counters,omitempty"` // for each owner, in board or file order
	Decks    map[string][]CardRecord `json:"decks,omitempty"`
}

// CardRecord is where one card lies.
type CardRecord struct {
	Card      string `json:"card"`
	Pile      string `json:"pile"`
	Layer     int    `json:"layer"`
	Untouched bool   `json:"untouched,omitempty"`
}

// RecordStore writes a store down.
func (p *Program) RecordStore(s *Store) StoreRecord {
	r := StoreRecord{map[string][]Value{}, map[string][]CardRecord{}}
	for _, c := range p.Counters {
		for _, v := range s[c.Cell:][:p.Owners(c)] {
			r.Counters[c.ID] = append(r.Counters[c.ID], Value(v))
		}
	}
	for _, d := range p.Decks {
		for card, cell := range d.cells(s) {
			id := d.Faces[d.Cards[card]].ID
			at := CardRecord{id, d.Piles[pileOf(cell)], int(cell & layerBits), cell&untouched != 0}
			r.Decks[d.ID] = append(r.Decks[d.ID], at)
		}
	}
	return r
}

// RestoreStore reads a record, and refuses one that does not fit the program.
func (p *Program) RestoreStore(r StoreRecord) (s Store, err error) {
	if len(r.Counters) != len(p.Counters) || len(r.Decks) != len(p.Decks) {
		return Store{}, fmt.Errorf("its counters and decks are not those of its rules")
	}
	for _, c := range p.Counters {
		values := r.Counters[c.ID]
		if len(values) != p.Owners(c) || slices.Min(values) < c.Min || slices.Max(values) > c.Max {
			return Store{}, fmt.Errorf("the counter %s does not fit its rules", c.ID)
		}
		for i, v := range values {
			s[c.Cell+i] = int16(v)
		}
	}
	for _, d := range p.Decks {
		if !d.restore(&s, r.Decks[d.ID]) {
			return Store{}, fmt.Errorf("the deck %s does not fit its rules", d.ID)
		}
	}
	return s, nil
}

func (d *Deck) restore(s *Store, cards []CardRecord) bool {
	if len(cards) != len(d.Cards) {
		return false
	}
	for card, at := range cards {
		pile := slices.Index(d.Piles, at.Pile)
		if at.Card != d.Faces[d.Cards[card]].ID || pile < 0 || at.Layer < 1 || at.Layer > MaxMembers {
			return false
		}
		s[d.Cell+card] = cellOf(Pile(pile), at.Layer)
		if at.Untouched && Pile(pile) == Undrawn {
			s[d.Cell+card] |= untouched
		}
	}
	return true
}

// Options is the counters that set-up fixes. They come first.
func (p *Program) Options() []*Counter {
	n := 0
	for n < len(p.Counters) && p.Counters[n].Option {
		n++
	}
	return p.Counters[:n]
}

// HasSecrets tells whether any counter is hidden.
func (p *Program) HasSecrets() bool {
	return slices.ContainsFunc(p.Counters, func(c *Counter) bool { return c.Hidden })
}

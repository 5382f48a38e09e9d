// Package factions describes factions and their units, and works out what a
// faction's buildings make from the figures left in the box.
//
// A slot is a unit's place in its faction's order. A stock is a seated faction's building levels and its
// supply of figures. A ware is a unit as the player buys it, and a want is a role that units can fill.
package factions

import "invader/internal/board"

// Name is how a thing is spelled in scripts and shown to people.
type Name struct{ ID, Title string }

// Unit is a kind of figure.
type Unit struct {
	Name
	Plural  string
	Faction board.Faction
	Slot    uint8 // its place in the faction's unit order
	Moves   board.Layer
	Figures int // of one colour
	Price   int
	Cost    board.Cost
	Roles   []string
	Tier    int // the level that unlocks it; one more for what is made of other units
	Source  board.Source
}

// Level is one level of a building.
type Level struct {
	Units  []board.Unit // by the card's letter
	Cost   board.Cost
	Source board.Source
}

// Building makes units.
type Building struct {
	Name
	Start  uint8
	Levels []Level
	Roles  []string
	Source board.Source
}

// Producers says which buildings take part in a production.
type Producers uint8

// The ways to choose them.
const (
	AllBuildings Producers = iota
	CardBuildings
	BuiltBuildings
)

// Names lets packs spell Producers.
func (Producers) Names() []string { return []string{"all", "card", "built"} }

// Leader is a starting force for the player.
type Leader struct {
	Name
	Units               board.Force
	Workers, Transports int
	Source              board.Source
}

// Leader is a faction's leader, counting from 1. With 0, for one that has none, it is a basic unit.
func (f *Faction) Leader(n int) Leader {
	if n == 0 {
		return Leader{Units: board.ForceOf(f.Basic), Workers: UsualWorkers, Transports: 1}
	}
	return f.Leaders[n-1]
}

// UsualWorkers is what the player starts with, unless a leader says.
const UsualWorkers = 8

// Faction is one side's reference card.
type Faction struct {
	Name
	About       string
	Colour      string
	Emblem      string
	Playable    bool
	Invades     bool
	Units       []board.Unit // in the order listed
	Buildings   []Building
	Basic       board.Unit
	Start       board.Force
	LineLimit   int
	Producers   Producers
	Extras      []board.Unit
	EarlyMorphs []Morph // before a production
	LateMorphs  []Morph // after it
	Fusions     []Fusion
	Leaders     []Leader
	Attacking   string // reminders for a player of this faction, as a battle opens (P11)
	Defending   string
	Source      board.Source

	// Complete works these out.
	Wares    []Ware // by slot
	BoxWorth int    // the price of all its figures of one colour
	figures  Supply // of one colour
	prices   []int  // by slot

	// By building, and then by level.
	choices [board.MaxBuildings][]choices
	unlocks [board.MaxBuildings][board.MaxLevels + 1]Slots
}

// Complete works out what follows from a faction's units and buildings, once those are checked.
func (c *Catalogue) Complete(f *Faction) {
	for b := range f.Buildings {
		f.choices[b] = c.rankChoices(f, &f.Buildings[b])
		for below, level := range f.Buildings[b].Levels {
			unlocks := f.unlocks[b][below]
			for _, u := range level.Units {
				unlocks.Add(c.Units[u].Slot)
			}
			f.unlocks[b][below+1] = unlocks
		}
	}
	f.Wares, f.prices = c.wares(f), make([]int, len(f.Units))
	for slot, u := range f.Units {
		f.figures[slot], f.prices[slot] = uint8(c.Units[u].Figures), c.Units[u].Price
	}
	f.BoxWorth = f.Worth(&f.figures)
}

// Worth adds up the prices of some of its figures.
func (f *Faction) Worth(figures *Supply) (worth int) {
	for slot, price := range f.prices {
		worth += price * int(figures[slot])
	}
	return worth
}

// Catalogue is every faction and unit in a pack. Units[0] is unused.
type Catalogue struct {
	Factions []Faction
	Units    []Unit
}

// Levels is how far each of a faction's buildings has been raised.
type Levels [board.MaxBuildings]uint8

// Supply is the figures left in the box, by slot.
type Supply [board.MaxKinds]uint8

// Slots is a set of places in a faction's unit order.
type Slots = board.Set[uint8]

// Stock is what a seated faction has to build with.
type Stock struct {
	Levels Levels
	Supply Supply
}

// OpeningStock is a faction's stock before set-up, with so many colours of figures.
func (f *Faction) OpeningStock(colours int) (s Stock) {
	for slot, figures := range f.figures[:len(f.Units)] {
		s.Supply[slot] = figures * uint8(colours)
	}
	for b := range f.Buildings {
		s.Levels[b] = f.Buildings[b].Start
	}
	return s
}

// Left counts a unit's figures in the box.
func (c *Catalogue) Left(s *Stock, u board.Unit) int { return int(s.Supply[c.Units[u].Slot]) }

// Take takes a figure out of the box.
func (c *Catalogue) Take(s *Stock, u board.Unit) { s.Supply[c.Units[u].Slot]-- }

// Return puts figures back in the box.
func (c *Catalogue) Return(s *Stock, units ...board.Unit) {
	for _, u := range units {
		s.Supply[c.Units[u].Slot]++
	}
}

// Layers is every way in which some of the units move.
func (c *Catalogue) Layers(units []board.Unit) (layers board.Layer) {
	for _, u := range units {
		layers |= c.Units[u].Moves
	}
	return layers
}

// Worth adds up the units' prices.
func (c *Catalogue) Worth(units []board.Unit) (worth int) {
	for _, u := range units {
		worth += c.Units[u].Price
	}
	return worth
}

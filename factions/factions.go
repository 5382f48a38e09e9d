// Package factions describes factions and their units, and works out what a
// faction's buildings make from the figures left in the box.
package factions

import "invader/internal/event"

// Name is how a thing is spelled in scripts and shown to people.
type Name struct{ ID, Title string }

// Unit is a kind of figure.
type Unit struct {
	Name
	Plural  string
	Faction event.Faction
	Slot    uint8 // its place in the faction's unit order
	Moves   event.Layer
	Figures int // of one colour
	Price   int
	Cost    event.Cost
	Roles   []string
	Tier    int // the level that unlocks it; one more for what is made of other units
	Source  event.Source
}

// Level is one level of a building.
type Level struct {
	Units  []event.Unit // by the card's letter
	Cost   event.Cost
	Source event.Source
}

// Building makes units.
type Building struct {
	Name
	Start  uint8
	Levels []Level
	Roles  []string
	Source event.Source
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
	Units event.Force
}

// Faction is one side's reference card.
type Faction struct {
	Name
	About       string
	Colour      string
	Emblem      string
	Playable    bool
	Invades     bool
	Units       []event.Unit // in the order listed
	Buildings   []Building
	Basic       event.Unit
	Start       event.Force
	LineLimit   int
	Producers   Producers
	Extras      []event.Unit
	EarlyMorphs []Morph // before a production
	LateMorphs  []Morph // after it
	Fusions     []Fusion
	Leaders     []Leader
	Attacking   string // reminders for a player of this faction, as a battle opens (P11)
	Defending   string
	Source      event.Source
}

// Catalogue is every faction and unit in a pack. Units[0] is unused.
type Catalogue struct {
	Factions []Faction
	Units    []Unit
}

// Levels is how far each of a faction's buildings has been raised.
type Levels [event.MaxBuildings]uint8

// Supply is the figures left in the box, by slot.
type Supply [event.MaxKinds]uint8

// Slots is a set of places in a faction's unit order.
type Slots = event.Set[uint8]

// Stock is what a seated faction has to build with.
type Stock struct {
	Levels Levels
	Supply Supply
}

// OpeningStock is a faction's stock before set-up, with so many colours of figures.
func (c *Catalogue) OpeningStock(f *Faction, colours int) (s Stock) {
	for slot, u := range f.Units {
		s.Supply[slot] = uint8(c.Units[u].Figures * colours)
	}
	for b := range f.Buildings {
		s.Levels[b] = f.Buildings[b].Start
	}
	return s
}

// Left counts a unit's figures in the box.
func (c *Catalogue) Left(s *Stock, u event.Unit) int { return int(s.Supply[c.Units[u].Slot]) }

// Take takes a figure out of the box.
func (c *Catalogue) Take(s *Stock, u event.Unit) { s.Supply[c.Units[u].Slot]-- }

// Return puts figures back in the box.
func (c *Catalogue) Return(s *Stock, units ...event.Unit) {
	for _, u := range units {
		s.Supply[c.Units[u].Slot]++
	}
}

// Layers is every way in which some of the units move.
func (c *Catalogue) Layers(units []event.Unit) (layers event.Layer) {
	for _, u := range units {
		layers |= c.Units[u].Moves
	}
	return layers
}

// Worth adds up the units' prices.
func (c *Catalogue) Worth(units []event.Unit) (worth int) {
	for _, u := range units {
		worth += c.Units[u].Price
	}
	return worth
}

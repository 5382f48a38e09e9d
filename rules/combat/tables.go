// Package combat fights a battle's skirmishes: pairing, cards and table rows,
// abilities, splash, and the odds of it all. It knows nothing of the board.
//
// A camp is a side of a battle, its team is its units, and a member is one of them. A post is a camp's
// front-liner and supporters in a skirmish. A hand is what a card or a table's row brings to it.
package combat

import (
	"slices"

	"invader/dice"
	"invader/internal/board"
)

// Ability is a word of the small vocabulary that units, rows and cards share.
type Ability uint8

// The abilities. Splashes come first, narrowest first, which is the order they strike in.
const (
	SplashBasic Ability = iota
	SplashGround
	SplashFlying
	SplashAny
	Cloak
	Detector
	Sacrifice
	CancelSupport
	KillGround
	StopRanged
	Melee
	Assist
	CloakField
	Ram

	splashKinds = SplashAny + 1
)

// Abilities is a set of them.
type Abilities = board.Set[Ability]

// AbilityNames spells each Ability as packs and scripts do.
var AbilityNames = []string{
	"splash-basic", "splash-ground", "splash-flying", "splash-any", "cloak", "detector", "sacrifice",
	"cancel-support", "kill-ground", "stop-ranged", "melee", "assist", "cloak-field", "ram",
}

func (a Ability) String() string { return AbilityNames[a] }

// MaxValue is the highest attack, health or bonus on a card or a row.
const MaxValue = 99

// Hand is what a card or a row brings to a skirmish. Hands add up.
type Hand struct {
	Attack, Health     int16
	VsGround, VsFlying int16
	Abilities          Abilities
	repeats            [KillGround + 1]uint8 // how often beyond the first it has an ability that kills
}

// Splashes is the abilities that splash.
const Splashes Abilities = 1<<splashKinds - 1

// killing is the abilities that each take a unit, and so count each time that a side has them.
const killing = Splashes | 1<<KillGround

// Bonus is what the hand adds to its attack on a unit that moves in a layer.
func (h *Hand) Bonus(target board.Layer) int16 {
	ground, flying := h.VsGround, h.VsFlying
	if target == board.Flying {
		return flying
	}
	return ground
}

func (h *Hand) empty() bool { return h.Attack|h.Health|h.VsGround|h.VsFlying == 0 && h.Abilities == 0 }

// HandOf is a hand with some abilities, which may repeat, and no values.
func HandOf(abilities []Ability) (h Hand) {
	for _, a := range abilities {
		h.gain(board.Only(a))
	}
	return h
}

// Count is how many times the hand has an ability.
func (h *Hand) Count(a Ability) int {
	switch {
	case !h.Abilities.Has(a):
		return 0
	case killing.Has(a):
		return 1 + int(h.repeats[a])
	}
	return 1
}

// AbilityList is the hand's abilities, each as often as it counts.
func (h *Hand) AbilityList() (all []Ability) {
	for a := range h.Abilities.All() {
		all = append(all, slices.Repeat([]Ability{a}, h.Count(a))...)
	}
	return all
}

func (h *Hand) gain(abilities Abilities) {
	for a := range (h.Abilities & abilities & killing).All() {
		h.repeat(a, 1)
	}
	h.Abilities |= abilities
}

// repeat stops counting at more units than a battle holds.
func (h *Hand) repeat(a Ability, times uint8) { h.repeats[a] = min(h.repeats[a]+times, board.MaxForce) }

func (h *Hand) add(o *Hand) {
	h.Attack += o.Attack
	h.Health += o.Health
	h.VsGround += o.VsGround
	h.VsFlying += o.VsFlying
	h.gain(o.Abilities)
	for a := range (o.Abilities & killing).All() {
		h.repeat(a, o.repeats[a])
	}
}

// Row is one line of a unit's combat or support table.
type Row struct {
	Hand
	For    []board.Unit // a support row helps only these in front; nil for all
	Note   string
	Source board.Source
}

// Profile is how a kind of unit fights. Its tables have a row for each total, lowest first.
type Profile struct {
	Moves, Hits board.Layer
	Basic       bool
	Support     int16
	Abilities   Abilities
	Front       []Row
	Behind      []Row // nil if it has no support table
}

// Tables is a pack's combat data. Profiles is indexed by unit.
type Tables struct {
	Dice     dice.Dice
	Ways     []int // to roll each total
	Profiles []Profile
}

// Row is what a unit rolled, in front or in support.
func (t *Tables) Row(u board.Unit, support bool, total int) *Row {
	if support {
		return &t.Profiles[u].Behind[total-t.Dice.Min()]
	}
	return &t.Profiles[u].Front[total-t.Dice.Min()]
}

// CanHit tells whether one unit can hit another.
func (t *Tables) CanHit(u, target board.Unit) bool {
	return t.Profiles[u].Hits&t.Profiles[target].Moves != 0
}

// Has tells whether a unit always has an ability.
func (t *Tables) Has(u board.Unit, a Ability) bool { return t.Profiles[u].Abilities.Has(a) }

// Names lets packs spell an Ability.
func (Ability) Names() []string { return AbilityNames }

// projectsField tells whether a unit is a source of a cloak field, which never hides its like.
func (t *Tables) projectsField(u board.Unit) bool {
	p := &t.Profiles[u]
	gives := func(r Row) bool { return r.Abilities.Has(CloakField) }
	return p.Abilities.Has(CloakField) || slices.ContainsFunc(p.Behind, gives)
}

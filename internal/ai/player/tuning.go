package player

import (
	_ "embed"
	"sync"

	"github.com/BurntSushi/toml"
)

// Tuning is the numbers that steady goes by, in each economy.
type Tuning struct{ Banked, Worked Phases }

// Phases is its numbers until it has enough points, and after that.
type Phases struct{ Scoring, Surviving Values }

// Values is what things are worth to steady. A share is out of estimate.Whole.
type Values struct {
	// What an area is worth holding.
	Area     int32
	Point    int32 // more for each point that it scores
	Urgency  int32 // and more again for each card drawn this round
	Harvest  int32 // more for each resource that it yields
	Prospect int32 // the same, on a planet with no base yet
	Base     int32
	Roomy    int32 // more for each unit that it holds

	Guards [dangers]Guards

	// Building.
	Body       int32 // any new unit
	Deadly     int32 // more if it always kills
	Sturdy     int32 // more if it never dies
	Flier      int32 // more if it flies
	Wings      int32 // and more again where there are areas for fliers only
	Thrift     int32 // what spending the whole purse costs
	Level      int32 // per cent of the appeal that a level leads to, for each round left
	Outpost    int32 // a new base
	Hinterland int32 // and this share of its planet's worth
	Early      int32 // a build gains this share for each order left in the round

	// Attacking.
	Capture  int32 // this share of an area's worth, for taking it
	Soften   int32 // and for killing all its defenders without taking it
	Raze     int32 // an invader's base
	Repel    int32 // the area of an invader that has no base on the planet yet
	Kill     int32
	Skirmish int32 // what each costs
	Absence  int32 // this share of what the attackers were worth where they stood

	Step int32 // what moving a unit costs, so that none shuffles for nothing

	// With workers and a hand of cards.
	Worker     int32 // the first of an order
	Strain     int32 // what forcing a resource card costs
	Transport  int32
	Landfall   int32 // more for each point on the planet that it leads to
	Supply     int32 // a module, for each unit that it adds to a build
	Gold       int32 // and for each gold order
	Shield     int32 // the shield, for each base
	Morph      int32 // this share of the appeal that a morph gains
	Relocate   int32 // this share of the worth that a base's new area has over its old one
	Technology int32 // for each unit that its cards help
	Recipe     int32 // and for each morph that it allows
	Card       int32 // each that the hand lacks
	Delay      int32 // what an event card costs before it has the points
	Haste      int32 // and what one is worth after that
	Repeat     int32 // per cent off a spare order's use, for each like it in the plan
}

// Guards is the share of an area's worth that its first unit secures, its first
// beside a base that holds the area already, and each later one.
type Guards struct{ First, Sentry, Later int32 }

//go:embed tuning.toml
var tuningFile string

// usualTuning is read when steady first plays, so no other command waits for it.
var usualTuning = sync.OnceValue(func() (t *Tuning) {
	if _, err := toml.Decode(tuningFile, &t); err != nil {
		panic(err) // the file is built in, and tests read it
	}
	return t
})

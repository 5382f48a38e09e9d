package headquarters

import (
	"invader/factions"
	"invader/rules/event"
)

// Terms is the overlay's numbers.
type Terms struct {
	Pool         int // figures that one invader may have away on operations
	Workers      int // at the start
	Depot        int // loads at each base
	Shells       int
	AntiAirEvery int
	AntiAir      []factions.Want
	Captives     bool
	Memory       int // cards for which a sighting is believed
	BaseMemory   int
	Missions     [event.Missions]MissionTerms
}

// MissionTerms is what a mission takes. Times are in cards.
type MissionTerms struct {
	On      bool
	Cost    int
	Again   int // the cost of sending a standing force on
	Round   int // the first in which it may start
	Alert   Alert
	Arrival int // until it first acts
	Stay    int // between its acts, or until it ends
	Rest    int // after it ends
	Replace int // after it is destroyed
	Units   []factions.Want
}

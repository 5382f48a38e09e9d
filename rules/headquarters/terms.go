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
	Hits         int // units that a shell takes
	Plunder      int // points for each load that the player takes
	Captives     bool
	Ransom       int    // points that go with a captive
	Memory       int    // cards for which a sighting is believed
	Fogless      []bool // by faction: its commander sees everything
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
	Arrival int // until it first acts; 0 if it is announced
	Stay    int // between its acts, or until it ends
	Rest    int // after it ends
	Replace int // after it is destroyed
	Units   []factions.Want
	AnyTier bool // its figures need no building
}

// Announced tells whether a mission starts only as a round opens, and acts on that round's last card (H4).
func (t *Terms) Announced(m event.Mission) bool { return m != event.Hire && t.Missions[m].Arrival == 0 }

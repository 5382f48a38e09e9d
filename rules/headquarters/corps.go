package headquarters

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Alert is how sure an invader is of the player (H3).
type Alert uint8

// The alert levels.
const (
	Calm Alert = iota
	Searching
	Hunting
)

// Names spells each Alert as scripts and packs do.
func (Alert) Names() []string { return []string{"calm", "searching", "hunting"} }

func (a Alert) String() string { return a.Names()[a] }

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

// Limits on a Corps's numbers. Never is the Ready of an operation that is over for good.
const (
	Never    = 1 << 30
	MaxFunds = 999
)

// Corps is what an invader's headquarters has.
type Corps struct {
	Funds, Workers int
	Shells         int
	Posted         int // garrisons so far
	Alert          Alert
	Captive        board.Place
	Visited        board.Planets // by the scouts, on this round of theirs
	Drawn          [board.MaxPlanets]uint8
	Gone           factions.Supply
	Ops            [event.OperationSlots]Operation
}

// Operation is one of the seven. Its units stand beside a planet, in no area.
type Operation struct {
	Mission event.Mission // NoMission unless it is on the table
	At      board.Planet
	Target  board.Place // an area, or the planet at a blockade's far end
	Due     int         // the card on which it acts next; 0 while it awaits orders
	Ready   int         // the card from which it may be started again
	Units   board.Force
}

// Out tells whether the operation is on the table.
func (o *Operation) Out() bool { return o.Mission != event.NoMission }

// Waits tells whether an operation has nothing to do until it is given orders.
func (o *Operation) Waits() bool {
	return o.Mission == event.Battery || o.Mission == event.Hunt && o.Target == board.Nowhere
}

// Away counts a side's figures on operations (H5).
func (h *Headquarters) Away(side board.Side) (n int) {
	for op := range event.Operations.All() {
		n += h.Corps[side].Ops[op].Units.Len()
	}
	return n
}

// Planets is where an operation is: one planet, or both ends of a blockaded route.
func (o *Operation) Planets() board.Planets {
	planets := board.Only(o.At)
	if far, ok := o.Target.Planet(); ok {
		planets.Add(far)
	}
	return planets
}

// Watched is the planets that a side sees: where it has units, a base that it
// holds, or scouts, a searcher or hunters (H1).
func (h *Headquarters) Watched(side board.Side) board.Planets {
	planets := h.PlanetsOf(h.Held(side))
	for _, op := range [...]event.Mission{event.Scout, event.Search, event.Hunt} {
		// Hunters on show have yet to arrive, and go by what was believed.
		if o := &h.Corps[side].Ops[op]; o.Out() && (op != event.Hunt || o.Due == 0) {
			planets.Add(o.At)
		}
	}
	return planets
}

// Approaches is the paths that hunters come by: at most two, as far apart as can be (H8).
func (h *Headquarters) Approaches(planet board.Planet) board.Paths {
	paths := h.Worlds[planet].Paths
	if paths == 0 {
		return 0
	}
	return board.Only(paths.First()) | board.Only(paths.Last())
}

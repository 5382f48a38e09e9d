package rules

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Mission is something that a headquarters can start.
type Mission uint8

// The seven operations, and then the missions that are another form of one, or of none.
const (
	NoMission Mission = iota
	Scout
	Search
	Hunt
	Blockade
	Battery
	Convoy
	Garrison
	Mines   // a Blockade with no units
	Shell   // the Battery fires
	Airlift // a Convoy with the Search's flier
	Reload  // a Convoy of shells
	Hire    // a worker
	Missions

	slots = Mines
)

// Operations is the missions that each have a place in a Corps.
const Operations board.Set[Mission] = 1<<slots - 1<<Scout

// Names spells each Mission as scripts and packs do.
func (Mission) Names() []string {
	return []string{"none", "scout", "search", "hunt", "blockade", "battery", "convoy", "garrison", "mines", "shell", "airlift", "reload", "worker"}
}

func (m Mission) String() string { return m.Names()[m] }

// Op is the operation that a mission is a form of; NoMission for Hire.
func (m Mission) Op() Mission {
	if m < slots {
		return m
	}
	return [...]Mission{Blockade, Battery, Convoy, Convoy, NoMission}[m-slots]
}

// Rule is the one that describes a mission.
func (m Mission) Rule() event.Rule {
	if m == Hire {
		return event.H4
	}
	return event.H6 + event.Rule(m.Op()-Scout)
}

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

// Headquarters is that overlay's numbers.
type Headquarters struct {
	Pool         int // figures that one invader may have away on operations
	Workers      int // at the start
	Depot        int // loads at each base
	Shells       int
	AntiAirEvery int
	AntiAir      []factions.Want
	Captives     bool
	Memory       int // cards for which a sighting is believed
	BaseMemory   int
	Terms        [Missions]MissionTerms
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
	Ops            [slots]Operation
}

// Operation is one of the seven. Its units stand beside a planet, in no area.
type Operation struct {
	Mission Mission // NoMission unless it is on the table
	At      board.Planet
	Target  board.Place // an area, or the planet at a blockade's far end
	Due     int         // the card on which it acts next; 0 while it awaits orders
	Ready   int         // the card from which it may be started again
	Units   board.Force
}

// Out tells whether the operation is on the table.
func (o *Operation) Out() bool { return o.Mission != NoMission }

// Waits tells whether an operation has nothing to do until it is given orders.
func (o *Operation) Waits() bool {
	return o.Mission == Battery || o.Mission == Hunt && o.Target == board.Nowhere
}

// Away counts a side's figures on operations (H5).
func (p *Position) Away(side board.Side) (n int) {
	for op := range Operations.All() {
		n += p.Corps[side].Ops[op].Units.Len()
	}
	return n
}

// Passable is the planets that the player can reach from one, by routes that are not blockaded (H9).
func (p *Position) Passable(from board.Planet) board.Planets {
	routes := p.Worlds[from].Routes
	for side := range p.Sides.All() {
		if o := &p.Corps[side].Ops[Blockade]; o.Out() && o.Planets().Has(from) {
			routes &^= o.Planets()
		}
	}
	return routes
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
func (p *Position) Watched(side board.Side) board.Planets {
	planets := p.PlanetsOf(p.Held(side))
	for _, op := range [...]Mission{Scout, Search, Hunt} {
		// Hunters on show have yet to arrive, and go by what was believed.
		if o := &p.Corps[side].Ops[op]; o.Out() && (op != Hunt || o.Due == 0) {
			planets.Add(o.At)
		}
	}
	return planets
}

// Approaches is the paths that hunters come by: at most two, as far apart as can be (H8).
func (p *Position) Approaches(planet board.Planet) board.Paths {
	paths := p.Worlds[planet].Paths
	if paths == 0 {
		return 0
	}
	return board.Only(paths.First()) | board.Only(paths.Last())
}

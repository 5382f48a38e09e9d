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
	return (o.Mission == event.Battery || o.Mission == event.Hunt) && o.Target == board.Nowhere
}

// Doing is the mission that an operation is busy with: for a battery that is aimed, its shell.
func (o *Operation) Doing() event.Mission {
	if o.Mission == event.Battery && o.Target != board.Nowhere {
		return event.Shell
	}
	return o.Mission
}

// Aimed is the areas that a hunt or a shell is about to strike.
func (h *Headquarters) Aimed(m event.Mission) (areas board.Areas) {
	for side := range h.Sides.All() {
		if a, ok := h.Corps[side].Ops[m.Op()].Target.Area(); ok {
			areas.Add(a)
		}
	}
	return areas
}

// Out visits the operations that are on the table.
func (c *Corps) Out(yield func(event.Mission, *Operation) bool) {
	for op := event.Scout; op < event.OperationSlots; op++ {
		if c.Ops[op].Out() && !yield(op, &c.Ops[op]) {
			return
		}
	}
}

// rested is the card from which a mission that ends now may go again.
func (h *Headquarters) rested(m event.Mission) int { return h.Played + h.Terms.Missions[m].Rest }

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

// Approaches is the paths that hunters come by: at most two, as far apart as can be (H8).
func (h *Headquarters) Approaches(planet board.Planet) board.Paths {
	paths := h.Worlds[planet].Paths
	if paths == 0 {
		return 0
	}
	return board.Only(paths.First()) | board.Only(paths.Last())
}

// heldBases is the areas where a side has a base that is not besieged.
func (h *Headquarters) heldBases(side board.Side) board.Areas { return h.Held(side) & h.Bases(side) }

// SetOperation replaces an operation, keeping its cooldown. One with NoMission takes it off the table.
func (h *Headquarters) SetOperation(side board.Side, op event.Mission, to Operation) error {
	o := &h.Corps[side].Ops[op]
	if b := &h.Battle; b.Open && b.Side == side && b.Op == op {
		return h.Refuse(OperationFights)
	}
	if h.Away(side)-o.Units.Len()+to.Units.Len() > h.Terms.Pool {
		return h.Refuse(OverPool, h.Terms.Pool)
	}
	if err := h.Restock(side, &o.Units, side, &to.Units); err != nil {
		return err
	}
	to.Ready = o.Ready
	to.Units = to.Units.Sorted()
	if to.Out() && !to.Waits() {
		to.Due = h.Played + h.notice(to.Doing())
	}
	*o = to
	h.bar(side)
	return nil
}

// bar marks the route that a side blockades, if any (H9).
func (h *Headquarters) bar(side board.Side) {
	var ends board.Planets
	if picket := &h.Corps[side].Ops[event.Blockade]; picket.Out() {
		ends = picket.Planets()
	}
	h.Bar(side, ends)
}

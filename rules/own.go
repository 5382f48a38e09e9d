package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// Keeping is how much the program keeps of the player's side.
type Keeping uint8

// The ways of keeping it. The last two are the tracked seat.
const (
	Reported Keeping = iota // only what it is told
	Banked                  // everything, in the simple economy
	Worked                  // everything, by P1 to P14
)

// Names spells each Keeping as saves do.
func (Keeping) Names() []string { return []string{"reported", "banked", "worked"} }

// Own is the player's side off the board, in the tracked seat.
type Own struct {
	Piles        Piles
	Events       Events
	Technologies board.Set[TechnologyID]
	Plan         Plan
	transports   [board.MaxPlanets]uint16 // the far ends of each planet's routes
	Workers      Workers
	modules      [MaxModules]uint8
	Keeping      Keeping
}

// Tracked tells whether the program keeps the player's side.
func (p *Position) Tracked() bool { return p.Own.Keeping != Reported }

// Worked tells whether it does so with workers and a hand of cards.
func (p *Position) Worked() bool { return p.Own.Keeping == Worked }

// ownRule is the rule behind a move of the player's. An agent's in the reported seat has none.
func (p *Position) ownRule(rule event.Rule) event.Rule { return rule.If(p.Tracked()) }

// tellOwn emits an event of the player's side.
func (e *Engine) tellOwn(rule event.Rule, ev event.Event) {
	e.said = ev
	e.said.Rule, e.said.Side = e.ownRule(rule), board.Player
	e.tell(ev.Kind)
}

// Transports is the far ends of a planet's routes that have the player's transport.
func (p *Position) Transports(from board.Planet) board.Planets {
	return board.Planets(p.Own.transports[from])
}

// PutTransport puts the player's transport on a route, or takes it off.
func (p *Position) PutTransport(from, to board.Planet, there bool) {
	for _, ends := range [...][2]board.Planet{{from, to}, {to, from}} {
		far := p.Transports(ends[0])
		far.Put(ends[1], there)
		p.Own.transports[ends[0]] = uint16(far)
	}
}

// TransportCount counts the player's transports.
func (p *Position) TransportCount() (ends int) {
	for planet := range p.Planets.All() {
		ends += p.Transports(planet).Len()
	}
	return ends / 2
}

// Crossable is the planets that the player's units can reach from one (P8, P12).
func (p *Position) Crossable(from board.Planet) board.Planets {
	if p.Worked() {
		return p.Passable(from) & p.Transports(from)
	}
	return p.Passable(from)
}

// removeTransports removes those that have both ends among some planets.
func (e *Engine) removeTransports(rule event.Rule, planets lang.Value) {
	adrift := board.Planets(planets)
	for from := range adrift.All() {
		for to := range (e.Transports(from) & adrift).All() {
			e.PutTransport(from, to, false)
			e.tellOwn(rule, event.Event{Kind: event.TransportLost, From: from.Place(), To: to.Place()})
		}
	}
}

// Modules counts the player's modules of one kind.
func (t Table) Modules(id ModuleID) int { return t.fitted(&t.Kit().Modules[id], id) }

func (p *Position) fitted(m *Module, id ModuleID) int {
	if m.Shield && p.Shield {
		return 1
	}
	return int(p.Own.modules[id])
}

// PutModules sets that count.
func (t Table) PutModules(id ModuleID, n int) {
	if t.Kit().Modules[id].Shield {
		t.Shield = n > 0
	} else {
		t.Own.modules[id] = uint8(n)
	}
}

// sumModules adds up something over all the player's modules.
func (t Table) sumModules(each func(*Module) int) (sum int) {
	modules := t.Kit().Modules
	for id := range modules {
		if n := t.fitted(&modules[id], ModuleID(id)); n > 0 {
			sum += n * each(&modules[id])
		}
	}
	return sum
}

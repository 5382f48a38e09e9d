package notation

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// ownFacts is the player's side, all but the first and the shield's module only in the tracked seat.
var ownFacts = []syntax[Fact]{
	spec("seat", "reported|tracked", "Who keeps the player's side. It can only be set to reported.",
		func(r *reader) Fact { return SeatFact(r.oneOf("seat", seats) == 1) }),
	workersSpec("pool", "Free workers.", &WorkersFact{}),
	workersSpec("unavailable", "Workers that wait for the regroup.", &WorkersFact{Unavailable: true}),
	spec("mining", "AREA|RESOURCE N", "Workers on an area's resource card, or on a permanent one.", parseMining),
	spec("banked", "RESOURCE N", "What the player has to spend, in the banked economy.", func(r *reader) Fact {
		if r.tracked() && r.Worked() {
			r.fail("nothing is banked in this game (P4); use `pool` and `mining`")
		}
		resource := board.Resource(r.oneOf("resource", r.resourceIDs()))
		return &BankedFact{resource, r.number("the number", 0, rules.MaxFunds)}
	}),
	spec("transport", "PLANET PLANET yes|no", "Whether a route has the player's transport.", func(r *reader) Fact {
		r.worked()
		return &TransportFact{r.planet(), r.planet(), r.yes()}
	}),
	spec("module", "NAME N", "The player's modules of one kind.", parseModule),
	spec("technology", "NAME yes|no", "Whether the player has a technology, with its cards.", func(r *reader) Fact {
		if !r.worked() {
			return nil
		}
		return &TechnologyFact{rules.TechnologyID(r.oneOf("technology", r.technologyIDs())), r.yes()}
	}),
}

// SeatFact is whether the program keeps the player's side.
type SeatFact bool

// Text implements Fact.
func (f SeatFact) Text(rules.Table) string {
	if f {
		return "seat " + seats[1]
	}
	return "seat " + seats[0]
}

// Actual implements Fact.
func (SeatFact) Actual(g *game.Game) Fact { return SeatFact(g.Tracked()) }

func (f SeatFact) set(g *game.Game) error {
	switch {
	case bool(f) == g.Tracked():
	case bool(f):
		return g.Rules.Refuse(rules.NoWayBack)
	default:
		g.Table().Untrack()
	}
	return nil
}

// WorkersFact is how many workers are in one place: by default, the pool.
type WorkersFact struct {
	Unavailable bool
	Permanent   board.Set[board.Resource] // at most one
	Card        board.Place
	N           int
}

func workersSpec(name, about string, where *WorkersFact) syntax[Fact] {
	return spec(name, "N", about, func(r *reader) Fact { return r.workers(*where) })
}

func (r *reader) workers(f WorkersFact) Fact {
	r.worked()
	f.N = r.number("the number", 0, rules.MaxWorkers)
	return &f
}

func parseMining(r *reader) Fact {
	i := r.oneOf("{area}", append(r.areaIDs(), r.resourceIDs()...))
	if i < r.Areas.Len() {
		return r.workers(WorkersFact{Card: board.Area(i).Place()})
	}
	return r.workers(WorkersFact{Permanent: board.Only(board.Resource(i - r.Areas.Len()))})
}

// in is where a table keeps the number, and how a script names that.
func (f *WorkersFact) in(t rules.Table) (*uint8, string) {
	w := &t.Own.Workers
	switch a, onCard := f.Card.Area(); {
	case onCard:
		return &w.On[a], "mining " + t.AreaID(a)
	case f.Permanent != 0:
		return &w.Permanent[f.Permanent.First()], "mining " + t.Resources[f.Permanent.First()].ID
	case f.Unavailable:
		return &w.Unavailable, "unavailable"
	}
	return &w.Pool, "pool"
}

// Text implements Fact.
func (f *WorkersFact) Text(t rules.Table) string {
	_, subject := f.in(t)
	return fmt.Sprint(subject, " ", f.N)
}

// Actual implements Fact.
func (f *WorkersFact) Actual(g *game.Game) Fact {
	actual := *f
	n, _ := f.in(g.Table())
	actual.N = int(*n)
	return &actual
}

func (f *WorkersFact) set(g *game.Game) error {
	place, _ := f.in(g.Table())
	return g.Table().SetWorkers(place, f.N)
}

// BankedFact is how much of a resource the purse holds.
type BankedFact struct {
	Resource board.Resource
	N        int
}

// Text implements Fact.
func (f *BankedFact) Text(t rules.Table) string {
	return fmt.Sprint("banked ", t.Resources[f.Resource].ID, " ", f.N)
}

// Actual implements Fact.
func (f *BankedFact) Actual(g *game.Game) Fact {
	return &BankedFact{f.Resource, int(g.Purse.Funds[f.Resource])}
}

func (f *BankedFact) set(g *game.Game) error {
	g.Purse.Funds[f.Resource] = int16(f.N)
	return nil
}

// TransportFact is whether a route has the player's transport.
type TransportFact struct {
	From, To board.Planet
	There    bool
}

// Text implements Fact.
func (f *TransportFact) Text(t rules.Table) string {
	return "transport " + t.PlanetID(f.From) + " " + t.PlanetID(f.To) + " " + spellYes(f.There)
}

// Actual implements Fact.
func (f *TransportFact) Actual(g *game.Game) Fact {
	return &TransportFact{f.From, f.To, g.Transports(f.From).Has(f.To)}
}

func (f *TransportFact) set(g *game.Game) error { return g.Table().SetTransport(f.From, f.To, f.There) }

// ModuleFact is how many modules of one kind the player has.
type ModuleFact struct {
	Module rules.ModuleID
	N      int
}

func parseModule(r *reader) Fact {
	if r.Kit() == nil {
		r.lacks("modules")
		return nil
	}
	if id := r.line.Verb(); !slices.Contains(r.moduleIDs(), id) && r.anyKitHas(id) {
		return &ForeignModuleFact{r.word("the module", nil), r.number("the number", 0, board.MaxFigures)}
	}
	f := &ModuleFact{rules.ModuleID(r.oneOf("module", r.moduleIDs())), r.number("the number", 0, board.MaxFigures)}
	if r.err == nil && !r.Kit().Modules[f.Module].Shield {
		r.worked()
	}
	return f
}

// Text implements Fact.
func (f *ModuleFact) Text(t rules.Table) string {
	return fmt.Sprint("module ", t.Kit().Modules[f.Module].ID, " ", f.N)
}

// Actual implements Fact.
func (f *ModuleFact) Actual(g *game.Game) Fact {
	return &ModuleFact{f.Module, g.Table().Modules(f.Module)}
}

func (f *ModuleFact) set(g *game.Game) error { return g.Table().SetModules(f.Module, f.N) }

func (r *reader) anyKitHas(module string) bool {
	return slices.ContainsFunc(r.Kits, func(kit *rules.Kit) bool {
		return kit != nil && slices.ContainsFunc(kit.Modules, func(m rules.Module) bool { return m.ID == module })
	})
}

// ForeignModuleFact is a ModuleFact for a kind that only other factions have.
type ForeignModuleFact struct {
	ID string
	N  int
}

// Text implements Fact.
func (f *ForeignModuleFact) Text(rules.Table) string { return fmt.Sprint("module ", f.ID, " ", f.N) }

// Actual implements Fact.
func (f *ForeignModuleFact) Actual(*game.Game) Fact { return &ForeignModuleFact{ID: f.ID} }

func (f *ForeignModuleFact) set(g *game.Game) error {
	if f.N > 0 {
		return g.Rules.Refuse(rules.ForeignModule, f.ID)
	}
	return nil
}

// TechnologyFact is whether the player has a technology.
type TechnologyFact struct {
	Technology rules.TechnologyID
	Owned      bool
}

// Text implements Fact.
func (f *TechnologyFact) Text(t rules.Table) string {
	return "technology " + t.Kit().Technologies[f.Technology].ID + " " + spellYes(f.Owned)
}

// Actual implements Fact.
func (f *TechnologyFact) Actual(g *game.Game) Fact {
	return &TechnologyFact{f.Technology, g.Own.Technologies.Has(f.Technology)}
}

func (f *TechnologyFact) set(g *game.Game) error {
	g.Table().PutTechnology(f.Technology, f.Owned)
	return nil
}

// ownSubjects is one Settable for each thing of the player's side that a game keeps.
func ownSubjects(t rules.Table) (all []Settable) {
	if !t.Tracked() {
		return nil
	}
	all = append(all, &OrdersFact{})
	if t.Own.Events.Kept || t.Worked() {
		all = append(all, EventsFact(0))
	}
	if t.Own.Events.Kept {
		all = append(all, &CardsFact{Pile: EventsRead}, &CardsFact{Pile: EventsHeld})
	}
	if t.Worked() {
		all = append(all, &WorkersFact{}, &WorkersFact{Unavailable: true})
	}
	for r := range board.Resource(len(t.Resources)) {
		if t.Worked() {
			all = append(all, &WorkersFact{Permanent: board.Only(r)})
		} else if r != board.Points {
			all = append(all, &BankedFact{Resource: r})
		}
	}
	if !t.Worked() {
		return all
	}
	for a := range t.Areas.All() {
		all = append(all, &WorkersFact{Card: a.Place()})
	}
	for p := range t.Planets.All() {
		for q := range (t.Planets &^ board.FirstN[board.Planet](int(p)+1)).All() {
			all = append(all, &TransportFact{From: p, To: q})
		}
	}
	for id, module := range t.Kit().Modules {
		if !module.Shield { // which has its own fact
			all = append(all, &ModuleFact{Module: rules.ModuleID(id)})
		}
	}
	for id := range t.Kit().Technologies {
		all = append(all, &TechnologyFact{Technology: rules.TechnologyID(id)})
	}
	return append(all, &CardsFact{Pile: Hand}, &CardsFact{Pile: Discards})
}

package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/rules"
)

// Intercept has the player's units in an area strike at an operation.
type Intercept struct {
	Side board.Side
	Op   rules.Mission
	From board.Area
}

var interceptSyntax = spec("intercept", "FACTION OPERATION AREA", "With headquarters: the player's units in the area strike at an operation.", func(r *reader) Move {
	return &Intercept{r.corps(), r.operation(), r.area()}
})

// Text implements Move.
func (m *Intercept) Text(g *Game) string {
	return fmt.Sprintf("intercept %s %s %s", g.Table().SideID(m.Side), m.Op, g.Table().AreaID(m.From))
}

func (m *Intercept) apply(g *Game) error { return g.engine.Intercept(m.Side, m.Op, m.From) }

// corps reads an invader, in a game with headquarters.
func (r *reader) corps() board.Side {
	if r.HQ == nil {
		r.fail("this game has no headquarters; start one with with=headquarters")
	}
	return r.side("", false)
}

var (
	operationIDs = spellAll(rules.Operations, rules.Mission.String)
	// forms is the missions that stand on the table.
	forms = rules.Operations | 1<<rules.Mines | 1<<rules.Airlift | 1<<rules.Reload
)

// form reads an operation, or another form of one.
func (r *reader) form() rules.Mission {
	return slices.Collect(forms.All())[r.oneOf("operation", spellAll(forms, rules.Mission.String))]
}

func (r *reader) operation() rules.Mission { return r.form().Op() }

var corpsFacts = append([]syntax[Fact]{
	spec("operation", "FACTION OPERATION none|PLANET [TARGET] [UNIT…]", "Where an operation stands. Its target is an area, or the planet at a blockade's far end.", parseOperation),
	spec("captive", "FACTION none|AREA", "The base where an invader holds a captive.", func(r *reader) Fact {
		return &CaptiveFact{r.corps(), r.areaOrNone()}
	}),
}, tallyFacts()...)

// OperationFact is where an operation stands, and with what.
type OperationFact struct {
	Side    board.Side
	Op      rules.Mission
	Mission rules.Mission // NoMission if it is not on the table
	At      board.Planet
	Target  board.Place
	Units   board.Force
}

func parseOperation(r *reader) Fact {
	f := &OperationFact{Side: r.corps(), Mission: r.form()}
	f.Op = f.Mission.Op()
	planets := spellAll(r.Planets, r.PlanetID)
	at := r.oneOf("{planet}", append(planets, "none"))
	if at == len(planets) {
		return &OperationFact{Side: f.Side, Op: f.Op}
	}
	f.At = board.Planet(at)
	switch aimed := r.more() && strings.Contains(r.line.Words[0], "."); {
	case f.Op == rules.Blockade:
		f.Target = r.planet().Place()
	case f.Op == rules.Hunt && aimed, f.Op >= rules.Convoy && f.Mission != rules.Reload:
		f.Target = r.area().Place()
	}
	if a, ok := f.Target.Area(); ok && r.PlanetOf(a) != f.At || f.Target == f.At.Place() {
		r.fail("that target does not go with %s; name {a area} on it, or for a blockade another {planet}", planets[at])
	}
	if r.more() {
		f.Units = r.units(f.Side)
	}
	return f
}

// Text implements Fact.
func (f *OperationFact) Text(t rules.Table) string {
	if f.Mission == rules.NoMission {
		return fmt.Sprintf("operation %s %s none", t.SideID(f.Side), f.Op)
	}
	units := f.Units.DearestFirst()
	words := []string{"operation", t.SideID(f.Side), f.Mission.String(), t.Tile(f.At).ID, t.PlaceID(f.Target), t.Spell(&units, " ")}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// Actual implements Fact.
func (f *OperationFact) Actual(g *Game) Fact {
	o := &g.Corps[f.Side].Ops[f.Op]
	return &OperationFact{f.Side, f.Op, o.Mission, o.At, o.Target, o.Units}
}

func (f *OperationFact) set(g *Game) error {
	return g.Table().SetOperation(f.Side, f.Op, rules.Operation{Mission: f.Mission, At: f.At, Target: f.Target, Units: f.Units})
}

// CaptiveFact is where an invader holds a captive, if anywhere.
type CaptiveFact struct {
	Side board.Side
	At   board.Place
}

// Text implements Fact.
func (f *CaptiveFact) Text(t rules.Table) string {
	return "captive " + t.SideID(f.Side) + " " + cmp.Or(t.PlaceID(f.At), "none")
}

// Actual implements Fact.
func (f *CaptiveFact) Actual(g *Game) Fact { return &CaptiveFact{f.Side, g.Corps[f.Side].Captive} }

func (f *CaptiveFact) set(g *Game) error {
	g.Corps[f.Side].Captive = f.At
	return nil
}

// stoppedClocks is `due … 0` for each operation that awaits orders. A bare table has
// that too, but it must be said again after `set operation`, which starts the clock.
func (g *Game) stoppedClocks() (all []Settable) {
	for side := range g.Sides.All() {
		for op := range rules.Operations.All() {
			if o := &g.Corps[side].Ops[op]; o.Out() && o.Due == 0 && !o.Waits() {
				all = append(all, &TallyFact{Tally: Due, Side: side, Of: int(op - rules.Scout)})
			}
		}
	}
	return all
}

// corpsSubjects is the headquarters' part of subjects.
func (g *Game) corpsSubjects() (all []Settable) {
	if g.Rules.HQ == nil {
		return nil
	}
	for side := range g.Sides.All() {
		for op := range rules.Operations.All() {
			all = append(all, &OperationFact{Side: side, Op: op})
		}
		all = append(all, &CaptiveFact{Side: side})
		for tally := range Tally(len(tallies)) {
			for i := range max(1, len(tally.subjects(g.Table(), side))) {
				all = append(all, &TallyFact{Tally: tally, Side: side, Of: i})
			}
		}
	}
	return all
}

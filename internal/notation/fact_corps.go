package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// corps reads an invader, in a game with headquarters.
func (r *reader) corps() board.Side {
	if r.g.HQ == nil {
		r.fail("this game has no headquarters; start one with with=headquarters")
	}
	return r.side("", false)
}

var (
	operationIDs = spellAll(event.Operations, event.Mission.String)
	// forms is the missions that stand on the table.
	forms = event.Operations | 1<<event.Mines | 1<<event.Airlift | 1<<event.Reload
)

// form reads an operation, or another form of one.
func (r *reader) form() event.Mission {
	return slices.Collect(forms.All())[r.oneOf("operation", spellAll(forms, event.Mission.String))]
}

var corpsFacts = append([]syntax[Fact]{
	spec("operation", "FACTION OPERATION none|PLANET [TARGET] [UNIT…]",
		"Where an operation stands. Its target is an area, or the planet at a blockade's far end.", parseOperation),
	spec("captive", "FACTION none|AREA", "The base where an invader holds a captive.", func(r *reader) Fact {
		return &CaptiveFact{r.corps(), r.areaOrNone()}
	}),
}, tallyFacts()...)

// OperationFact is where an operation stands, and with what.
type OperationFact struct {
	Side    board.Side
	Op      event.Mission
	Mission event.Mission // NoMission if it is not on the table
	At      board.Planet
	Target  board.Place
	Units   board.Force
}

func parseOperation(r *reader) Fact {
	f := &OperationFact{Side: r.corps(), Mission: r.form()}
	f.Op = f.Mission.Op()
	planets := r.planetIDs()
	at := r.oneOf("{planet}", append(planets, "none"))
	if at == len(planets) {
		return &OperationFact{Side: f.Side, Op: f.Op}
	}
	f.At = board.Planet(at)
	switch aimed := r.more() && strings.Contains(r.line.Words[0], "."); {
	case f.Op == event.Blockade:
		f.Target = r.planet().Place()
	case (f.Op == event.Hunt || f.Op == event.Battery) && aimed, needsArea(f.Mission):
		f.Target = r.area().Place()
	}
	if !r.wellAimed(f.operation()) {
		r.fail("that target does not go with %s; name {a area} on it, or for a blockade another {planet}", planets[at])
	}
	if r.more() {
		f.Units = r.units(f.Side)
	}
	return f
}

// wellAimed tells whether an operation has the kind of target that it needs, in a place that goes with its planet.
func (r *reader) wellAimed(o *headquarters.Operation) bool {
	op := o.Mission.Op()
	if far, ok := o.Target.Planet(); ok || op == event.Blockade {
		return ok && op == event.Blockade && far != o.At
	}
	if a, ok := o.Target.Area(); ok && op == event.Battery {
		return r.Near(board.Only(o.At)).Has(r.PlanetOf(a))
	} else if ok {
		return r.PlanetOf(a) == o.At && (op == event.Hunt || needsArea(o.Mission))
	}
	return o.Target == board.Nowhere && !needsArea(o.Mission)
}

func needsArea(m event.Mission) bool { return m.Op() >= event.Convoy && m != event.Reload }

// Text implements Fact.
func (f *OperationFact) Text(t rules.Table) string {
	if f.Mission == event.NoMission {
		return fmt.Sprintf("operation %s %s none", t.SideID(f.Side), f.Op)
	}
	units := f.Units.DearestFirst()
	text := fmt.Sprintf("operation %s %s %s %s %s",
		t.SideID(f.Side), f.Mission, t.PlanetID(f.At), t.PlaceID(f.Target), t.Spell(&units, " "))
	return strings.Join(strings.Fields(text), " ")
}

// Actual implements Fact.
func (f *OperationFact) Actual(g *game.Game) Fact {
	o := &g.HQ.Corps[f.Side].Ops[f.Op]
	return &OperationFact{f.Side, f.Op, o.Mission, o.At, o.Target, o.Units}
}

func (f *OperationFact) set(g *game.Game) error {
	return g.HQ.SetOperation(f.Side, f.Op, *f.operation())
}

func (f *OperationFact) operation() *headquarters.Operation {
	return &headquarters.Operation{Mission: f.Mission, At: f.At, Target: f.Target, Units: f.Units}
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
func (f *CaptiveFact) Actual(g *game.Game) Fact {
	return &CaptiveFact{f.Side, g.HQ.Corps[f.Side].Captive}
}

func (f *CaptiveFact) set(g *game.Game) error {
	g.HQ.Corps[f.Side].Captive = f.At
	return nil
}

// stoppedClocks is `due … 0` for each operation that awaits orders. A bare table has
// that too, but it must be said again after `set operation`, which starts the clock.
func stoppedClocks(g *game.Game) (all []Settable) {
	if g.HQ == nil {
		return nil
	}
	for side := range g.Sides.All() {
		for op := range event.Operations.All() {
			if o := &g.HQ.Corps[side].Ops[op]; o.Out() && o.Due == 0 && !o.Waits() {
				all = append(all, &TallyFact{Tally: Due, Side: side, Of: int(op - event.Scout)})
			}
		}
	}
	return all
}

// corpsSubjects is the headquarters' part of subjects.
func corpsSubjects(g *game.Game) (all []Settable) {
	if g.HQ == nil {
		return nil
	}
	for side := range g.Sides.All() {
		for op := range event.Operations.All() {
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

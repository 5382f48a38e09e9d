package game

import (
	"slices"

	"invader/internal/event"
)

// Show writes the position as `set` lines, in an order that the same `new` accepts.
func (g *Game) Show() (lines []string) {
	fresh := New(g.Rules)
	if err := fresh.Apply(g.Opening()); err != nil {
		return nil
	}
	var waiting []Settable
	for _, subject := range g.subjects() {
		f := subject.Actual(g).(Settable)
		if _, same := fresh.Holds(f); !same || !isLayout(f) {
			waiting = append(waiting, f)
		}
	}
	waiting = append(waiting, g.stoppedClocks()...)
	try := func(f Settable) bool {
		ok := f.set(fresh) == nil
		if ok {
			lines = append(lines, "set "+f.Text(g.Table()))
		}
		return ok
	}
	g.makeWay(fresh, try)
	// A fact may need figures or room that a later one frees.
	for before := 0; len(waiting) != before; {
		before, waiting = len(waiting), slices.DeleteFunc(waiting, try)
	}
	for _, f := range waiting {
		lines = append(lines, "set "+f.Text(g.Table()))
	}
	return lines
}

// makeWay moves a fresh game's invaders off the paths that an ally has taken since.
// Each steps to its own path, after any that stands there has stepped aside.
func (g *Game) makeWay(fresh *Game, try func(Settable) bool) {
	step := func(side event.Side, to event.Path) {
		if from := fresh.Seats[side].Active; try(&ActiveFact{side, to}) {
			try(&LineFact{Path: from})
		}
	}
	for side := range g.Sides.All() {
		to := g.Seats[side].Active
		if !fresh.AlliedPaths(side).Has(to) && !g.AlliedPaths(side).Has(fresh.Seats[side].Active) {
			continue
		}
		if free := fresh.Paths &^ fresh.AlliedPaths(event.Nobody); fresh.AlliedPaths(side).Has(to) && free != 0 {
			step(fresh.Owner(to), free.First())
		}
		step(side, to)
	}
}

// isLayout tells whether a fact is one that `show` leaves out until it changes.
func isLayout(f Fact) bool {
	switch f := f.(type) {
	case *SiteFact, *RouteFact, *DeckFact, *OperationFact, *TallyFact, *CaptiveFact:
		return true
	case *CountFact:
		return f.Counter > Round
	}
	return false
}

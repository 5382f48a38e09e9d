package game

import (
	"slices"

	"invader/internal/board"
)

// Facts spells all that `set` can make true of the game, in an order that it may be set in.
func (g *Game) Facts() (texts []string) {
	for _, f := range g.settable() {
		texts = append(texts, f.Text(g.Table()))
	}
	return texts
}

// settable starts with the count of cards, from which an operation that is set takes its clock.
func (g *Game) settable() (all []Settable) {
	subjects := append([]Settable{&PlayedFact{}}, g.subjects()...)
	for side := range (g.Sides | board.Only(board.Player)).All() {
		subjects = append(subjects, &MindFact{Side: side})
	}
	for _, subject := range subjects {
		all = append(all, subject.Actual(g).(Settable))
	}
	return all
}

// fresh is the game as its `new` left it.
func (g *Game) fresh() *Game {
	fresh := New(g.Rules)
	_ = fresh.Apply(g.Opening()) // it has been applied before
	return fresh
}

// shown is the facts that are worth telling to someone who knows the fresh game.
func (g *Game) shown(fresh *Game) []Settable {
	facts := slices.DeleteFunc(g.settable(), func(f Settable) bool {
		_, same := fresh.Holds(f)
		return same && isLayout(f)
	})
	return append(facts, g.stoppedClocks()...)
}

// Expectations is `expect` lines that pin the game down, short of what its commanders think.
func (g *Game) Expectations() (lines []string) {
	var facts []Fact
	for _, f := range g.shown(g.fresh()) {
		if _, isMind := f.(*MindFact); !isMind {
			facts = append(facts, f)
		}
	}
	for _, f := range slices.Concat(facts, g.commanders(), []Fact{&BattleFact{}, Undecided}) {
		actual, _ := g.Holds(f)
		lines = append(lines, "expect "+actual)
	}
	return lines
}

// commanders is a fact for each invader that has one.
func (g *Game) commanders() (all []Fact) {
	for side := range g.Sides.All() {
		if g.Commander(side) != nil {
			id := func(g *Game, side board.Side) string { return g.Commander(side).ID }
			all = append(all, &ThoughtFact{name: "commander", side: side, read: id})
		}
	}
	return all
}

// Show writes the game as `set` lines, in an order that the same `new` accepts. What cannot be set is a comment.
func (g *Game) Show() (lines []string) {
	fresh := g.fresh()
	waiting := g.shown(fresh)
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
	remarks := g.commanders()
	if g.Over() {
		remarks = append(remarks, Undecided)
	}
	for _, f := range remarks {
		actual, _ := g.Holds(f)
		lines = append(lines, "# "+actual)
	}
	return lines
}

// makeWay moves a fresh game's invaders off the paths that an ally has taken since.
// Each steps to its own path, after any that stands there has stepped aside.
func (g *Game) makeWay(fresh *Game, try func(Settable) bool) {
	step := func(side board.Side, to board.Path) {
		if from := fresh.Seats[side].Active; try(&ActiveFact{side, to}) {
			try(&LineFact{Path: from})
		}
	}
	for side := range g.Sides.All() {
		to := g.Seats[side].Active
		if !fresh.AlliedPaths(side).Has(to) && !g.AlliedPaths(side).Has(fresh.Seats[side].Active) {
			continue
		}
		if free := fresh.Paths &^ fresh.TakenPaths(); fresh.AlliedPaths(side).Has(to) && free != 0 {
			step(fresh.Owner(to), free.First())
		}
		step(side, to)
	}
}

// isLayout tells whether a fact is one that `show` leaves out until it changes.
func isLayout(f Fact) bool {
	switch f := f.(type) {
	case *SiteFact, *RouteFact, *DeckFact, *OperationFact, *TallyFact, *CaptiveFact, *PlayedFact, *MindFact, *IncomeFact:
		return true
	case *CountFact:
		return f.Counter > Round
	}
	return false
}

package notation

import (
	"slices"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules/lang"
)

// FactTexts spells all that `set` can make true of the game, in an order that it may be set in.
func FactTexts(g *game.Game) (texts []string) {
	for _, f := range settableFacts(g) {
		texts = append(texts, f.Text(g.Table()))
	}
	return texts
}

// settableFacts starts with the count of cards, from which an operation that is set takes its clock.
func settableFacts(g *game.Game) (all []Settable) {
	subjects := slices.Concat([]Settable{&CountFact{Counter: played}}, writtenSubjects(g), subjects(g))
	for side := range (g.Sides | board.Only(board.Player)).All() {
		if g.Rules.HasBoard() {
			subjects = append(subjects, &MindFact{Side: side})
		}
	}
	for _, subject := range subjects {
		all = append(all, subject.Actual(g).(Settable))
	}
	return all
}

// Minds is a `set` line for each mind that is not as the game began.
func Minds(g *game.Game) (lines []string) {
	for _, f := range shown(g, freshGame(g)) {
		if _, isMind := f.(*MindFact); isMind {
			lines = append(lines, "set "+f.Text(g.Table()))
		}
	}
	return lines
}

// freshGame is the game as its `new` left it.
func freshGame(g *game.Game) *game.Game {
	fresh := game.New(g.Rules)
	_ = fresh.Apply(g.Opening()) // it has been applied before
	return fresh
}

// shown is the facts that are worth telling to someone who knows the fresh game.
func shown(g *game.Game, fresh *game.Game) []Settable {
	facts := slices.DeleteFunc(settableFacts(g), func(f Settable) bool {
		_, same := Holds(fresh, f)
		return same && isLayout(f)
	})
	return append(facts, stoppedClocks(g)...)
}

// Expectations is `expect` lines that pin the game down, short of what its commanders think.
func Expectations(g *game.Game) (lines []string) {
	var facts []Fact
	for _, f := range shown(g, freshGame(g)) {
		if _, isMind := f.(*MindFact); !isMind {
			facts = append(facts, f)
		}
	}
	facts = append(facts, commanders(g)...)
	if g.Rules.HasBoard() {
		facts = append(facts, &BattleFact{})
	}
	if g.Rules.Program.Questions != nil {
		facts = append(facts, QuestionFact(none))
	}
	if g.Table().WrittenEnding() != nil {
		facts = append(facts, EndingFact(none))
	}
	for _, f := range append(facts, Undecided) {
		actual, _ := Holds(g, f)
		lines = append(lines, "expect "+actual)
	}
	return lines
}

// commanders is a fact for each invader that has one.
func commanders(g *game.Game) (all []Fact) {
	for side := range g.Sides.All() {
		if staff.Commander(g, side) != nil {
			all = append(all, &ThoughtFact{name: "commander", side: side, read: commanderOf})
		}
	}
	return all
}

// Show writes the game as `set` lines, in an order that the same `new` accepts. What cannot be set is a comment.
func Show(g *game.Game) []string { return show(g, showsMoment(g)) }

// ShowWhole is Show with any stopped turn, battle and ending set too, in every seat.
func ShowWhole(g *game.Game) []string { return show(g, true) }

func show(g *game.Game, withMoment bool) (lines []string) {
	fresh := freshGame(g)
	waiting := shown(g, fresh)
	try := func(f Settable) bool {
		ok := fresh.Do(&Set{f}) == nil
		if ok {
			lines = append(lines, "set "+f.Text(g.Table()))
		}
		return ok
	}
	if fresh.Tracked() && !g.Tracked() {
		try(SeatFact(false))
		waiting = slices.DeleteFunc(waiting, func(f Settable) bool { return f == SeatFact(false) })
	}
	if fresh.Over() {
		try(EndingFact(none))
	}
	if fresh.Turn.Open() {
		try(&UnfinishedFact{nothingUnfinished})
	}
	makeWay(g, fresh, try)
	// A fact may need figures or room that a later one frees.
	for before := 0; len(waiting) != before; {
		before, waiting = len(waiting), slices.DeleteFunc(waiting, try)
	}
	for _, f := range waiting {
		lines = append(lines, "set "+f.Text(g.Table()))
	}
	if withMoment && (g.Turn.Open() || g.Battle.Open) {
		lines = append(lines, "set "+new(UnfinishedFact).Actual(g).Text(g.Table()))
	}
	if withMoment && g.Over() {
		lines = append(lines, "set "+EndingFact(none).Actual(g).Text(g.Table()))
	}
	remarks := commanders(g)
	if g.Turn.Rest.Asking() {
		remarks = append(remarks, QuestionFact(none))
	}
	if g.Over() {
		remarks = append(remarks, Undecided)
	}
	for _, f := range remarks {
		actual, _ := Holds(g, f)
		lines = append(lines, "# "+actual)
	}
	return lines
}

// showsMoment tells whether `show` gives back a stopped turn and the ending: where the player's side is kept,
// or the pack writes more than its orders and research.
func showsMoment(g *game.Game) bool {
	p := g.Rules.Program
	return g.Setup.Tracked || !g.Rules.HasDeck() ||
		p.Cells+len(p.Questions)+len(p.Endings)+len(p.Actions) > 0 ||
		p.Moments != [lang.NumMoments]*lang.Rule{} || g.Turn.Drawn > 0
}

// makeWay moves a fresh game's invaders off the paths that an ally has taken since.
// Each steps to its own path, after any that stands there has stepped aside.
func makeWay(g *game.Game, fresh *game.Game, try func(Settable) bool) {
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
	case *SiteFact, *RouteFact, *DeckFact, *OperationFact, *TallyFact, *CaptiveFact, *MindFact, *IncomeFact:
		return true
	case SeatFact, *TransportFact, *ModuleFact, *TechnologyFact, *OrdersFact:
		return true
	case *BuildingFact:
		return f.Side == board.Player
	case *WorkersFact:
		return *f != WorkersFact{N: f.N}
	case *CardsFact:
		return f.Pile != Hand
	case *CountFact:
		return f.Counter > Round
	case *CounterFact:
		return f.Counter.Per != nil && lang.Value(f.Value) == f.Counter.Start
	}
	return false
}

package notation

import (
	"reflect"
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// Fact is something about a game that `expect` can check.
type Fact interface {
	// Text spells the fact as a script does.
	Text(t rules.Table) string
	// Actual is what is true of the same subject.
	Actual(g *game.Game) Fact
}

// Settable is a Fact that `set` can make true.
type Settable interface {
	Fact
	set(g *game.Game) error
}

var facts = slices.Concat(onBoard(boardFacts), onBoard(sideFacts), onBoard(ownFacts), onBoard(cardFacts), gameFacts,
	writtenFacts, onBoard(commanderFacts), mindFacts, onBoard(corpsFacts))

// Holds tells whether a fact is true, and spells what is.
func Holds(g *game.Game, f Fact) (actual string, ok bool) {
	actual = f.Actual(g).Text(g.Table())
	return actual, actual == f.Text(g.Table())
}

// Set makes a fact true. It triggers no rule.
type Set struct{ Fact Settable }

func parseSet(r *reader) rules.Move {
	f, ok := parseBy(r, "fact", "set ", facts).(Settable)
	if !ok {
		r.fail("that fact follows from the others and cannot be set; use `expect` to check it")
	}
	return &Set{f}
}

// Apply implements rules.Move.
func (m *Set) Apply(e *rules.Engine) error {
	return e.Correct(func() error { return m.Fact.set(game.Of(e)) })
}

// subjects is one Settable for each thing that can be set, whatever its value.
func subjects(g *game.Game) (all []Settable) {
	t := g.Table()
	if g.Setup.Tracked {
		all = append(all, SeatFact(false))
	}
	for a := range t.Areas.All() {
		all = append(all, &SiteFact{Area: a})
	}
	for p := range t.Planets.All() {
		for q := range (t.Planets &^ board.FirstN[board.Planet](int(p)+1)).All() {
			all = append(all, &RouteFact{From: p, To: q})
		}
	}
	for side := range t.Sides.All() {
		all = append(all, &ActiveFact{Side: side})
	}
	for p := range t.Paths.All() {
		all = append(all, &LineFact{Path: p})
	}
	for a := range t.Areas.All() {
		all = append(all, &AreaFact{Area: a}, &BaseFact{Area: a}, &DepletedFact{Area: a}, &IncomeFact{Area: a})
	}
	for side := range (t.Sides | board.OnlyIf(board.Player, t.HasBoard())).All() {
		for b := range t.Faction(side).Buildings {
			all = append(all, &BuildingFact{Side: side, Building: board.Building(b)})
		}
	}
	for c := range played {
		if t.HasBoard() || c != Points && c != Ends {
			all = append(all, &CountFact{Counter: c})
		}
	}
	if t.HasBoard() {
		all = append(all, &ShieldFact{})
	}
	if t.HasDeck() {
		all = append(all, &DeckFact{})
	}
	return slices.Concat(all, ownSubjects(t), corpsSubjects(g))
}

// Change is a fact that differs between two games.
type Change struct{ From, To Settable }

// Changes lists how another game of the same set-up differs from this one, short of the pack's counters and piles.
func Changes(g *game.Game, to *game.Game) (changes []Change) {
	if !to.Tracked() && g.Tracked() { // the player's side is no longer kept, and has not changed for that
		g, changes = g.Fork(), []Change{{SeatFact(true), SeatFact(false)}}
		g.Table().Untrack()
	}
	for _, subject := range subjects(g) {
		from, now := subject.Actual(g).(Settable), subject.Actual(to).(Settable)
		if !reflect.DeepEqual(from, now) {
			changes = append(changes, Change{from, now})
		}
	}
	return changes
}

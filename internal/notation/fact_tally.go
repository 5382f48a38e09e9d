package notation

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// Tally is one of a headquarters' numbers.
type Tally uint8

// The tallies.
const (
	Funds Tally = iota
	Workers
	Shells
	Posted
	Due
	Ready
	Depot
	Visited
	Gone
)

// What a tally may be kept for each of.
const (
	perOperation = "OPERATION "
	perPlanet    = "PLANET "
	perUnit      = "UNIT "
)

var tallies = [...]struct {
	name, per, about string
	most             int
}{
	Funds:   {"funds", "", "An invader's funds.", headquarters.MaxFunds},
	Workers: {"workers", "", "Its workers.", board.MaxAreas},
	Shells:  {"shells", "", "Its battery's shells.", 99},
	Posted:  {"posted", "", "Garrisons that it has sent so far.", headquarters.Never},
	Due: {"due", perOperation,
		"The card of the game on which an operation acts next; 0 while it awaits orders.", headquarters.Never},
	Ready: {"ready", perOperation,
		"The card of the game from which an operation may start again.", headquarters.Never},
	Depot:   {"depot", perPlanet, "Loads left for its base on a planet.", 99},
	Visited: {"visited", perPlanet, "1 if its scouts have been to a planet on this round of theirs.", 1},
	Gone:    {"gone", perUnit, "Figures that were destroyed on operations.", board.MaxFigures},
}

// subjects names what a tally is kept for each of.
func (k Tally) subjects(t rules.Table, side board.Side) []string {
	switch tallies[k].per {
	case perOperation:
		return operationIDs
	case perPlanet:
		return spellAll(t.Planets, t.PlanetID)
	case perUnit:
		return t.UnitIDs(t.Faction(side).Units)
	}
	return nil
}

func tallyFacts() (all []syntax[Fact]) {
	for i, tally := range tallies {
		all = append(all, spec(tally.name, "FACTION "+tally.per+"N", tally.about, func(r *reader) Fact {
			f := &TallyFact{Tally: Tally(i), Side: r.corps()}
			if known := f.Tally.subjects(r.Table, f.Side); known != nil {
				f.Of = r.oneOf("name", known)
			}
			if f.Tally == Ready && r.more() && r.line.Words[0] == "never" {
				r.word("", nil)
				f.N = headquarters.Never
			} else {
				f.N = r.number("the number", 0, tally.most)
			}
			return f
		}))
	}
	return all
}

// TallyFact is a tally's value. Of is the operation, planet or unit, where it has one.
type TallyFact struct {
	Tally Tally
	Side  board.Side
	Of, N int
}

// Text implements Fact.
func (f *TallyFact) Text(t rules.Table) string {
	text := tallies[f.Tally].name + " " + t.SideID(f.Side)
	if known := f.Tally.subjects(t, f.Side); known != nil {
		text += " " + known[f.Of]
	}
	if f.Tally == Ready && f.N == headquarters.Never {
		return text + " never"
	}
	return fmt.Sprint(text, " ", f.N)
}

// number is where a plain tally is kept; nil for the others.
func (f *TallyFact) number(c *headquarters.Corps) *int {
	switch op := event.Scout + event.Mission(f.Of); f.Tally {
	case Due:
		return &c.Ops[op].Due
	case Ready:
		return &c.Ops[op].Ready
	case Funds, Workers, Shells, Posted:
		return [...]*int{&c.Funds, &c.Workers, &c.Shells, &c.Posted}[f.Tally]
	}
	return nil
}

// Actual implements Fact.
func (f *TallyFact) Actual(g *game.Game) Fact {
	actual, c := *f, &g.HQ.Corps[f.Side]
	switch f.Tally {
	case Depot:
		actual.N = g.HQ.Loads(f.Side, board.Planet(f.Of))
	case Visited:
		actual.N = int(c.Visited >> f.Of & 1)
	case Gone:
		actual.N = int(c.Gone[f.Of])
	default:
		actual.N = *f.number(c)
	}
	return &actual
}

func (f *TallyFact) set(g *game.Game) error {
	t, c := g.Table(), &g.HQ.Corps[f.Side]
	switch f.Tally {
	case Depot:
		if f.N > g.HQ.Terms.Depot {
			return t.Words.Refuse("a depot holds %d loads; use that or fewer", g.HQ.Terms.Depot)
		}
		c.Drawn[f.Of] = uint8(g.HQ.Terms.Depot - f.N)
	case Visited:
		c.Visited.Put(board.Planet(f.Of), f.N == 1)
	case Gone:
		supply := &t.Seats[f.Side].Supply[f.Of]
		free := int(*supply) + int(c.Gone[f.Of])
		if f.N > free {
			return t.Words.Refuse("only %d are off the table; take some off it first", free)
		}
		*supply, c.Gone[f.Of] = uint8(free-f.N), uint8(f.N)
	default:
		if hunt := &c.Ops[event.Hunt]; f.number(c) == &hunt.Due && f.N > 0 && hunt.Waits() {
			return t.Words.Refuse("those hunters have no target to be due at; give them one with `set operation`")
		}
		*f.number(c) = f.N
	}
	return nil
}

package notation

import (
	"cmp"
	"fmt"
	"strings"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

var gameFacts = []syntax[Fact]{
	Points.syntax(), Round.syntax(), Ends.syntax(), Dealt.syntax(), LastRound.syntax(),
	spec("deck", "full|empty|ID…", "The action cards that are still to be drawn.", parseDeck).
		needing(aDeck),
	spec("battle", "none|AREA FACTION UNIT…", "The invader's units in the open battle, in any order; expect only.",
		func(r *reader) Fact {
			f := &BattleFact{}
			if a, ok := r.areaOrNone().Area(); ok {
				f.Area, f.Side = a, r.side("", false)
				f.Units = r.units(f.Side)
			}
			return f
		}),
	spec("result", "none|won|lost|undecided", "The player's; expect only.", func(r *reader) Fact {
		return Result(r.oneOf("result", results))
	}),
}

// Counter is one of the game's numbers.
type Counter uint8

// The counters.
const (
	Points Counter = iota
	Round
	Ends
	Dealt
	LastRound
	played // it is not on the table
)

var counters = [...]struct {
	name, about string
	low, high   int
}{
	Points:    {"points", "The player's points.", 0, board.MaxPoints},
	Round:     {"round", "The first round is 1.", 1, board.MaxRounds},
	Ends:      {"ends", "End cards played. With enough, the next regroup ends the game.", 0, 99},
	Dealt:     {"cards", "Action cards resolved this round.", 0, 1 << 30},
	LastRound: {"rounds", "The round whose regroup ends the game; 0 for none.", 0, board.MaxRounds},
	played: {"played", "Action cards resolved in the whole game. Luck and operations go by it.",
		0, headquarters.Never / 2},
}

// in is where a position keeps the counter.
func (c Counter) in(p *rules.Position) *int {
	return [...]*int{&p.Score, &p.Round, &p.Ends, &p.Dealt, &p.LastRound, &p.Played}[c]
}

func (c Counter) syntax() syntax[Fact] {
	counter := counters[c]
	return spec(counter.name, "N", counter.about, func(r *reader) Fact {
		return &CountFact{c, r.number("the number", counter.low, counter.high)}
	})
}

// CountFact is a counter's value.
type CountFact struct {
	Counter Counter
	N       int
}

// Text implements Fact.
func (f *CountFact) Text(rules.Table) string { return fmt.Sprint(counters[f.Counter].name, " ", f.N) }

// Actual implements Fact.
func (f *CountFact) Actual(g *game.Game) Fact {
	return &CountFact{f.Counter, *f.Counter.in(g.Position)}
}

func (f *CountFact) set(g *game.Game) error {
	c := counters[f.Counter]
	if f.N < c.low || f.N > c.high {
		return g.Rules.Words.Refuse("%s cannot be %d; use %d to %d", c.name, f.N, c.low, c.high)
	}
	*f.Counter.in(g.Position) = f.N
	return nil
}

// DeckFact is the undrawn action cards.
type DeckFact struct{ Undrawn dice.Deck }

func parseDeck(r *reader) Fact {
	f, cards := &DeckFact{}, len(r.Deck.Cards)
	known := append(r.cardIDs(), "full", "empty")
	for first := true; first || r.more(); first = false {
		switch i := r.oneOf("card", known); {
		case i < cards:
			f.Undrawn.Add(i)
		case i == cards:
			f.Undrawn = dice.FullDeck(cards)
		}
	}
	return f
}

// Text implements Fact.
func (f *DeckFact) Text(t rules.Table) string {
	if f.Undrawn.Len() == len(t.Deck.Cards) {
		return "deck full"
	}
	return "deck " + cmp.Or(strings.Join(t.CardIDs(&f.Undrawn), " "), "empty")
}

// Actual implements Fact.
func (*DeckFact) Actual(g *game.Game) Fact { return &DeckFact{g.Undrawn} }

func (f *DeckFact) set(g *game.Game) error {
	g.Undrawn = f.Undrawn
	return nil
}

// BattleFact is the invader's units in the open battle. Nobody's is no battle.
type BattleFact AreaFact

// Text implements Fact.
func (f *BattleFact) Text(t rules.Table) string {
	if f.Side == board.Nobody {
		return "battle none"
	}
	return "battle" + strings.TrimPrefix((*AreaFact)(f).Text(t), "area")
}

// Actual implements Fact.
func (*BattleFact) Actual(g *game.Game) Fact {
	return &BattleFact{g.Battle.Area, g.Battle.Side, *g.Battle.Invaders()}
}

// Result is how the game has gone for the player.
type Result uint8

// The results.
const (
	Undecided Result = iota
	Won
	Lost
	Drawn // the game is over, and nothing has decided it
)

var results = []string{"none", "won", "lost", "undecided"}

// Text implements Fact.
func (f Result) Text(rules.Table) string { return "result " + results[f] }

// Actual implements Fact.
func (Result) Actual(g *game.Game) Fact {
	switch {
	case g.Won():
		return Won
	case g.Ending == event.Undecided:
		return Drawn
	case g.Over():
		return Lost
	}
	return Undecided
}

package notation

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// These facts are not among the subjects, as they are not on the board.
var writtenFacts = []syntax[Fact]{
	spec("counter", "NAME [OWNER…] N",
		"One of the pack's counters, with its area, faction or other owner if it has one; or, to expect, an option.",
		parseCounter),
	spec("pile", "DECK PILE empty|CARD…",
		"The cards in a pile of one of the pack's own decks: in any order, or top first with / between.", parsePile),
	spec("question", "none|NAME", "The question that waits for an answer; expect only.", func(r *reader) Fact {
		known := append(ids(r.Program.Questions, func(q *lang.Question) string { return q.ID }), none)
		return QuestionFact(known[r.oneOf("question", known)])
	}),
	spec("ending", "none|NAME", "How the game has ended: by one of the pack's endings, or a usual one.",
		func(r *reader) Fact {
			known := slices.Concat(endingIDs(r.Program), usualEndings, []string{none})
			return EndingFact(known[r.oneOf("ending", known)])
		}),
	spec("secrets", "CODE", "The hidden counters, as `show` prints them so as not to give them away.", parseSecrets),
	spec("unfinished", `none|state="…"`,
		"The rule that a question or a battle has stopped, as `show` prints it; set only.", parseUnfinished),
}

const none = "none"

// CounterFact is the value of one of the pack's counters or options.
type CounterFact struct {
	rules.SetCounter
	owners string // spelled, each with a space after it
}

func parseCounter(r *reader) Fact {
	c := among(r, "counter", r.Program.Counters, counterID)
	if c == nil {
		return nil
	}
	var owners [2]lang.Value
	r.usage = strings.Fields(r.usage)[0] + " counter " + c.ID
	for _, of := range c.Per {
		r.usage += " " + strings.ToUpper(ownerNoun(r.Program, of))
	}
	r.usage += " N"
	for i, of := range c.Per {
		if of == lang.Side {
			owners[i] = lang.Value(r.side("", false))
		} else {
			owners[i] = r.member(ownerNoun(r.Program, of), of)
		}
	}
	if r.err != nil {
		return nil
	}
	f := CounterFactOf(r.g, c, owners)
	if c.Type == lang.Number {
		f.Value = r.number("the number", -lang.MaxCount, lang.MaxCount)
	} else {
		r.usage = strings.TrimSuffix(r.usage, "N") + "CHOICE"
		f.Value = r.oneOf(c.ID, r.Program.Members(c.Type))
	}
	return f
}

func ownerNoun(p *lang.Program, of lang.Type) string {
	if of == lang.Side {
		return "faction"
	}
	words := strings.Fields(p.TypeName(of))
	return words[len(words)-1]
}

// CounterFactOf is a counter of some owners, whose Value has yet to be given.
func CounterFactOf(g *game.Game, c *lang.Counter, owners [2]lang.Value) *CounterFact {
	f := &CounterFact{SetCounter: rules.SetCounter{Counter: c, Owners: owners}}
	for i, of := range c.Per {
		f.owners += spellMember(g, of, owners[i]) + " "
	}
	return f
}

// Text implements Fact.
func (f *CounterFact) Text(t rules.Table) string {
	return "counter " + f.Counter.ID + " " + f.owners + spellCount(t, f.Counter, f.Value)
}

// Actual implements Fact.
func (f *CounterFact) Actual(g *game.Game) Fact {
	actual := *f
	actual.Value = int(g.Store()[g.Rules.Program.Cell(f.Counter, f.Owners)])
	return &actual
}

func (f *CounterFact) set(g *game.Game) error { return f.Apply(&g.Engine) }

// writtenSubjects is a Settable for each counter of each owner, and each pile. While the game lasts,
// one fact stands for all the hidden counters.
func writtenSubjects(g *game.Game) (all []Settable) {
	p := g.Rules.Program
	for _, c := range p.Counters[len(p.Options()):] {
		if c.Hidden && !g.Over() {
			continue
		}
		owners := [2]lang.Set{1, 1}
		for i, of := range c.Per {
			owners[i] = g.Engine.Members(of)
			if of == lang.Side {
				owners[i].Remove(uint8(board.Player))
			}
		}
		for first := range owners[0].All() {
			for second := range owners[1].All() {
				all = append(all, CounterFactOf(g, c, [2]lang.Value{lang.Value(first), lang.Value(second)}))
			}
		}
	}
	if len(hiddenCells(p)) > 0 && !g.Over() {
		all = append(all, SecretsFact(nil))
	}
	for _, d := range p.Decks {
		// A pile takes its cards from the lower piles first, so this order never spoils one that has been set.
		for pile := range slices.Backward(d.Piles) {
			all = append(all, PileFactOf(g, d, lang.Pile(pile), nil))
		}
	}
	return all
}

// QuestionFact is the id of the question that waits, or none.
type QuestionFact string

// Text implements Fact.
func (f QuestionFact) Text(rules.Table) string { return "question " + string(f) }

// Actual implements Fact.
func (QuestionFact) Actual(g *game.Game) Fact {
	if q, _ := g.Engine.Machine().Question(); q != nil {
		return QuestionFact(q.ID)
	}
	return QuestionFact(none)
}

// EndingFact is the id of the ending that has come, or none.
type EndingFact string

var usualEndings = slices.DeleteFunc(event.NotOver.Names(), func(name string) bool {
	return name == "" || name == event.WrittenWin.String() || name == event.WrittenLoss.String()
})

func endingIDs(p *lang.Program) []string {
	return ids(p.Endings, func(e *lang.Ending) string { return e.ID })
}

// Text implements Fact.
func (f EndingFact) Text(rules.Table) string { return "ending " + string(f) }

// Actual implements Fact.
func (EndingFact) Actual(g *game.Game) Fact {
	if written := g.Table().WrittenEnding(); written != nil {
		return EndingFact(written.ID)
	}
	return EndingFact(cmp.Or(g.Ending.String(), none))
}

func (f EndingFact) set(g *game.Game) error {
	if g.Battle.Open || g.Turn.Open() {
		return g.Table().Ready()
	}
	p := g.Rules.Program
	written := slices.Index(endingIDs(p), string(f))
	g.EndedBy = uint16(max(0, written))
	switch {
	case written < 0:
		g.Ending = event.Ending(max(0, slices.Index(event.NotOver.Names(), string(f))))
	case p.Endings[written].Won:
		g.Ending = event.WrittenWin
	default:
		g.Ending = event.WrittenLoss
	}
	return nil
}

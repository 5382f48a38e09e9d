package notation

import (
	"cmp"
	"fmt"
	"strings"

	"invader/internal/ai/belief"
	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

var commanderFacts = []syntax[Fact]{
	thought("commander", "NAME", "An invader's commander", commanderOf),
	thought("strategy", "none|NAME STEP",
		"The strategy and the step that it is at; the innermost, where a step is a goal",
		func(g *game.Game, side board.Side) string {
			course := &staff.ChiefOf(g, side).Mind.Course
			if course.Depth == 0 {
				return "none"
			}
			leg := course.Legs[course.Depth-1]
			return fmt.Sprint(staff.Commander(g, side).Strategies[leg.Strategy].ID, " ", leg.Step+1)
		}),
	thought("mode", "none|build-up|expand|war|hold", "Its mode", func(g *game.Game, side board.Side) string {
		_, mode := staff.Commander(g, side).Heading(&staff.ChiefOf(g, side).Mind.Course)
		return mode.String()
	}),
	thought("shift", "none|chosen|moved-on|fell-back|started-over", "How its course changed at its last plan",
		func(g *game.Game, side board.Side) string {
			shift := staff.ChiefOf(g, side).Mind.Course.Shift
			return shift.Names()[shift]
		}),
	thought("saving", "none|MISSION", "The best mission that its last plan wanted and could not pay for",
		func(g *game.Game, side board.Side) string {
			for _, e := range staff.ChiefOf(g, side).Mind.Plan.Entries() {
				if e.Verdict == plan.Saving {
					return event.Mission(e.N).String()
				}
			}
			return "none"
		}),
	thought("alert", "calm|searching|hunting", "Its alert level, which its beliefs set",
		func(g *game.Game, side board.Side) string {
			if g.HQ == nil {
				return headquarters.Calm.String()
			}
			return g.HQ.Corps[side].Alert.String()
		}),
	thought("away", "N", "Its figures on operations", func(g *game.Game, side board.Side) string {
		if g.HQ == nil {
			return "0"
		}
		return fmt.Sprint(g.HQ.Away(side))
	}),
	spec("belief", "FACTION AREA none|seen|battle|search|investigation|remains",
		"How an invader came to believe that the player is in an area.",
		func(r *reader) Fact {
			return &BeliefFact{r.corps(), r.area(), beliefSources[r.oneOf("source", ids(beliefSources, spellSource))]}
		}),
}

func commanderOf(g *game.Game, side board.Side) string {
	if p := staff.Commander(g, side); p != nil {
		return p.ID
	}
	return commander.Classic
}

// ThoughtFact is something that follows from a commander's thinking, so it can only be expected.
type ThoughtFact struct {
	name  string
	side  board.Side
	value string
	read  func(*game.Game, board.Side) string
}

// thought is such a fact. A usage with no PLACEHOLDER lists every value.
func thought(name, usage, about string, read func(*game.Game, board.Side) string) syntax[Fact] {
	return spec(name, "FACTION "+usage, about+"; expect only.", func(r *reader) Fact {
		f := &ThoughtFact{name: name, side: r.side("", false), read: read}
		if usage == strings.ToLower(usage) { // it lists every value
			known := strings.Split(usage, "|")
			f.value = known[r.oneOf(name, known)]
			return f
		}
		words := []string{r.word("the value", nil)}
		for r.more() {
			words = append(words, r.word("", nil))
		}
		f.value = strings.Join(words, " ")
		return f
	})
}

// Text implements Fact.
func (f *ThoughtFact) Text(t rules.Table) string {
	return f.name + " " + t.SideID(f.side) + " " + f.value
}

// Actual implements Fact.
func (f *ThoughtFact) Actual(g *game.Game) Fact {
	return &ThoughtFact{f.name, f.side, f.read(g, f.side), f.read}
}

var beliefSources = []event.Report{
	event.NoReport, event.Sighted, event.Fought, event.Spotted, event.MissedCheckIn, event.FoundRemains,
}

func spellSource(c event.Report) string { return cmp.Or(c.String(), "none") }

// BeliefFact is how an invader came to believe that the player is in an area; NoReport if it does not.
type BeliefFact struct {
	Side   board.Side
	Area   board.Area
	Source event.Report
}

// Text implements Fact.
func (f *BeliefFact) Text(t rules.Table) string {
	return "belief " + t.SideID(f.Side) + " " + t.AreaID(f.Area) + " " + spellSource(f.Source)
}

// Actual implements Fact.
func (f *BeliefFact) Actual(g *game.Game) Fact {
	actual := &BeliefFact{Side: f.Side, Area: f.Area}
	if b := staff.ChiefOf(g, f.Side).Memory.Find(f.Area); b != nil {
		actual.Source = b.Source
	}
	return actual
}

func (f *BeliefFact) set(g *game.Game) error {
	memory := &staff.ChiefOf(g, f.Side).Memory
	memory.Forget(f.Area)
	if f.Source != event.NoReport {
		memory.Believe(belief.Belief{Area: f.Area, Source: f.Source, Card: int32(g.Played), Present: true})
		memory.Trail.Add(g.PlanetOf(f.Area))
	}
	g.HQ.Corps[f.Side].Alert = memory.Alert(g.HQ)
	return nil
}

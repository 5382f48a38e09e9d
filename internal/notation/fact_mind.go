package notation

import (
	"encoding/json"
	"fmt"
	"strings"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/headquarters"
)

// These facts are not among the subjects: a save has them in its own way, and they are not on the table.
var mindFacts = []syntax[Fact]{
	spec("played", "N", "Action cards resolved in the whole game. Luck and operations go by it.", func(r *reader) Fact {
		return &PlayedFact{r.number("the number", 0, headquarters.Never/2)}
	}),
	spec("mind", `FACTION|player state="…"`,
		"All that a commander or the simulated player has in mind, as `show` prints it; set only.", parseMind),
}

// PlayedFact is how many action cards the whole game has had.
type PlayedFact struct{ N int }

// Text implements Fact.
func (f *PlayedFact) Text(rules.Table) string { return fmt.Sprint("played ", f.N) }

// Actual implements Fact.
func (*PlayedFact) Actual(g *game.Game) Fact { return &PlayedFact{g.Played} }

func (f *PlayedFact) set(g *game.Game) error {
	g.Played = f.N
	return nil
}

// MindFact is what a side's thinker remembers and plans, as a save holds it.
type MindFact struct {
	Side  board.Side
	state mindRecord
}

type mindRecord struct {
	*ChiefRecord
	Autopilot *AutopilotRecord `json:"autopilot,omitempty"`
}

func parseMind(r *reader) Fact {
	f := &MindFact{Side: r.side("", true)}
	r.value("state") // which folds it, so it is taken as typed
	state := strings.Join(r.line.Values("state"), ",")
	if json.Unmarshal([]byte(strings.ReplaceAll(state, "'", `"`)), &f.state) != nil {
		r.fail("that is not a mind's state; copy the whole line from what `show` prints")
	}
	return f
}

// Text implements Fact. The state is JSON with single quotes, so that it can stand between double ones.
func (f *MindFact) Text(t rules.Table) string {
	state, _ := json.Marshal(f.state) // names and numbers cannot fail
	return fmt.Sprintf(`mind %s state="%s"`, t.SideID(f.Side), strings.ReplaceAll(string(state), `"`, "'"))
}

// Actual implements Fact.
func (f *MindFact) Actual(g *game.Game) Fact {
	actual := &MindFact{Side: f.Side}
	if staff.Commander(g, f.Side) != nil {
		actual.state.ChiefRecord = recordChief(g, f.Side)
	}
	if f.Side == board.Player {
		actual.state.Autopilot = recordAutopilot(g)
	}
	return actual
}

func (f *MindFact) set(g *game.Game) error {
	if thinks := staff.Commander(g, f.Side) != nil; thinks != (f.state.ChiefRecord != nil) {
		return &rules.Refusal{
			What: "that mind does not go with the commander that " + g.Table().SideID(f.Side) + " has in this game",
			Fix:  "give `new` the commander= and with= of the game that it came from",
		}
	}
	next := g.Fork()
	r := newReader(next, Line{})
	if chief := f.state.ChiefRecord; chief != nil {
		*staff.ChiefOf(next, f.Side) = staff.Chief{}
		r.restoreMind(f.Side, chief)
		if f.Side != board.Player {
			r.restoreMemory(f.Side, chief.Memory)
		}
	}
	if f.Side == board.Player {
		next.Purse = rules.Purse{}
		r.restoreAutopilot(f.state.Autopilot)
	}
	if r.err == nil {
		state := next.State()
		g.Restore(&state)
	}
	return r.err
}

package notation

import (
	"fmt"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// These facts are not among the subjects, as they are not on the table.
var mindFacts = []syntax[Fact]{
	played.syntax(),
	spec("mind", `FACTION|player state="…"`,
		"All that a commander or the simulated player has in mind, as `show` prints it; set only.",
		parseMind).needing(aBoard),
}

// MindFact is what a side's thinker remembers and plans, as a save holds it.
type MindFact struct {
	Side  board.Side
	state quotedRecord
}

func parseMind(r *reader) Fact { return &MindFact{r.side("", true), r.state("a mind's")} }

// Text implements Fact.
func (f *MindFact) Text(t rules.Table) string {
	return fmt.Sprintf(`mind %s state="%s"`, t.SideID(f.Side), f.state)
}

// Actual implements Fact.
func (f *MindFact) Actual(g *game.Game) Fact {
	return &MindFact{f.Side, quoteRecord(g, f.form)}
}

func (f *MindFact) form(c *clerk) {
	thinks := staff.Commander(c.g, f.Side) != nil
	if c.reading && thinks != c.has("shift") {
		c.fail("that mind does not go with the commander that %s has in this game; "+
			"give `new` the commander= and with= of the game that it came from", c.SideID(f.Side))
	}
	if thinks {
		c.chief(f.Side)
	}
	if f.Side == board.Player {
		c.purse()
	}
}

func (f *MindFact) set(g *game.Game) error {
	next := g.Fork()
	*staff.ChiefOf(next, f.Side) = staff.Chief{}
	if f.Side == board.Player {
		next.Purse = rules.Purse{}
	}
	err := read(next, f.state.record(), f.form)
	if err == nil {
		g.Restore(new(next.State()))
	}
	return err
}

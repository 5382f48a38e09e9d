package notation

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// missions names each by its id, and none as a blank.
var missions = append([]string{""}, event.NoMission.Names()[1:]...)

// corps is what an invader's headquarters has.
func (c *clerk) corps(side board.Side) {
	corps := &c.g.HQ.Corps[side]
	for tally := range Due {
		number(c, tallies[tally].name+"?", (&TallyFact{Tally: tally}).number(corps), 0, tallies[tally].most)
	}
	name(c, "captive?", &corps.Captive, c.places[:len(c.areas)+1])
	set(c, "visited?", &corps.Visited, c.planets)
	c.counts("drawn?", c.planets, corps.Drawn[:], c.g.HQ.Terms.Depot)
	c.counts("gone?", c.unitIDs(side), corps.Gone[:], board.MaxFigures)
	for op := range event.Operations.All() {
		c.object(op.String()+"?", func() { c.operation(side, op, &corps.Ops[op]) })
	}
}

func (c *clerk) operation(side board.Side, op event.Mission, o *headquarters.Operation) {
	out := *o
	name(c, "mission?", &out.Mission, missions)
	if out.Out() {
		name(c, "at", &out.At, c.planets)
		name(c, "target?", &out.Target, c.places)
		c.troops("units?", side, &out.Units)
		c.require(forms.Has(out.Mission) && out.Mission.Op() == op && c.wellAimed(&out), "operation")
		if c.reading && c.err == nil {
			c.check(c.g.HQ.SetOperation(side, op, out))
		}
	}
	number(c, "due?", &o.Due, 0, headquarters.Never)
	number(c, "ready?", &o.Ready, 0, headquarters.Never)
	c.require(op != event.Hunt || !o.Waits() || o.Due == 0, "due")
}

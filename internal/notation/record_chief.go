package notation

import (
	"math"

	"invader/internal/ai/belief"
	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// chief is what a side's commander remembers.
func (c *clerk) chief(side board.Side) {
	preset, m := staff.Commander(c.g, side), &staff.ChiefOf(c.g, side).Mind
	m.Course.Depth = uint8(c.row("course?", int(m.Course.Depth), 0, commander.MaxDepth, func(i int) {
		c.object(item, func() { c.leg(preset, &m.Course.Legs[i]) })
	}))
	field(c, "began?", &m.Course.Began)
	enum(c, "shift", &m.Course.Shift)
	c.row("expects", 2, 2, 2, func(i int) {
		if i == 0 {
			enum(c, item, &m.Expected.Want)
		} else {
			name(c, item, &m.Expected.Planet, c.planets)
		}
	})
	field(c, "beaten?", &m.Beaten)
	number(c, "setbacks?", &m.Setbacks, 0, commander.MaxSetbacks)
	c.byName("priorities", plan.Axis(0).Names()[:plan.Axes], func(id string, axis int) {
		c.object(id, func() {
			level := &m.Levels[axis]
			value := int(level.Value())
			number(c, "value", &value, 0, plan.One)
			level.Offset = int16(value - plan.One/2)
			field(c, "target?", &level.Target)
			name(c, "rule?", &level.Rule, append([]string{""}, entryIDs(preset.Priorities.Rules(plan.Axis(axis)))...))
		})
	})
	field(c, "weighed", &m.Weighed)
	field(c, "wave", &m.Wave)
	set(c, "blooded?", &m.Blooded, c.paths)
	c.counts("sizes?", c.paths, m.Sizes[:], math.MaxUint8)
	field(c, "age", &m.Age)
	number(c, "paid?", &m.Paid, 0, board.MaxRounds)
	number(c, "credit?", &m.Credit, 0, commander.MaxCredit)
	for _, e := range list(c, "plan?", m.Plan.Entries(), func(e *commander.Entry) { c.proposal(side, e) }) {
		m.Plan.Add(e)
	}
	if c.g.HQ != nil && side.Invades() {
		c.part("memory", true, func() { c.memory(side) })
	}
}

func entryIDs[T any](entries tomlfile.Named[T]) []string {
	return ids(entries, func(e tomlfile.Entry[T]) string { return e.ID })
}

func (c *clerk) leg(preset *commander.Preset, leg *commander.Leg) {
	name(c, "strategy", &leg.Strategy, entryIDs(preset.Strategies))
	if c.err != nil {
		return
	}
	step := leg.Step + 1
	number(c, "step", &step, 1, len(preset.Strategies[leg.Strategy].Value.Steps))
	leg.Step = step - 1
	name(c, "planet", &leg.Planet, c.planets)
	field(c, "since", &leg.Since)
}

func (c *clerk) proposal(side board.Side, e *commander.Entry) {
	enum(c, "act", &e.Act)
	switch e.Act {
	case commander.Raise:
		name(c, "what", &e.N, c.buildingIDs(side))
	case commander.Make:
		name(c, "what", &e.N, c.unitIDs(side))
	case commander.Launch:
		name(c, "what?", &e.N, event.NoMission.Names())
	}
	name(c, "squad?", &e.Squad, c.places)
	name(c, "to?", &e.To, c.places)
	field(c, "uses?", &e.Uses)
	enum(c, "axis", &e.Axis)
	enum(c, "motive", &e.Motive)
	enum(c, "hold?", &e.Hold)
	number(c, "figure?", &e.Figure, 0, board.MaxPoints-1)
	c.require(e.Motive != commander.ForMissingUnit || int(e.Figure) < len(c.Faction(side).Units), "figure")
	field(c, "score", &e.Score)
	enum(c, "verdict", &e.Verdict)
	field(c, "promoted?", &e.Promoted)
	field(c, "done?", &e.Done)
}

// memory is an invader's beliefs.
func (c *clerk) memory(side board.Side) {
	m := &staff.ChiefOf(c.g, side).Memory
	report := func(area *board.Area, source *event.Report, card *int32) {
		name(c, "area", area, c.areas)
		enum(c, "source", source)
		c.require(*source >= event.Sighted, "source")
		field(c, "card?", card)
	}
	sighting := func(b *belief.Belief) {
		report(&b.Area, &b.Source, &b.Card)
		field(c, "present?", &b.Present)
		field(c, "base?", &b.Base)
		c.troops("units?", board.Player, &b.Units)
	}
	post := func(p *belief.Post) {
		name(c, "area", &p.Area, c.areas)
		c.troops("units?", side, &p.Units)
	}
	enum(c, "alert", &c.g.HQ.Corps[side].Alert)
	for _, b := range list(c, "beliefs?", m.Beliefs(), sighting) {
		m.Believe(b)
	}
	for _, p := range list(c, "silent?", m.Silent(), post) {
		m.Silence(p)
	}
	for _, line := range list(c, "journal?", m.Journal(), func(l *belief.Line) { report(&l.Area, &l.Cause, &l.Card) }) {
		m.Write(line)
	}
	set(c, "remains?", &m.Remains, c.areas)
	set(c, "trail?", &m.Trail, c.planets)
	set(c, "explored?", &m.Explored, c.planets)
	number(c, "losses?", &m.Losses, 0, headquarters.Never-1)
}

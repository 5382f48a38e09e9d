package notation

import (
	"slices"

	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/lang"
)

var camps = []string{combat.Invader: "invader", combat.Player: "player"}

// moment is the turn that a battle or a question has stopped, that battle, and the ending.
func (c *clerk) moment() {
	enum(c, "ending?", &c.Ending)
	if c.Ending == event.WrittenWin || c.Ending == event.WrittenLoss {
		name(c, "ended_by", &c.EndedBy, endingIDs(c.Program))
	}
	c.part("kept", c.Program.Cells > 0, c.kept)
	c.stopped(func(*lang.PausedRecord) {})
}

// unfinished leaves out the work that a run has done, which is no part of the position.
func (c *clerk) unfinished() { c.stopped(func(rest *lang.PausedRecord) { rest.Work = 0 }) }

// likeness also leaves out the steps of an order that a battle has stopped, which migrateOrder words otherwise.
func (c *clerk) likeness() {
	c.stopped(func(rest *lang.PausedRecord) {
		rest.Work = 0
		if c.Battle.Open && c.Turn.Stage == rules.InOrder {
			rest.Frames = nil
		}
	})
}

func (c *clerk) stopped(trim func(*lang.PausedRecord)) {
	c.part("turn", c.Turn.Open(), func() { c.turn(trim) })
	if c.HasBoard() {
		c.part("battle", c.Battle.Open, c.battle)
	}
	c.require(c.Battle.Open || c.Turn.Rest.Asking() || !c.Turn.Open(), "turn")
}

// kept is the counters, options and decks.
func (c *clerk) kept() {
	record := c.Program.RecordStore(c.Store())
	field(c, "counters?", &record.Counters)
	field(c, "decks?", &record.Decks)
	if c.reading {
		store, err := c.Program.RestoreStore(record)
		c.check(err)
		c.Kept = c.Program.Keep(&store, "")
	}
}

func (c *clerk) turn(trim func(*lang.PausedRecord)) {
	turn := &c.Turn
	if c.has("card") {
		c.migrateCard()
	} else if c.has("orders") || c.has("letter") || !c.reading && (turn.Card.Count > 0 || turn.Drawn > 0) {
		c.card(&turn.Card)
	}
	number(c, "drawn?", &turn.Drawn, 0, len(c.Deck.Cards))
	number(c, "order", &turn.Order, 0, int(turn.Card.Count))
	set(c, "spent?", &turn.Spent, c.paths)
	field(c, "fused?", &turn.Fused)
	c.chosen()
	var rest lang.PausedRecord
	if c.midOrder() {
		rest = c.migrateOrder()
	} else {
		rest = c.g.Engine.Machine().RecordPaused()
		trim(&rest)
		enum(c, "stage", &turn.Stage)
		field(c, "rest?", &rest)
	}
	if c.reading && c.err == nil {
		var err error
		turn.Rest, err = c.g.Engine.Machine().RestorePaused(rest)
		c.check(err)
		c.require(turn.Open() && (turn.Stage != rules.InOrder || turn.Order < turn.Card.Count), "stage")
	}
}

func (c *clerk) card(card *board.Card) {
	card.Count = uint8(c.row("orders", int(card.Count), 0, c.Deck.Orders, func(i int) {
		c.object(item, func() {
			name(c, "faction", &card.Orders[i].Faction, c.factionIDs())
			name(c, "task", &card.Orders[i].Task, board.TaskNames)
		})
	}))
	name(c, "letter", &card.Letter, letters(c.Deck.Letters))
	set(c, "buildings", &card.Buildings, letters(c.Deck.Choices))
	c.require(card.Buildings.Len() == c.Deck.Buildings, "buildings")
}

func (c *clerk) battle() {
	b, f := &c.Battle, &c.Battle.Fight
	name(c, "area", &b.Area, c.areas)
	name(c, "invader", &b.Side, c.sides)
	name(c, "attacker", &b.Attacker, camps)
	name(c, "line?", &b.Line, c.places)
	name(c, "operation?", &b.Op, missions)
	_, onPath := b.Line.Path()
	c.require(b.Side.Invades() && (onPath || b.Line == board.Nowhere), "battle")
	c.require(b.Op == event.NoMission || c.g.HQ != nil && event.Operations.Has(b.Op), "operation")
	field(c, "gold?", &b.Gold)
	c.inPlay()
	c.eachCamp("teams", c.team)
	f.Count = uint8(c.row("skirmishes?", int(f.Count), 0, len(f.Skirmishes), func(i int) {
		c.eachCamp(item, func(camp combat.Camp) { c.post(camp, &f.Skirmishes[i][camp]) })
	}))
	number(c, "fought?", &f.Fought, 0, int(f.Count))
	if c.reading {
		c.g.Engine.Reckon()
		b.Open, f.Aid = true, c.Aid(b.Area)
	}
}

func (c *clerk) eachCamp(key string, form func(combat.Camp)) {
	c.row(key, 2, 2, 2, func(i int) { c.object(item, func() { form(combat.Camp(i)) }) })
}

func (c *clerk) team(camp combat.Camp) {
	team := &c.Battle.Fight.Teams[camp]
	c.troops("units", c.Battle.SideOf(camp), &team.Units)
	c.members("dead?", camp, &team.Dead)
	c.members("fled?", camp, &team.Fled)
	var splashes []string
	for kind, n := range team.Splashes {
		splashes = append(splashes, slices.Repeat(combat.AbilityNames[kind:kind+1], int(n))...)
	}
	field(c, "splashes?", &splashes)
	if c.reading {
		for _, kind := range splashes {
			team.Splashes[c.find("splash", kind, combat.AbilityNames[:combat.SplashAny+1])]++
		}
	}
}

func (c *clerk) post(camp combat.Camp, p *combat.Post) {
	number(c, "front", &p.Front, 0, c.Battle.Fight.Teams[camp].Units.Len()-1)
	c.members("behind?", camp, &p.Behind)
	c.members("hit?", camp.Enemy(), &p.Score.Hit)
	field(c, "base?", &p.Score.Base)
	field(c, "bonus?", &p.Score.Bonus)
	field(c, "support?", &p.Score.Support)
	field(c, "health?", &p.Score.Health)
	c.migratePost()
}

// members is some of a camp's units, by their places in its team.
func (c *clerk) members(key string, camp combat.Camp, members *combat.Members) {
	all := slices.Collect(members.All())
	c.row(key, len(all), 0, board.MaxForce, func(i int) {
		all = append(all, 0) // room for one that is read
		number(c, item, &all[i], 0, c.Battle.Fight.Teams[camp].Units.Len()-1)
		members.Add(all[i])
	})
}

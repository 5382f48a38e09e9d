package notation

import (
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// own is the player's side in the tracked seat.
func (c *clerk) own() {
	own := &c.Own
	enum(c, "keeping", &own.Keeping)
	c.require(c.HasBoard() && c.Tracked() && c.Worked() == (c.Kit() != nil), "keeping")
	if c.err != nil {
		return
	}
	c.object("plan?", c.plan)
	c.object("events?", c.events)
	if !c.Worked() {
		return
	}
	c.object("workers", c.workforce)
	c.byName("transports?", c.planets, func(id string, i int) {
		far := c.Transports(board.Planet(i))
		set(c, id+"?", &far, c.planets)
		for to := range far.All() {
			c.PutTransport(board.Planet(i), to, true)
		}
	})
	c.byName("modules?", c.moduleIDs(), func(id string, i int) {
		n := c.Modules(rules.ModuleID(i))
		number(c, id+"?", &n, 0, c.Kit().Modules[i].Most)
		c.PutModules(rules.ModuleID(i), n)
	})
	set(c, "technologies?", &own.Technologies, c.technologyIDs())
	own.Piles.Owned = c.Kit().Starting
	for id := range own.Technologies.All() {
		c.PutTechnology(id, true)
	}
	cards := copyNames(len(c.Kit().Cards), c.CombatCardID)
	set(c, "hand?", &own.Piles.Hand, cards)
	set(c, "discards?", &own.Piles.Discards, cards)
	set(c, "unwanted?", &own.Piles.Unwanted, cards)
}

// inPlay is the combat cards that lie at the open battle's skirmishes.
func (c *clerk) inPlay() {
	if c.Worked() {
		set(c, "in_play?", &c.Own.Piles.InPlay, copyNames(len(c.Kit().Cards), c.CombatCardID))
	}
}

// chosen is the event cards that a stopped regroup has yet to play.
func (c *clerk) chosen() {
	if c.Own.Events.Kept {
		set(c, "events?", &c.Own.Events.Chosen, copyNames(len(c.Clock.Cards), c.EventID))
	}
}

// copyNames gives each of so many cards a name of its own.
func copyNames(n int, id func(rules.Card) string) []string {
	return game.Names(board.FirstN[uint8](n), func(i int) string { return id(rules.Card(i)) })
}

func (c *clerk) plan() {
	plan := &c.Own.Plan
	field(c, "fixed?", &plan.Fixed)
	field(c, "lapsed?", &plan.Lapsed)
	plan.Count = uint8(c.row("orders?", int(plan.Count), 0, c.OrdersPerRound, func(i int) {
		c.object(item, func() {
			token, given := &plan.Tokens[i], plan.Given.Has(uint8(i))
			enum(c, "kind", &token.Kind)
			name(c, "planet", &token.Planet, c.planets)
			field(c, "gold?", &token.Gold)
			field(c, "given?", &given)
			plan.Given.Put(uint8(i), given)
			c.require(given || plan.Fixed && token.Kind != rules.NoOrder, "orders")
		})
	}))
}

func (c *clerk) events() {
	events, cards := &c.Own.Events, copyNames(len(c.Clock.Cards), c.EventID)
	field(c, "kept?", &events.Kept)
	c.require(!events.Kept || c.Clock.Size > 0, "kept")
	number(c, "drawn?", &events.Drawn, 0, c.MaxEvents())
	if events.Kept && c.err == nil {
		set(c, "read?", &events.Read, cards)
		set(c, "held?", &events.Held, cards)
	}
}

func (c *clerk) workforce() {
	w := &c.Own.Workers
	number(c, "pool", &w.Pool, 0, rules.MaxWorkers)
	number(c, "unavailable?", &w.Unavailable, 0, rules.MaxWorkers)
	c.counts("permanent?", c.resourceIDs(), w.Permanent[:], rules.MaxWorkers)
	c.counts("areas?", c.areas, w.On[:], rules.MaxWorkers)
}

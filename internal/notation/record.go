package notation

import (
	"bytes"
	"encoding/json"
	"math"

	"invader/dice"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/paths"
	"invader/rules"
	"invader/rules/headquarters"
)

// Record is a game's state by name, as a save holds it.
type Record = json.RawMessage

// state is the form of a whole record. A new field, or a hook's state, is added here: with a key that ends
// in ?, or as a part, it is blank in the saves that came before it.
func (c *clerk) state() {
	switch {
	case !c.HasBoard():
		c.numbers()
	case c.version1():
		c.migrateTable()
	default:
		c.table()
		if c.g.HQ != nil {
			c.eachInvader("headquarters", c.corps)
		}
	}
	number(c, "played", &c.Played, 0, headquarters.Never-1)
	field(c, "luck", &c.g.Luck)
	c.part("own", c.Tracked(), c.own)
	c.moment()
	if !c.HasBoard() {
		return
	}
	c.part("army", true, c.army)
	c.purse()
	opening := c.Faction(board.Player).OpeningStock(c.Colours).Levels
	c.part("levels", c.Purse.Round == 0 && c.Seats[board.Player].Levels != opening, c.ownLevels)
	c.byName("commanders?", c.sides[board.Player:], func(id string, i int) {
		if side := board.Player + board.Side(i); staff.Commander(c.g, side) != nil {
			c.part(id, true, func() { c.chief(side) })
		}
	})
}

// RecordOf writes the state down by name.
func RecordOf(g *game.Game) (Record, error) { return write(g, (*clerk).state) }

// Restore makes a Record of this game its state, if it is a possible one.
func Restore(g *game.Game, record *Record) error {
	next := bareGame(g)
	if err := read(next, *record, (*clerk).state); err != nil {
		return err
	}
	return adopt(g, next)
}

// adopt works out what follows from a state that has been read, and gives it to a game if it is a possible one.
func adopt(g, next *game.Game) error {
	next.Engine.Reckon()
	for side := range next.Sides.All() {
		next.Seats[side].Supply, _ = next.Engine.Unplaced(side) // Check says if they do not add up
	}
	if err := next.Engine.Check(); err != nil {
		return err
	}
	g.Restore(new(next.State()))
	return nil
}

// SameMoment compares what no fact tells in full: the card under way, its battle and the ending.
func SameMoment(a, b *game.Game) bool {
	x, _ := write(a, (*clerk).likeness)
	y, err := write(b, (*clerk).likeness)
	return err == nil && bytes.Equal(x, y) && EndingFact(none).Actual(a) == EndingFact(none).Actual(b)
}

// bareGame is the game's table with no pieces on it.
func bareGame(g *game.Game) *game.Game {
	bare := game.New(g.Rules)
	bare.Setup = g.Setup
	_ = bare.Engine.Clear(&bare.Setup) // it has been laid before
	return bare
}

func (c *clerk) table() {
	printed := bareGame(c.g)
	c.byName("areas", c.areas, func(id string, i int) {
		c.object(id+"?", func() { c.area(board.Area(i), printed.Site(board.Area(i))) })
	})
	c.byName("routes?", c.planets, func(id string, i int) {
		joined := c.Worlds[i].Routes
		if c.has(id) || joined != printed.Worlds[i].Routes && !c.reading {
			set(c, id, &joined, c.planets)
		}
		for to := range (joined ^ c.Worlds[i].Routes).All() {
			c.require(int(to) != i, "routes")
			c.SetRoute(board.Planet(i), to, joined.Has(to))
		}
	})
	c.byName("lines", c.paths, func(id string, i int) {
		path := board.Path(i)
		side, units := c.Liner(path), *c.Line(path)
		c.object(id+"?", func() { c.holding(&side, &units) })
		c.require(side != board.Player, id)
		if c.reading && c.err == nil {
			c.SetLine(path, side, &units)
		}
	})
	c.eachInvader("invaders", func(side board.Side) {
		name(c, "active", &c.Seats[side].Active, c.paths)
		c.counts("levels?", c.buildingIDs(side), c.Seats[side].Levels[:], board.MaxLevels)
	})
	set(c, "depleted?", &c.Depleted, c.areas)
	set(c, "partly?", &c.Partly, c.areas)
	set(c, "income?", &c.Cards, c.areas)
	field(c, "shield?", &c.Shield)
	c.require(c.Depleted&c.Partly == 0 && (c.Shields || !c.Shield), "table")
	c.numbers()
	cards := c.CardIDs(&c.Undrawn)
	field(c, "deck", &cards)
	if c.reading {
		c.Undrawn = dice.Deck{}
		for _, id := range cards {
			c.Undrawn.Add(c.find("card", id, c.cardIDs()))
		}
	}
}

func (c *clerk) numbers() {
	for i, counter := range counters[:played] {
		number(c, counter.name+"?", Counter(i).in(c.Position), counter.low, counter.high)
	}
}

func (c *clerk) eachInvader(key string, form func(board.Side)) {
	c.byName(key, c.sides[board.FirstInvader:], func(id string, i int) {
		c.object(id, func() { form(board.FirstInvader + board.Side(i)) })
	})
}

func (c *clerk) area(a board.Area, printed paths.Site) {
	site, side, units, base := c.Site(a), c.Occupant(a), *c.Garrison(a), c.Base(a)
	c.part("tile", site != printed, func() {
		name(c, "yield", &site.Yield, c.resourceIDs())
		number(c, "amount", &site.Amount, 0, paths.MaxAmount)
		number(c, "limit", &site.Limit, 1, board.MaxAreaLimit)
		enum(c, "admits", &site.Admits)
		c.require(site.Admits != 0, "admits")
	})
	c.holding(&side, &units)
	name(c, "base?", &base, c.sides)
	if c.reading && c.err == nil {
		c.SetSite(a, site)
		c.Occupy(a, side, &units)
		c.SetBase(a, base)
	}
}

// holding is whose units stand somewhere. Only the player's may be unlisted.
func (c *clerk) holding(side *board.Side, units *board.Force) {
	name(c, "side?", side, c.sides)
	c.troops("units?", *side, units)
	c.require(*side == board.Player || side.Invades() == (units.Len() > 0), "units")
}

func (c *clerk) army() {
	kinds := c.unitIDs(board.Player)
	set(c, "sure?", &c.Army.Sure, c.areas)
	c.counts("lifted?", kinds, c.Army.Lifted[:], math.MaxUint8)
	c.troops("survivors?", board.Player, &c.Army.Survivors)
	set(c, "fielded?", &c.Army.Fielded, kinds)
	field(c, "ordered?", &c.Ordered)
}

// purse is the funds and buildings of the banked economy.
func (c *clerk) purse() {
	c.part("autopilot", c.Purse.Round > 0, func() {
		number(c, "round", &c.Purse.Round, 0, board.MaxRounds)
		c.byName("funds", c.resourceIDs(), func(id string, i int) {
			number(c, id, &c.Purse.Funds[i], 0, rules.MaxFunds)
		})
		c.object("levels", c.ownLevels)
	})
}

func (c *clerk) ownLevels() {
	for b, id := range c.buildingIDs(board.Player) {
		number(c, id, &c.Seats[board.Player].Levels[b], 0, len(c.Faction(board.Player).Buildings[b].Levels))
	}
}

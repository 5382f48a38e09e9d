package notation

import (
	"slices"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/lang"
)

// A record of format version 1 has the table as the facts that `set` takes, and the card under way as a `card`
// command. It may know nothing of the player's army or resource cards. The rest is as it is now.
// Each record shows its own version, since a save that is played on holds both.

func (c *clerk) version1() bool { return c.has("facts") }

func (c *clerk) migrateTable() {
	var facts []string
	field(c, "facts", &facts)
	for _, fact := range facts {
		command, err := ParseText(c.g, "set "+fact)
		if err == nil {
			err = c.g.Apply(command)
		}
		c.check(err)
	}
	if c.has("army") {
		return
	}
	// No list is taken as sure, and the player has the resource cards that their home's would have come to.
	c.Army.Sure = 0
	c.Cards = c.Around(c.g.Setup.Home(&c.Galaxy)) & c.Carded()
	if c.Round > 1 {
		c.Cards = c.g.Engine.CardsDue(c.Cards)
	}
}

func (c *clerk) migrateCard() {
	var text string
	field(c, "card", &text)
	command, err := ParseText(c.g, text)
	play, isCard := command.Move.(*game.Play)
	c.require(isCard && err == nil, "card")
	if c.err == nil {
		c.Turn.Card = play.Card
	}
}

// migratePost drops the abilities of a skirmish's card. All that came of them is in its hits and the team's splashes.
func (c *clerk) migratePost() { field(c, "abilities?", new([]string)) }

// midOrder tells whether the record's order has stopped among its planets or its paths, with no place in a rule.
func (c *clerk) midOrder() bool {
	return c.reading && slices.Contains([]string{`"planets"`, `"paths"`}, string(c.fields["stage"]))
}

// migrateOrder finds that place in the inherited order.
func (c *clerk) migrateOrder() lang.PausedRecord {
	turn := &c.Turn
	var stage string
	field(c, "stage", &stage)
	over, known := lang.Planet, c.planets
	if stage == "paths" {
		over, known = lang.Path, c.paths
	}
	var waiting lang.Set
	set(c, "waiting?", &waiting, known)
	c.require(turn.Order < turn.Card.Count, "order")
	if c.err != nil {
		return lang.PausedRecord{}
	}
	turn.Stage = rules.InOrder
	order := turn.Card.Orders[turn.Order]
	rest, found := c.Program.Midway(c.Tasks[order.Task], lang.Value(c.SideOf(order.Faction)), over, waiting)
	c.require(found, "stage")
	return rest
}

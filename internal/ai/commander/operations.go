package commander

import (
	"cmp"

	"invader/internal/ai/belief"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/event"
)

// Operations proposes the missions that act on a belief about the player.
type Operations struct {
	tomlfile.At
	Hunt     int `key:"hunt" doc:"How much it wants to answer a contact with hunters."`
	Blockade int `key:"blockade" doc:"How much it wants to bar the player's way."`
	Battery  int `key:"battery" doc:"How much it wants a battery."`
	Fresh    int `key:"fresh" range:"0,99" default:"3" doc:"Cards after which a heading is stale."`
}

func (*Operations) prepare(*workshop) {}

func (k *Operations) propose(c *council) {
	if c.hq == nil || c.Garrisons(board.Player) == 0 {
		return
	}
	k.hunt(c)
	k.blockade(c)
	k.battery(c)
}

func (k *Operations) hunt(c *council) {
	offer, ok := c.offer(event.Hunt)
	if !ok || k.Hunt == 0 {
		return
	}
	hunters := offer.Units.Units()
	if len(hunters) == 0 {
		hunters = c.hq.Corps[c.side].Ops[event.Hunt].Units.Units()
	}
	quarry, top := board.Area(0), int32(0)
	for _, b := range c.picture.Beliefs() {
		if b.Confidence(c.hq) >= belief.Sure && (offer.Areas & c.Garrisons(board.Player)).Has(b.Area) && c.wayOut(b.Area) {
			if score := c.worth[b.Area] * int32(1+c.odds(hunters, b.Area)); score > top {
				quarry, top = b.Area, score
			}
		}
	}
	if top > 0 {
		c.order(event.Hunt, &offer, Choice{To: quarry.Place(), Axis: plan.Military, Motive: Contact, Hold: holdAt(c.odds(hunters, quarry))}, int32(k.Hunt))
	}
}

// wayOut tells whether the player is believed to have somewhere to go from an area, and no shield there.
func (c *council) wayOut(a board.Area) bool {
	return c.RetreatGround(a) != 0 && (!c.Shield || c.Base(a) != board.Player)
}

// blockade bars the route from where the player was last seen to the richest
// planet that they have not been on. What they have been on is behind them.
func (k *Operations) blockade(c *council) {
	var route Choice
	var top int32
	for _, b := range c.picture.Beliefs() {
		if !b.Present || !b.FirstHand() || b.Age(c.hq) > k.Fresh {
			continue
		}
		at := c.PlanetOf(b.Area)
		for ahead := range (c.Passable(at) &^ c.picture.Trail()).All() {
			if worth := c.worth[c.richest(c.Worlds[ahead].Areas)]; worth > top {
				route, top = Choice{Squad: at.Place(), To: ahead.Place(), Axis: plan.Domestic, Motive: Heading}, worth
			}
		}
	}
	if top == 0 {
		return
	}
	for _, m := range [...]event.Mission{event.Blockade, event.Mines} {
		if offer, ok := c.offer(m); ok {
			c.order(m, &offer, route, int32(k.Blockade))
		}
	}
}

func (k *Operations) battery(c *council) {
	believed := c.Garrisons(board.Player)
	if offer, ok := c.offer(event.Shell); ok && offer.Areas&believed != 0 {
		a := c.richest(offer.Areas & believed)
		c.order(event.Shell, &offer, Choice{To: a.Place(), Axis: plan.Military, Motive: Contact}, int32(k.Battery))
	}
	offer, ok := c.offer(event.Battery)
	near := c.PlanetsOf(believed)
	if sites := offer.Planets & c.Near(near); ok && sites != 0 {
		// It is safer one route away.
		c.order(event.Battery, &offer, Choice{Squad: cmp.Or(sites&^near, sites).First().Place(), Axis: plan.Military, Motive: Contact}, int32(k.Battery))
	}
}

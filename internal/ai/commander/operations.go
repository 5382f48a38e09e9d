package commander

import (
	"cmp"

	"invader/internal/ai/belief"
	"invader/internal/ai/estimate"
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

func (k *Operations) propose(pl *Planner) {
	if pl.Garrisons(board.Player) == 0 {
		return
	}
	quarry := k.hunt(pl)
	k.blockade(pl)
	k.battery(pl, quarry)
}

// hunt goes for the area that is worth most and looks weakest, and tells which that is.
func (k *Operations) hunt(pl *Planner) (quarry board.Areas) {
	offer, ok := pl.offer(event.Hunt)
	if !ok || k.Hunt == 0 {
		return 0
	}
	hunters := offer.Units.Units()
	if len(hunters) == 0 {
		hunters = pl.hq.Corps[pl.side].Ops[event.Hunt].Units.Units()
	}
	choice, top := Choice{Axis: plan.Military, Motive: Contact}, int32(0)
	quarries := offer.Areas & pl.unthreatened()
	for _, b := range pl.picture.Beliefs() {
		if b.Confidence(pl.hq) >= belief.Sure && quarries.Has(b.Area) && pl.wayOut(b.Area) {
			odds := pl.odds(hunters, b.Area)
			if score := pl.worth[b.Area] * int32(1+odds); score > top {
				choice.To, choice.Hold, top = b.Area.Place(), holdAt(odds), score
				quarry = board.Only(b.Area)
			}
		}
	}
	if top > 0 {
		pl.launch(event.Hunt, choice, int32(k.Hunt))
	}
	return quarry
}

// unthreatened is where the player's units are believed to be, and no hunt or shell is yet aimed.
func (pl *Planner) unthreatened() board.Areas {
	return pl.Garrisons(board.Player) &^ pl.hq.Aimed(event.Hunt) &^ pl.hq.Aimed(event.Shell)
}

// wayOut tells whether the player is believed to have somewhere to go from an area, and no shield there.
func (pl *Planner) wayOut(a board.Area) bool {
	return pl.RetreatGround(a) != 0 && (!pl.Shield || pl.Base(a) != board.Player)
}

// blockade bars the route from where the player was last seen to the richest
// planet that they have not been on. What they have been on is behind them.
func (k *Operations) blockade(pl *Planner) {
	var route Choice
	var top int32
	for _, b := range pl.picture.Beliefs() {
		if !b.Present || !b.FirstHand() || b.Age(pl.hq) > k.Fresh {
			continue
		}
		at := pl.PlanetOf(b.Area)
		for ahead := range (pl.Passable(at) &^ pl.picture.Trail()).All() {
			if worth := pl.worth[pl.richest(pl.Worlds[ahead].Areas)]; worth > top {
				route, top = Choice{Squad: at.Place(), To: ahead.Place(), Axis: plan.Domestic, Motive: Heading}, worth
			}
		}
	}
	if top > 0 {
		pl.launch(event.Blockade, route, int32(k.Blockade))
		pl.launch(event.Mines, route, int32(k.Blockade))
	}
}

// battery sets one up within range of the player, and aims it at anything but the hunters' quarry.
func (k *Operations) battery(pl *Planner, quarry board.Areas) {
	believed := pl.Garrisons(board.Player)
	marks := pl.unthreatened() &^ quarry
	if offer, ok := pl.offer(event.Shell); ok && offer.Areas&marks != 0 {
		a := pl.fattest(offer.Areas & marks)
		pl.launch(event.Shell, Choice{To: a.Place(), Axis: plan.Military, Motive: Contact}, int32(k.Battery))
	}
	offer, ok := pl.offer(event.Battery)
	near := pl.PlanetsOf(believed)
	if sites := offer.Planets & pl.Near(near); ok && sites != 0 {
		site := cmp.Or(sites&^near, sites).First() // it is safer one route away
		pl.launch(event.Battery, Choice{Squad: site.Place(), Axis: plan.Military, Motive: Contact}, int32(k.Battery))
	}
}

// fattest is the one of some areas where a shell would destroy most, or on a tie the richest.
func (pl *Planner) fattest(areas board.Areas) board.Area {
	var best board.Areas
	top := -1
	for a := range areas.All() {
		units := estimate.Defenders(pl.Table, a)
		units = units.Sorted()
		price := pl.Worth(units.Units()[:min(units.Len(), pl.hq.Terms.Hits)])
		if price > top {
			best, top = 0, price
		}
		best.Put(a, price == top)
	}
	return pl.richest(best)
}

package commander

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/event"
)

// Economy proposes workers and convoys, and carries the handicaps.
type Economy struct {
	tomlfile.At
	Workers   int `key:"workers" range:"0,64" default:"3" doc:"How many workers it keeps, if it has areas for them."`
	Hire      int `key:"hire" default:"200" doc:"How much it wants a missing worker."`
	Threshold int `key:"threshold" range:"0,10" default:"2" doc:"It refills a base whose garrison has fallen below this, and any on a planet where you are."`
	Convoy    int `key:"convoy" default:"100" doc:"How much it wants to refill one, or its battery."`
	Bonus     int `key:"bonus" doc:"Handicap: funds that it starts with."`
	Grant     int `key:"grant" doc:"Handicap: funds that it is given now and then."`
	Every     int `key:"grant_rounds" range:"1,99" default:"1" doc:"Rounds between grants."`
}

// Handicap is the funds that are due in a round: the bonus in the first, and then the grants.
func (k *Economy) Handicap(round int) int {
	switch {
	case round == 1:
		return k.Bonus
	case (round-1)%k.Every == 0:
		return k.Grant
	}
	return 0
}

func (k *Economy) propose(pl *Planner) {
	corps := &pl.hq.Corps[pl.side]
	if corps.Workers < min(k.Workers, pl.Workable(pl.side).Len()) {
		pl.launch(event.Hire, Choice{Axis: plan.Economy, Motive: ForIncome}, int32(k.Hire))
	}
	if corps.Ops[event.Battery].Out() && corps.Shells == 1 {
		pl.launch(event.Reload, Choice{Axis: plan.Military, Motive: LowShells}, int32(k.Convoy))
	}
	for base := range (pl.Bases(pl.side) & pl.Held(pl.side)).All() {
		contested := pl.Garrisons(board.Player)&pl.Around(base) != 0
		if contested || pl.Garrison(base).Len() < min(k.Threshold, pl.Limit(base)) {
			k.refill(pl, base, contested)
		}
	}
}

// refill offers both a convoy and an airlift. The quicker one wins only when the player is on the planet.
func (k *Economy) refill(pl *Planner, base board.Area, contested bool) {
	choice := Choice{To: base.Place(), Axis: plan.Domestic, Motive: LowGarrison}
	if contested {
		choice.Motive = ToGuard
	}
	for _, m := range [...]event.Mission{event.Convoy, event.Airlift} {
		offer, ok := pl.offer(m)
		score := int32(k.Convoy)
		if m == event.Airlift && !contested {
			score /= 2
		}
		if ok && offer.Areas.Has(base) {
			pl.launch(m, choice, score)
		}
	}
}

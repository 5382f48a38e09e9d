package commander

import (
	"invader/internal/ai/belief"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/event"
)

// Scouting proposes ways to find the player.
type Scouting struct {
	tomlfile.At
	Scouts int `key:"scouts" default:"100" doc:"How much it wants scouts out while there are planets that it cannot see."`
	Search int `key:"search" default:"100" doc:"How much it wants an air search over a belief that it is unsure of."`
}

func (*Scouting) prepare(*workshop) {}

func (k *Scouting) propose(c *council) {
	if c.hq == nil || !c.preset.Fog {
		return
	}
	unseen := c.Planets &^ c.hq.Watched(c.side)
	if unseen == 0 {
		return
	}
	if offer, ok := c.offer(event.Scout); ok {
		score := int32(k.Scouts)
		if unseen&^c.picture.Explored() == 0 && c.Presence(board.Player) != 0 {
			score /= 4
		}
		c.order(event.Scout, &offer, Choice{Axis: plan.Expansion, Motive: Unexplored}, score)
	}
	// A search goes because a belief calls for it, never because it is ready.
	var doubt *belief.Belief
	for i, b := range c.picture.Beliefs() {
		if unseen.Has(c.PlanetOf(b.Area)) && b.Confidence(c.hq) < belief.Sure && (doubt == nil || c.worth[b.Area] > c.worth[doubt.Area]) {
			doubt = &c.picture.Beliefs()[i]
		}
	}
	if doubt == nil {
		return
	}
	if offer, ok := c.offer(event.Search); ok {
		c.order(event.Search, &offer, Choice{Squad: c.PlanetOf(doubt.Area).Place(), Axis: plan.Military, Motive: Unsure}, int32(k.Search))
	}
}

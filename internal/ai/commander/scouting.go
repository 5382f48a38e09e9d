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

func (k *Scouting) propose(pl *Planner) {
	unseen := pl.Planets &^ pl.hq.Watched(pl.side)
	if unseen == 0 {
		return
	}
	score := int32(k.Scouts)
	if unseen&^pl.picture.Explored() == 0 && pl.Presence(board.Player) != 0 {
		score /= 4
	}
	pl.launch(event.Scout, Choice{Axis: plan.Expansion, Motive: Unexplored}, score)

	// A search goes because a belief calls for it, never because it is ready.
	doubt, top := board.Nowhere, int32(0)
	for _, b := range pl.picture.Beliefs() {
		planet := pl.PlanetOf(b.Area)
		if unseen.Has(planet) && b.Confidence(pl.hq) < belief.Sure && pl.worth[b.Area] > top {
			doubt, top = planet.Place(), pl.worth[b.Area]
		}
	}
	if top > 0 {
		pl.launch(event.Search, Choice{Squad: doubt, Axis: plan.Military, Motive: Unsure}, int32(k.Search))
	}
}

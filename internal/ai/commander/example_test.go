package commander

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Favourite wants the faction's last building raised.
type Favourite struct {
	tomlfile.At
	Weight int `key:"weight" default:"500" doc:"How much it is wanted."`
}

func (k *Favourite) propose(pl *Planner) {
	open := pl.faction.Raisable(&pl.seat.Levels)
	if pl.tasks.Has(board.Research) && open != 0 {
		choice := Choice{Act: Raise, N: uint8(open.Last()), Axis: plan.Economy, Motive: ByDoctrine}
		pl.propose(choice, int32(k.Weight))
	}
}

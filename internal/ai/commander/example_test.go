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

func (*Favourite) prepare(*workshop) {}

func (k *Favourite) propose(c *council) {
	open := c.faction.Raisable(&c.seat.Levels)
	if c.tasks.Has(board.Research) && open != 0 {
		choice := Choice{Act: Raise, N: uint8(open.Last()), Axis: plan.Economy, Motive: ByDoctrine}
		c.propose(choice, int32(k.Weight))
	}
}

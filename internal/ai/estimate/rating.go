package estimate

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
)

// Rating is a unit's chances in front to kill a foe, and to survive it.
type Rating struct{ Kills, Lives int32 }

// foes is the combat rows that a faction may meet.
type foes struct {
	attacks [board.AnyLayer]spread // against each layer; a foe that cannot hit it has none
	healths [board.AnyLayer]spread // of the foes in each layer
	all     int64
}

// Ratings rates a faction's units, by slot. It weighs the invaders' units by their figures, and the early ones most.
func Ratings(b *rules.Book, player board.Faction) (ratings []Rating) {
	var f foes
	ways, _ := b.Combat.Dice.Ways()
	for u, profile := range b.Combat.Profiles {
		unit := &b.Units[u]
		invades := unit.Faction != player && b.Factions[unit.Faction].Invades
		if unit.Tier == 0 || !invades || profile.Abilities.Has(combat.Assist) {
			continue
		}
		for i, row := range profile.Front {
			weight := ways[i] * (1 + 6*unit.Figures/unit.Tier)
			f.all += int64(weight)
			f.healths[profile.Moves].add(row.Health, weight)
			for layer := board.Ground; layer <= board.Flying; layer++ {
				if profile.Hits&layer != 0 {
					f.attacks[layer].add(min(combat.MaxValue, row.Attack+row.Bonus(layer)), weight)
				}
			}
		}
	}
	for _, u := range b.Factions[player].Units {
		ratings = append(ratings, f.rate(&b.Combat, u))
	}
	return ratings
}

func (f *foes) rate(t *combat.Tables, u board.Unit) Rating {
	profile := &t.Profiles[u]
	if t.Has(u, combat.Assist) || f.all == 0 {
		return Rating{}
	}
	ways, throws := t.Dice.Ways()
	var killed, lived int64
	for i, row := range profile.Front {
		var beaten int64
		for layer := board.Ground; layer <= board.Flying; layer++ {
			if profile.Hits&layer != 0 {
				beaten += f.healths[layer][row.Attack]
			}
		}
		abilities := row.Abilities | profile.Abilities
		if abilities&combat.Splashes != 0 {
			beaten += beaten / 3
		}
		killed += int64(ways[i]) * (beaten * Whole / f.all)
		if !abilities.Has(combat.Sacrifice) {
			attacks := &f.attacks[profile.Moves]
			deadly := attacks[combat.MaxValue] - attacks[max(1, row.Health)-1]
			lived += int64(ways[i]) * (Whole - deadly*Whole/f.all)
		}
	}
	return Rating{int32(killed / int64(throws)), int32(lived / int64(throws))}
}

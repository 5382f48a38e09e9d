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

// Ratings rates the player's units, by slot. It weighs their foes by their figures, and the early ones most.
// A player with a hand of cards goes by cards alone: its foes are the units of every faction that has a deck.
func Ratings(t rules.Table) (ratings []Rating) {
	var f foes
	b, player := t.Book, t.Seats[board.Player].Faction
	for u, profile := range b.Combat.Profiles {
		unit := &b.Units[u]
		foe := unit.Faction != player && b.Factions[unit.Faction].Invades
		if t.Worked() {
			foe = b.Kits[unit.Faction] != nil
		}
		if unit.Tier == 0 || !foe || profile.Abilities.Has(combat.Assist) {
			continue
		}
		for _, row := range own(t, board.Unit(u)).each {
			weight := row.ways * (1 + 6*unit.Figures/unit.Tier)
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
		ratings = append(ratings, f.rate(&b.Combat, u, own(t, u)))
	}
	return ratings
}

func (f *foes) rate(t *combat.Tables, u board.Unit, rows blows) Rating {
	profile := &t.Profiles[u]
	if t.Has(u, combat.Assist) || f.all == 0 {
		return Rating{}
	}
	var killed, lived int64
	for _, row := range rows.each {
		var beaten int64
		for layer := board.Ground; layer <= board.Flying; layer++ {
			if profile.Hits&layer != 0 {
				beaten += f.healths[layer][min(combat.MaxValue, row.Attack)]
			}
		}
		abilities := row.Abilities | profile.Abilities
		if abilities&combat.Splashes != 0 {
			beaten += beaten / 3
		}
		killed += int64(row.ways) * (beaten * Whole / f.all)
		if !abilities.Has(combat.Sacrifice) {
			attacks := &f.attacks[profile.Moves]
			deadly := attacks[combat.MaxValue] - attacks[min(max(1, row.Health), combat.MaxValue)-1]
			lived += int64(row.ways) * (Whole - deadly*Whole/f.all)
		}
	}
	return Rating{int32(killed / rows.all), int32(lived / rows.all)}
}

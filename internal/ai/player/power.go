package player

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
)

// spread is how many throws give each attack or health.
type spread [combat.MaxValue + 1]int64

// upTo turns the counts into running totals.
func (s *spread) upTo() {
	for i := 1; i < len(s); i++ {
		s[i] += s[i-1]
	}
}

const splashes = 1<<combat.SplashBasic | 1<<combat.SplashGround | 1<<combat.SplashFlying | 1<<combat.SplashAny

// foes is the combat rows that a faction may meet, as running totals.
type foes struct {
	attacks [board.AnyLayer]spread // against each layer; a foe that cannot hit it has none
	healths [board.AnyLayer]spread // of the foes in each layer
	all     int64
}

// newFoes weighs the other factions' units by their figures, and the early ones most.
func newFoes(b *rules.Book, player board.Faction) *foes {
	f := &foes{}
	ways, _ := b.Combat.Dice.Ways()
	for u := range b.Combat.Profiles {
		unit, profile := &b.Units[u], &b.Combat.Profiles[u]
		if unit.Tier == 0 || unit.Faction == player || !b.Factions[unit.Faction].Invades || profile.Abilities.Has(combat.Assist) {
			continue
		}
		for i, row := range profile.Front {
			weight := int64(ways[i] * (1 + 6*unit.Figures/unit.Tier))
			f.all += weight
			f.healths[profile.Moves][row.Health] += weight
			for layer, bonus := range [...]int16{board.Ground: row.VsGround, board.Flying: row.VsFlying} {
				if profile.Hits&board.Layer(layer) != 0 {
					f.attacks[layer][min(combat.MaxValue, row.Attack+bonus)] += weight
				}
			}
		}
	}
	for layer := range f.attacks {
		f.attacks[layer].upTo()
		f.healths[layer].upTo()
	}
	return f
}

// rate gives a unit's chances, out of whole, to kill a foe in front and to survive it.
func (f *foes) rate(t *combat.Tables, u board.Unit) (kills, lives int32) {
	profile := &t.Profiles[u]
	if profile.Abilities.Has(combat.Assist) || f.all == 0 {
		return 0, 0
	}
	ways, throws := t.Dice.Ways()
	var killed, lived int64
	for i, row := range profile.Front {
		abilities, attacks, beaten := row.Abilities|profile.Abilities, &f.attacks[profile.Moves], int64(0)
		for layer := board.Ground; layer <= board.Flying; layer++ {
			if profile.Hits&layer != 0 {
				beaten += f.healths[layer][row.Attack]
			}
		}
		if abilities&splashes != 0 {
			beaten += beaten / 3
		}
		killed += int64(ways[i]) * (beaten * whole / f.all)
		if !abilities.Has(combat.Sacrifice) {
			lived += int64(ways[i]) * (whole - (attacks[combat.MaxValue]-attacks[max(1, row.Health)-1])*whole/f.all)
		}
	}
	return int32(killed / int64(throws)), int32(lived / int64(throws))
}

// duel is a front-liner's chance to kill another, by its support.
type duel struct {
	known bool
	kills [4]int16
}

// kills is the chance, out of whole, that the player's unit kills an enemy in front.
func (p *Player) kills(u, enemy board.Unit, support int16) int32 {
	duels := &p.roster.duels[p.Units[u].Slot]
	if *duels == nil {
		*duels = make([]duel, len(p.Units))
	}
	d := &(*duels)[enemy]
	if !d.known {
		*d = weigh(&p.Combat, u, enemy)
	}
	return int32(d.kills[min(int(support), len(d.kills)-1)])
}

func weigh(t *combat.Tables, u, enemy board.Unit) duel {
	d := duel{known: true}
	if !t.CanHit(u, enemy) {
		return d
	}
	ways, throws := t.Dice.Ways()
	var healths spread
	for i, row := range t.Profiles[enemy].Front {
		healths[row.Health] += int64(ways[i])
	}
	healths.upTo()
	for support := range d.kills {
		var sum int64
		for i, row := range t.Profiles[u].Front {
			bonus := row.VsGround
			if t.Profiles[enemy].Moves == board.Flying {
				bonus = row.VsFlying
			}
			sum += int64(ways[i]) * (healths[min(combat.MaxValue, int(row.Attack+bonus)+support)] * whole / int64(throws))
		}
		d.kills[support] = int16(sum / int64(throws))
	}
	return d
}

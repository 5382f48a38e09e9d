package player

import (
	"invader/internal/ai/plan"
	"invader/internal/combat"
	"invader/internal/event"
	"invader/rules"
)

// spread is how many throws give each attack or health.
type spread [combat.MaxValue + 1]int64

// upTo turns the counts into running totals.
func (s *spread) upTo() {
	for i := 1; i < len(s); i++ {
		s[i] += s[i-1]
	}
}

// reach is how much of a unit's attack counts, by what it hits.
var reach = [...]int64{event.Ground: 850, event.Flying: 250, event.AnyLayer: plan.One}

const splashes = 1<<combat.SplashBasic | 1<<combat.SplashGround | 1<<combat.SplashFlying | 1<<combat.SplashAny

// powers rates each unit from 0 to about plan.One, by its chances to kill and
// to survive against a row drawn from all of the book's combat tables.
func powers(b *rules.Book) []int32 {
	ways, throws := b.Combat.Dice.Ways()
	var attacks, healths spread
	for u := range b.Combat.Profiles {
		for i, row := range b.Combat.Profiles[u].Front {
			attacks[row.Attack] += int64(ways[i])
			healths[row.Health] += int64(ways[i])
		}
	}
	attacks.upTo()
	healths.upTo()
	all, rated := max(1, attacks[combat.MaxValue]), make([]int32, len(b.Units))
	for u := range b.Combat.Profiles {
		profile, sum := &b.Combat.Profiles[u], int64(0)
		for i, row := range profile.Front {
			abilities := row.Abilities | profile.Abilities
			kills, lives := healths[row.Attack]*reach[profile.Hits]/all, int64(0)
			if abilities&splashes != 0 {
				kills += kills / 3
			}
			if row.Health > 0 && !abilities.Has(combat.Sacrifice) {
				lives = attacks[row.Health-1] * plan.One / all
			}
			sum += int64(ways[i]) * (kills + 2*lives) / 3
		}
		if !profile.Abilities.Has(combat.Assist) {
			rated[u] = int32(sum / int64(throws))
		}
	}
	return rated
}

// duel is a front-liner's chance to kill another, by its support.
type duel struct {
	known bool
	kills [4]int16
}

// kills is the chance, out of plan.One, that the player's unit kills an enemy in front.
func (p *Player) kills(u, enemy event.Unit, support int16) int32 {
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

func weigh(t *combat.Tables, u, enemy event.Unit) duel {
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
			if t.Profiles[enemy].Moves == event.Flying {
				bonus = row.VsFlying
			}
			sum += int64(ways[i]) * (healths[min(combat.MaxValue, int(row.Attack+bonus)+support)] * plan.One / int64(throws))
		}
		d.kills[support] = int16(sum / int64(throws))
	}
	return d
}

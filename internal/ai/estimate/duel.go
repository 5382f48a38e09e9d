package estimate

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
)

// Whole is certainty, and all of a score. It is a power of two, so that taking a share is a shift.
const (
	wholeBits = 10
	Whole     = 1 << wholeBits
)

// Share takes a part of a score.
func Share(score, part int32) int32 { return int32(int64(score) * int64(part) >> wholeBits) }

// spread is, for each attack or health, how many throws give that much or less.
type spread [combat.MaxValue + 1]int64

func (s *spread) add(value int16, throws int) {
	for v := max(0, value); v <= combat.MaxValue; v++ {
		s[v] += int64(throws)
	}
}

// Duels works out each duel when it is first asked about, and remembers it.
type Duels struct {
	tables *combat.Tables
	decks  *rules.Book // if the attackers fight with its combat cards
	known  [][]*duel   // by unit, then enemy
	fights []uint8     // by unit: 1, or 0 for an assist unit
}

// duel is a front-liner's chance to kill another, by its support.
type duel [4]int32

// NewDuels is the duels of a pack's units, on their tables.
func NewDuels(t *combat.Tables) *Duels {
	d := &Duels{tables: t, known: make([][]*duel, len(t.Profiles)), fights: make([]uint8, len(t.Profiles))}
	for u := range t.Profiles {
		if !t.Has(board.Unit(u), combat.Assist) {
			d.fights[u] = 1
		}
	}
	return d
}

// PlayersDuels is those in which the player attacks, with their cards if they have a hand.
func PlayersDuels(t rules.Table) *Duels {
	d := NewDuels(&t.Combat)
	if t.Worked() {
		d.decks = t.Book
	}
	return d
}

// Odds pairs attackers with defenders, dearest against dearest, and spreads the rest in support. It gives
// the chance that all the defending fighters die, and the mean chance of each. Both forces are sorted
// cheapest first, and there are at least as many attackers as fighters.
func (d *Duels) Odds(attackers, defenders *board.Force) (win, kills int32) {
	fighters := d.Fighters(defenders)
	if fighters == 0 {
		return Whole, 0
	}
	var support [board.MaxForce]int16
	behind := attackers.Len() - fighters
	for i := range behind {
		support[fighters-1-i%fighters] += d.tables.Profiles[attackers.At(i)].Support
	}
	win, skirmish := Whole, 0
	for _, enemy := range defenders.Units() {
		if d.fights[enemy] > 0 {
			chance := d.between(attackers.At(behind+skirmish), enemy)[min(int(support[skirmish]), len(duel{})-1)]
			win = Share(win, chance)
			kills += chance
			skirmish++
		}
	}
	return win, kills / int32(fighters)
}

// Fighters counts the units of a force that are not assist units.
func (d *Duels) Fighters(units *board.Force) (n int) {
	for _, u := range units.Units() {
		n += int(d.fights[u])
	}
	return n
}

func (d *Duels) between(u, enemy board.Unit) *duel {
	if d.known[u] == nil {
		d.known[u] = make([]*duel, len(d.known))
	}
	if d.known[u][enemy] == nil {
		d.known[u][enemy] = d.newDuel(u, enemy)
	}
	return d.known[u][enemy]
}

func (d *Duels) newDuel(u, enemy board.Unit) *duel {
	var kills duel
	if !d.tables.CanHit(u, enemy) {
		return &kills
	}
	mine, theirs := byTable(d.tables, u), byTable(d.tables, enemy)
	if d.decks != nil {
		mine = byCards(d.decks, u)
	}
	var healths spread
	for _, row := range theirs.each {
		healths.add(row.Health, row.ways)
	}
	for support := range kills {
		var sum int64
		for _, b := range mine.each {
			attack := int(b.Attack+b.Bonus(d.tables.Profiles[enemy].Moves)) + support
			sum += int64(b.ways) * (healths[min(combat.MaxValue, attack)] * Whole / theirs.all)
		}
		kills[support] = int32(sum / mine.all)
	}
	return &kills
}

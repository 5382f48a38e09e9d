package commander

import (
	"invader/internal/board"
	"invader/rules"
)

// MaxCredit is the most of a handicap that a commander keeps unspent.
const MaxCredit = 999

// Due is the handicap's funds that have fallen due by a round, and have not been paid.
func (m *Mind) Due(p *Preset, round int) (funds int) {
	for ; int(m.Paid) < round; m.Paid++ {
		funds += p.Economy.Handicap(int(m.Paid) + 1)
	}
	return funds
}

// Affords is the strongest unlocked unit that a side's credit pays for, and its price; or NoUnit.
func (m *Mind) Affords(p *Preset, t rules.Table, side board.Side) (best board.Unit, price int) {
	faction, seat := t.Faction(side), &t.Seats[side]
	for slot := range seat.Stocked(t.Unlocked(faction, &seat.Levels)).All() {
		u := faction.Units[slot]
		cost := max(1, t.Units[u].Price)
		if cost <= m.Credit && (best == board.NoUnit || p.strengths[u] > p.strengths[best]) {
			best, price = u, cost
		}
	}
	return best, price
}

package player

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/board"
)

// demand is all that a market depends on: the faction, its building levels, and what makes a unit appeal.
type demand struct {
	faction                board.Faction
	levels                 factions.Levels
	deadly, sturdy, flight int32
}

// market is the wares that are on sale, and those that a building could put there, the most appealing first.
type market struct {
	demand        demand
	onSale, goals []*ware
}

type ware struct {
	*factions.Unit
	id     board.Unit
	cost   *board.Cost
	total  int32 // of its cost
	appeal int32

	// A goal goes on sale once this building has been raised so many times.
	building board.Building
	steps    int32
}

// maxMarkets bounds the memory for a faction with many buildings and levels.
const maxMarkets = 1024

// openMarket finds the market for a demand, and counts the figures that are left to buy.
func (p *Player) openMarket(d demand) {
	seat := &p.Seats[board.Player]
	d.faction, d.levels = seat.Faction, seat.Levels
	if p.market.demand != d || p.market.onSale == nil {
		if len(p.markets) == maxMarkets {
			clear(p.markets)
		}
		if p.markets[d] == nil {
			p.markets[d] = p.newMarket(d)
		}
		p.market = p.markets[d]
	}
	for _, w := range p.market.onSale {
		p.spare[w.Slot] = w.Figures - p.Listed(w.id)
	}
}

func (p *Player) newMarket(d demand) *market {
	m, f := &market{demand: d}, p.Faction(board.Player)
	if p.ratings[d.faction] == nil {
		p.ratings[d.faction] = estimate.Ratings(p.Book, d.faction)
	}
	unlocked, ratings := p.Unlocked(f, &d.levels), p.ratings[d.faction]
	for slot, u := range f.Units {
		sold := &f.Wares[slot]
		if sold.Needs == 0 {
			continue
		}
		w := ware{Unit: &p.Units[u], id: u, cost: &sold.Cost, total: total(&sold.Cost)}
		w.appeal = estimate.Share(d.deadly, ratings[slot].Kills) + estimate.Share(d.sturdy, ratings[slot].Lives)
		if w.Moves == board.Flying {
			w.appeal += d.flight
		}
		locked := sold.Needs &^ unlocked
		if locked == 0 {
			m.onSale = append(m.onSale, &w)
			continue
		}
		for b := range board.Building(len(f.Buildings)) {
			for level := d.levels[b] + 1; int(level) <= len(f.Buildings[b].Levels); level++ {
				if locked&^p.Unlocks(f, b, level) == 0 {
					goal := w
					goal.building, goal.steps = b, int32(level-d.levels[b])
					m.goals = append(m.goals, &goal)
					break
				}
			}
		}
	}
	byAppeal := func(a, b *ware) int { return cmp.Compare(b.appeal, a.appeal) }
	slices.SortStableFunc(m.onSale, byAppeal)
	slices.SortStableFunc(m.goals, byAppeal)
	return m
}

func total(cost *board.Cost) (sum int32) {
	for _, amount := range cost {
		sum += int32(amount)
	}
	return sum
}

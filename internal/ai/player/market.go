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
	deadly, sturdy, flight int32
	levels                 factions.Levels
	faction                board.Faction
}

// market is the wares that are on sale, and those that a building could put there, the most appealing first.
type market struct {
	demand        demand
	onSale, goals []*ware
	within        [richPurse + 1]board.Set[uint8] // by a purse's total, the places in onSale of what costs no more
}

// richPurse is the total from which a purse is taken to cover any ware, until the price is tried.
const richPurse = 15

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

// openMarket finds the market for a demand, with nothing chosen yet.
func (p *Player) openMarket(d demand) {
	seat := &p.Seats[board.Player]
	d.faction, d.levels = seat.Faction, seat.Levels
	if p.market.demand != d || p.market.onSale == nil {
		p.market = p.marketFor(d)
	}
	p.chosen = factions.Supply{}
}

func (p *Player) marketFor(d demand) *market {
	if m := p.markets[d]; m != nil {
		return m
	}
	if len(p.markets) == maxMarkets {
		clear(p.markets)
	}
	p.markets[d] = p.newMarket(d)
	return p.markets[d]
}

// spare is how many figures of a ware, in the one colour, are left to buy.
func (p *Player) spare(w *ware) int { return w.Figures - p.Listed(w.id) - int(p.chosen[w.Slot]) }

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
	for i, w := range m.onSale {
		for purse := min(w.total, richPurse); purse <= richPurse; purse++ {
			m.within[purse].Add(uint8(i))
		}
	}
	return m
}

func total(cost *board.Cost) int32 { return int32(cost.Sum()) }

package player

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/rules"
)

// taste is what makes a unit appeal.
type taste struct{ deadly, sturdy, flight int32 }

// demand is all that a market depends on.
type demand struct {
	taste
	levels factions.Levels
}

// market is the wares that are on sale, and those that a building could put there, the most appealing first.
type market struct {
	demand
	onSale, goals []ware
	morphs        []ware                          // made of other units (P7)
	within        [richPurse + 1]board.Set[uint8] // by a purse's total, the places in onSale of what costs no more
}

// richPurse is the total from which a purse is taken to cover any ware, until the price is tried.
const richPurse = 15

// ware has its own copy of what is asked of a unit, so that a market lies together in memory.
type ware struct {
	id      board.Unit
	slot    uint8
	moves   board.Layer
	figures int16
	cost    board.Cost
	total   int32 // of its cost
	appeal  int32

	// A goal goes on sale once this building has been raised so many times.
	building board.Building
	steps    int32

	// A morph needs a technology, and gains so much appeal over its parts.
	technology rules.TechnologyID
	parts      *board.Force
	gain       int32
}

// maxMarkets bounds the memory for a faction with many buildings and levels.
const maxMarkets = 1024

// openMarket finds the market for a taste, with nothing chosen yet.
func (p *Player) openMarket(t taste) {
	levels := &p.Seats[board.Player].Levels
	if last := p.market; last.taste != t || last.levels != *levels || last.onSale == nil {
		p.market = p.marketFor(demand{t, *levels})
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
func (p *Player) spare(w *ware) int { return int(w.figures) - p.Listed(w.id) - int(p.chosen[w.slot]) }

func (p *Player) newMarket(d demand) *market {
	m, f := &market{demand: d}, p.Faction(board.Player)
	unlocked := p.Unlocked(f, &d.levels)
	for slot, u := range f.Units {
		sold := &f.Wares[slot]
		if p.Worked() {
			sold = &factions.Ware{Needs: board.Only(uint8(slot)), Cost: p.Units[u].Cost}
		}
		if sold.Needs == 0 || p.restraint.barsUnit(u) {
			continue
		}
		w := ware{
			id: u, slot: uint8(slot), moves: p.Units[u].Moves, figures: int16(p.Units[u].Figures),
			cost: sold.Cost, total: total(&sold.Cost), appeal: p.appeal(u, &d),
		}
		locked := sold.Needs &^ unlocked
		if locked == 0 {
			m.onSale = append(m.onSale, w)
			continue
		}
		if p.Worked() {
			p.offerMorph(m, w)
		}
		for b := range board.Building(len(f.Buildings)) {
			for level := d.levels[b] + 1; int(level) <= len(f.Buildings[b].Levels); level++ {
				if locked&^f.Unlocks(b, level) == 0 {
					goal := w
					goal.building, goal.steps = b, int32(level-d.levels[b])
					m.goals = append(m.goals, goal)
					break
				}
			}
		}
	}
	byAppeal := func(a, b ware) int { return cmp.Compare(b.appeal, a.appeal) }
	slices.SortStableFunc(m.onSale, byAppeal)
	slices.SortStableFunc(m.goals, byAppeal)
	for i, w := range m.onSale {
		for purse := min(w.total, richPurse); purse <= richPurse; purse++ {
			m.within[purse].Add(uint8(i))
		}
	}
	return m
}

func (p *Player) appeal(u board.Unit, d *demand) int32 {
	unit := &p.Units[u]
	rating := p.ratings[unit.Slot]
	appeal := estimate.Share(d.deadly, rating.Kills) + estimate.Share(d.sturdy, rating.Lives)
	if unit.Moves == board.Flying {
		appeal += d.flight
	}
	return appeal
}

// offerMorph adds a ware to a market's morphs, if there is a recipe for it.
func (p *Player) offerMorph(m *market, w ware) {
	recipe, technology := p.Kit().Recipe(w.id)
	if recipe == nil {
		return
	}
	w.technology, w.parts, w.gain = technology, &recipe.Parts, w.appeal
	for _, part := range recipe.Parts.Units() {
		w.gain -= p.appeal(part, &m.demand)
	}
	m.morphs = append(m.morphs, w)
}

func total(cost *board.Cost) int32 { return int32(cost.Sum()) }

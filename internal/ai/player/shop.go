package player

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/board"
	"invader/rules"
)

// demand is all that a shop depends on: the building levels, and what makes a unit appeal.
type demand struct {
	levels                 factions.Levels
	deadly, sturdy, flight int32
}

// shop is what one demand is offered, the most appealing first.
type shop struct {
	demand
	onSale []*offer
	goals  []goal
}

type offer struct {
	ware
	appeal int32
}

// goal is a ware that raising a building so many times would put on sale.
type goal struct {
	building      board.Building
	appeal, steps int32
}

// maxShops bounds the memory for a faction with many buildings and levels.
const maxShops = 1024

// visit opens the shop for a demand.
func (r *roster) visit(b *rules.Book, d demand) {
	if r.shop != nil && r.demand == d {
		return
	}
	if r.shop = r.shops[d]; r.shop == nil {
		if len(r.shops) == maxShops {
			clear(r.shops)
		}
		r.shop = r.newShop(b, d)
		r.shops[d] = r.shop
	}
}

func (r *roster) newShop(book *rules.Book, d demand) *shop {
	s, unlocked := &shop{demand: d}, book.Unlocked(r.Faction, &d.levels)
	for _, w := range r.wares {
		appeal := share(d.deadly, w.kills) + share(d.sturdy, w.lives)
		if w.moves == board.Flying {
			appeal += d.flight
		}
		if w.needs&^unlocked == 0 {
			s.onSale = append(s.onSale, &offer{w, appeal})
			continue
		}
		for b := range board.Building(len(r.Buildings)) {
			for level := d.levels[b] + 1; int(level) <= len(r.Buildings[b].Levels); level++ {
				if w.needs&^unlocked&^book.Unlocks(r.Faction, b, level) == 0 {
					s.goals = append(s.goals, goal{b, appeal, int32(level - d.levels[b])})
					break
				}
			}
		}
	}
	slices.SortStableFunc(s.onSale, func(a, b *offer) int { return cmp.Compare(b.appeal, a.appeal) })
	slices.SortStableFunc(s.goals, func(a, b goal) int { return cmp.Compare(b.appeal, a.appeal) })
	return s
}

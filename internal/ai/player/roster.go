package player

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/event"
	"invader/rules"
)

// roster is what the player works out once about its faction.
type roster struct {
	*factions.Faction
	wares   []ware // strongest first
	figures [event.MaxKinds]int8
	duels   [event.MaxKinds][]duel // by slot, then by enemy unit

	shops map[factions.Levels]*shop
	*shop
}

// shop is what one set of building levels offers.
type shop struct {
	levels factions.Levels
	onSale []*ware
	goals  [event.MaxBuildings][]goal
}

// goal is a ware that raising a building would put on sale.
type goal struct {
	ware  *ware
	steps int32
}

// ware is a unit as the player buys it. One that is made of others is bought
// whole, at their cost and its own, once they are unlocked.
type ware struct {
	unit  event.Unit
	slot  uint8
	moves event.Layer
	needs factions.Slots
	cost  event.Cost
	price int32

	kills, lives int32 // its chances in front
}

func newRoster(b *rules.Book, f event.Faction) *roster {
	r := &roster{Faction: &b.Factions[f], shops: map[factions.Levels]*shop{}}
	foes := newFoes(b, f)
	var wares [event.MaxKinds]ware
	for slot, u := range r.Units {
		unit := &b.Units[u]
		r.figures[slot] = int8(unit.Figures)
		wares[slot] = ware{unit: u, slot: unit.Slot, moves: unit.Moves, needs: event.Only(unit.Slot), cost: unit.Cost}
		wares[slot].kills, wares[slot].lives = foes.rate(&b.Combat, u)
	}
	var tops factions.Levels
	for i := range r.Buildings {
		tops[i] = uint8(len(r.Buildings[i].Levels))
	}
	made := b.Unlocked(r.Faction, &tops)
	compose := func(into event.Unit, parts ...event.Unit) {
		w := wares[b.Units[into].Slot]
		w.needs = 0
		for _, u := range parts {
			part := &wares[b.Units[u].Slot]
			if made.Has(w.slot) || !made.Has(part.slot) {
				return
			}
			w.needs |= part.needs
			for i := range w.cost {
				w.cost[i] = min(MaxFunds+1, w.cost[i]+part.cost[i])
			}
		}
		wares[w.slot] = w
		made.Add(w.slot)
	}
	for range r.Units {
		for _, m := range slices.Concat(r.EarlyMorphs, r.LateMorphs) {
			for _, into := range m.Into {
				compose(into, m.From)
			}
		}
		for _, fusion := range r.Fusions {
			compose(fusion.Into, fusion.Comes, fusion.Waits)
		}
	}
	for slot := range made.All() {
		wares[slot].price = total(&wares[slot].cost)
		r.wares = append(r.wares, wares[slot])
	}
	slices.SortStableFunc(r.wares, func(a, b ware) int { return cmp.Compare(b.kills+2*b.lives, a.kills+2*a.lives) })
	return r
}

// maxShops bounds the memory for a faction with many buildings and levels.
const maxShops = 1024

// unlock opens the shop of some building levels.
func (r *roster) unlock(b *rules.Book, levels *factions.Levels) {
	if r.shop != nil && r.levels == *levels {
		return
	}
	if r.shop = r.shops[*levels]; r.shop == nil {
		if len(r.shops) == maxShops {
			clear(r.shops)
		}
		r.shop = r.newShop(b, *levels)
		r.shops[*levels] = r.shop
	}
}

func (r *roster) newShop(book *rules.Book, levels factions.Levels) *shop {
	s, unlocked := &shop{levels: levels}, book.Unlocked(r.Faction, &levels)
	for i := range r.wares {
		w := &r.wares[i]
		if w.needs&^unlocked == 0 {
			s.onSale = append(s.onSale, w)
			continue
		}
		for b := range r.Buildings {
			for level := levels[b] + 1; int(level) <= len(r.Buildings[b].Levels); level++ {
				if w.needs&^unlocked&^book.Unlocks(r.Faction, event.Building(b), level) == 0 {
					s.goals[b] = append(s.goals[b], goal{w, int32(level - levels[b])})
					break
				}
			}
		}
	}
	return s
}

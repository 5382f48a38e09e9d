package player

import (
	"slices"

	"invader/factions"
	"invader/internal/board"
	"invader/rules"
)

// roster is what the player works out once about its faction.
type roster struct {
	*factions.Faction
	wares   []ware
	figures [board.MaxKinds]int8
	duels   [board.MaxKinds][]duel // by slot, then by enemy unit

	shops map[demand]*shop
	*shop
}

// ware is a unit as the player buys it. One that is made of others is bought
// whole, at their cost and its own, once they are unlocked.
type ware struct {
	unit  board.Unit
	slot  uint8
	moves board.Layer
	needs factions.Slots
	cost  board.Cost
	price int32

	kills, lives int32 // its chances in front
}

func newRoster(b *rules.Book, f board.Faction) *roster {
	r := &roster{Faction: &b.Factions[f], shops: map[demand]*shop{}}
	foes := newFoes(b, f)
	var wares [board.MaxKinds]ware
	for slot, u := range r.Units {
		unit := &b.Units[u]
		r.figures[slot] = int8(unit.Figures)
		wares[slot] = ware{unit: u, slot: unit.Slot, moves: unit.Moves, needs: board.Only(unit.Slot), cost: unit.Cost}
		wares[slot].kills, wares[slot].lives = foes.rate(&b.Combat, u)
	}
	var tops factions.Levels
	for i := range r.Buildings {
		tops[i] = uint8(len(r.Buildings[i].Levels))
	}
	made := b.Unlocked(r.Faction, &tops)
	compose := func(into board.Unit, parts ...board.Unit) {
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
	return r
}

package player

import (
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

// ware is a factions.Ware with what the player makes of it.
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
	for slot, u := range r.Units {
		unit, sold := &b.Units[u], &r.Wares[slot]
		r.figures[slot] = int8(unit.Figures)
		if sold.Needs != 0 {
			w := ware{unit: u, slot: unit.Slot, moves: unit.Moves, needs: sold.Needs, cost: sold.Cost, price: total(&sold.Cost)}
			w.kills, w.lives = foes.rate(&b.Combat, u)
			r.wares = append(r.wares, w)
		}
	}
	return r
}

package player

import (
	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/rules"
)

// lore is what is worked out once from the book, for one faction in one economy.
type lore struct {
	duels   *estimate.Duels
	ratings []estimate.Rating // by slot
	markets map[demand]*market
	market  *market // the last that was opened

	helps []factions.Slots // the units that each technology's cards are for
}

// role is what a lore is for.
type role struct {
	faction board.Faction
	worked  bool
}

// recall finds the lore for a table.
func (p *Player) recall(t rules.Table) {
	r := role{t.Seats[board.Player].Faction, t.Worked()}
	if p.Book != t.Book {
		p.lores = map[role]*lore{}
	} else if r == p.role {
		return
	}
	if p.lores[r] == nil {
		p.lores[r] = newLore(t)
	}
	p.role, p.lore = r, p.lores[r]
}

func newLore(t rules.Table) *lore {
	l := &lore{duels: estimate.PlayersDuels(t), ratings: estimate.Ratings(t)}
	l.markets, l.market = map[demand]*market{}, &market{}
	if !t.Worked() {
		return l
	}
	kit := t.Kit()
	l.helps = make([]factions.Slots, len(kit.Technologies))
	for id := range kit.Technologies {
		for c := range kit.Technologies[id].Cards.All() {
			for _, u := range t.Faction(board.Player).Units {
				l.helps[id] |= board.OnlyIf(t.Units[u].Slot, kit.Cards[c].Major(u) != nil)
			}
		}
	}
	return l
}

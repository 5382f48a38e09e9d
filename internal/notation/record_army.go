package notation

import (
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// ArmyRecord is a rules.Army by name.
type ArmyRecord struct {
	Sure      []string         `json:"sure,omitempty"`
	Lifted    map[string]uint8 `json:"lifted,omitempty"`
	Survivors []string         `json:"survivors,omitempty"`
	Fielded   []string         `json:"fielded,omitempty"`
	Ordered   bool             `json:"ordered,omitempty"`
}

func recordArmy(g *game.Game) *ArmyRecord {
	t, army := g.Table(), &g.Army
	rec := &ArmyRecord{
		Sure: spellAll(army.Sure, t.AreaID), Lifted: map[string]uint8{},
		Survivors: t.UnitIDs(army.Survivors.Units()), Ordered: g.Ordered,
	}
	for slot, id := range t.UnitIDs(t.Faction(board.Player).Units) {
		if army.Lifted[slot] > 0 {
			rec.Lifted[id] = army.Lifted[slot]
		}
		if army.Fielded.Has(uint8(slot)) {
			rec.Fielded = append(rec.Fielded, id)
		}
	}
	return rec
}

func (r *reader) restoreArmy(rec *ArmyRecord) {
	if rec == nil {
		r.migrateArmy()
		return
	}
	r.Army = rules.Army{Survivors: r.force(board.Player, rec.Survivors)}
	r.Ordered = rec.Ordered
	for _, id := range rec.Sure {
		r.Army.Sure.Add(r.say(id).area())
	}
	for id, n := range rec.Lifted {
		r.Army.Lifted[r.Units[r.unitOf(board.Player, id)].Slot] = n
	}
	for _, id := range rec.Fielded {
		r.Army.Fielded.Add(r.Units[r.unitOf(board.Player, id)].Slot)
	}
}

// migrateArmy fills in what a version 1 save lacks. No list is taken as sure, and the
// player has the resource cards that their home's would have come to in this position.
func (r *reader) migrateArmy() {
	r.Army.Sure = 0
	r.Cards = r.Around(r.g.Setup.Home(&r.Galaxy)) & r.Carded()
	if r.Round > 1 {
		r.Cards = r.CardsDue(r.Cards)
	}
}

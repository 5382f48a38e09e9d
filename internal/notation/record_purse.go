package notation

import (
	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// AutopilotRecord is the simulated player's purse and buildings by name.
type AutopilotRecord struct {
	Round  int            `json:"round"` // the last whose income it has had
	Funds  map[string]int `json:"funds"`
	Levels map[string]int `json:"levels"`
}

func recordAutopilot(g *game.Game) *AutopilotRecord {
	if g.Purse.Round == 0 {
		return nil
	}
	rec := &AutopilotRecord{g.Purse.Round, map[string]int{}, map[string]int{}}
	for i, resource := range g.Rules.Resources {
		rec.Funds[resource.ID] = int(g.Purse.Funds[i])
	}
	for b, building := range g.Table().Faction(board.Player).Buildings {
		rec.Levels[building.ID] = int(g.Seats[board.Player].Levels[b])
	}
	return rec
}

func (r *reader) restoreAutopilot(rec *AutopilotRecord) {
	if rec == nil {
		return
	}
	purse, buildings := &r.g.Purse, r.Faction(board.Player).Buildings
	purse.Round = r.within(rec.Round, board.MaxRounds+1)
	for id, amount := range rec.Funds {
		i := r.find("resource", id, ids(r.Resources, func(r *rules.Resource) string { return r.ID }))
		purse.Funds[i] = int16(r.within(amount, rules.MaxFunds+1))
	}
	for id, level := range rec.Levels {
		b := r.find("{building}", id, ids(buildings, func(b *factions.Building) string { return b.ID }))
		r.Seats[board.Player].Levels[b] = uint8(r.within(level, len(buildings[b].Levels)+1))
	}
}

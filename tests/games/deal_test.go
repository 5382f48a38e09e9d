package games

import (
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/packs"
)

// S1 and S2, which no one seed can show.
func TestDealtGalaxies(t *testing.T) {
	for with, planets := range map[string]int{"one-colour": 12, "brood-war": 17} {
		r, seen := must(packs.Load(game.Recipe{With: []string{with}})), map[board.Tile]bool{}
		for seed := range 2000 {
			m := newMatch(t, r, seed)
			m.run(m.Game, m.opening())
			if m.Planets.Len() != 3 || m.Points(m.Areas) < 3 || m.Points(m.Admitting(board.Ground)) < 2 {
				t.Fatalf("this galaxy must not be dealt: %s", notation.Spell(m.Game, m.Opening()))
			}
			for _, tile := range m.Setup.Tiles.Tiles() {
				seen[tile] = true
			}
		}
		if len(seen) != planets {
			t.Errorf("with %s, %d planets were dealt, not %d", with, len(seen), planets)
		}
	}
}

// T3.
func TestDeckTreatsRacesEvenly(t *testing.T) {
	r, counts := must(packs.Load(game.Recipe{})), map[board.Order]int{}
	for _, card := range r.Deck.Cards {
		for _, order := range card.Orders[:card.Count] {
			counts[order]++
		}
	}
	for f := range r.Factions {
		for task := range board.TaskNames {
			first, this := board.Order{Task: board.Task(task)}, board.Order{Faction: board.Faction(f),
				Task: board.Task(task)}
			if counts[this] == 0 || counts[this] != counts[first] {
				t.Errorf("%s has %d %s orders, and %s has %d", r.Factions[f].ID, counts[this], this.Task,
					r.Factions[0].ID, counts[first])
			}
		}
	}
}

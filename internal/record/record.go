// Package record is the player's wins and losses, and the step up that they suggest.
//
// The file has a line of JSON for each result, and is only ever added to. Of a game's lines, the last counts.
package record

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
)

// Name is a pack's, a faction's or a level's. A game with no factions, or at the plain level, has none for those.
type Name struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Result is how one game ended.
type Result struct {
	Game string `json:"game"` // tells it from every other
	Day  string `json:"day"`
	Pack Name   `json:"pack"`
	Rung
	Won bool `json:"won"`
}

// Rung is a faction at a difficulty, or in a scenario.
type Rung struct {
	Faction Name `json:"faction,omitzero"`
	Level   Name `json:"level,omitzero"`
}

func (r Rung) is(other Rung) bool {
	return r.Faction.ID == other.Faction.ID && r.Level.ID == other.Level.ID
}

func (r Rung) level() string { return cmp.Or(r.Level.Title, "Normal") }

// String is "Hard, as Red".
func (r Rung) String() string {
	if r.Faction.ID == "" {
		return r.level()
	}
	return r.level() + ", as " + r.Faction.Title
}

// GameID tells a game from every other, by its `new` command and how many with the same came before it.
func GameID(opening string, replay int) string {
	sum := sha256.Sum256([]byte(opening))
	return fmt.Sprintf("%x-%d", sum[:8], replay)
}

// Replays is how many games with a `new` command have been counted.
func Replays(opening string) (n int) {
	all, _ := Load() // set-up and the recap say what is wrong with it
	for id := GameID(opening, n); slices.ContainsFunc(all, func(r Result) bool { return r.Game == id }); {
		n++
		id = GameID(opening, n)
	}
	return n
}

// ResultOf is a finished game's.
func ResultOf(id string, g *game.Game) Result {
	return Result{
		Game: id, Day: time.Now().Format(time.DateOnly), Rung: RungOf(g.Rules, g.Setup.Player), Won: g.Won(),
		Pack: Name{packs.Stem(cmp.Or(g.Rules.Pack, packs.Default)), g.Rules.Name},
	}
}

// RungOf is where a game stands on its pack's ladder.
func RungOf(r *game.Rules, player board.Faction) Rung {
	level := packs.LevelOf(r)
	rung := Rung{Level: Name{level.ID, level.Title}}
	if r.HasBoard() {
		rung.Faction = Name{r.Factions[player].ID, r.Factions[player].Title}
	}
	return rung
}

// Record is the result of each game, the latest last.
type Record []Result

package search

import (
	"invader/dice"
	"invader/internal/game"
	"invader/rules"
)

// Wins is how many of so many futures of a position steady wins, playing to the game's end.
func (f *Future) Wins(from *rules.Engine, seed dice.Stream, playouts int) (wins int) {
	for playout := range uint64(playouts) {
		f.Start(from, seed.Fork(playout))
		f.PlayOn(game.Steady, nil, toTheEnd)
		if f.Engine.Won() {
			wins++
		}
	}
	return wins
}

package search

import (
	"invader/dice"
	"invader/internal/game"
	"invader/rules"
)

// Wins is how many of so many futures of a position steady wins, playing to the game's end.
func (f *Future) Wins(from *rules.Engine, seed dice.Stream, playouts int) (wins int) {
	for playout := range uint64(playouts) {
		if f.wins(from, nil, seed.Fork(playout)) {
			wins++
		}
	}
	return wins
}

// wins tells whether steady wins one future, after a move if one is given.
func (f *Future) wins(from *rules.Engine, first rules.Move, seed dice.Stream) bool {
	f.Start(from, seed)
	f.PlayOn(game.Steady, first, toTheEnd)
	return f.Engine.Won()
}

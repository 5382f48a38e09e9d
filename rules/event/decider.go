package event

import (
	"invader/dice"
	"invader/internal/board"
)

// Topic is what a question is about.
type Topic uint8

// The topics. The book leaves the first six to a pick, and settles the rest.
const (
	WhichPath Topic = iota
	WhichTarget
	WhichBaseSite
	WhichOverflow
	WhichDepletion
	WhichStop     // options are Planets
	WhichBuilding // options are Buildings
	WhichUnit     // options are places in the faction's unit order
	WhetherToGo   // options are Go and Wait
	WhichMission  // options are Missions
	MissionPlanet
	MissionArea
)

// The answers to WhetherToGo.
const (
	Go = iota
	Wait
)

// Question is a decision that the rules need.
type Question struct {
	Topic   Topic
	Side    board.Side
	At      board.Place // the planet or path that is acting
	Forced  bool        // the target of a forced attack
	Options Options     // never empty
}

// Options is the answers that a question allows, as ids of whatever its Topic says.
type Options = board.Set[uint8]

// Place gives an answer to a pick as the place that it names.
func (q Question) Place(answer int) board.Place {
	switch q.Topic {
	case WhichPath:
		return board.Path(answer).Place()
	case WhichStop, MissionPlanet:
		return board.Planet(answer).Place()
	}
	return board.Area(answer).Place()
}

// ByTheBook is the answer of a commander that leaves a choice to the rules.
const ByTheBook = -1

// Throw is a roll that the rules need: a unit's in battle, or else research.
type Throw struct {
	Dice    dice.Dice
	Side    board.Side
	Unit    board.Unit
	Support bool
}

// Decider settles everything that the position does not.
type Decider interface {
	// Draw starts a new card, and gives one of those in a deck.
	Draw(dice.Deck) int
	// Roll gives a dice total.
	Roll(Throw) int
	// Pick gives one of the options.
	Pick(Question) int
	// Choose gives one of the options, or false to go by the book.
	Choose(Question) (int, bool)
}

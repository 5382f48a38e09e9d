package event

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules/lang"
)

// Topic is what a question is about.
type Topic uint8

// The topics. The book leaves those before WhichBuilding to a pick, and settles the rest.
const (
	WhichPath Topic = iota
	WhichTarget
	WhichBaseSite
	WhichOverflow
	WhichDepletion
	WhichStop     // options are Planets
	WhichMember   // a written rule's pick, among members Of some type
	WhichCard     // a draw from one of the pack's own decks
	WhichBuilding // options are Buildings
	WhichUnit     // options are places in the faction's unit order
	WhetherToGo   // options are Go and Wait
	WhichMission  // options are Missions
	MissionPlanet
	MissionArea
	WhichCombatCard // a draw from the player's deck
	WhichEventCard
)

// IsDraw tells whether the question is which of their own cards the player draws.
func (t Topic) IsDraw() bool { return t >= WhichCombatCard }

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

	Of      lang.Type  // for WhichMember and WhichCard
	Step    *lang.Step // the written rule's that picks
	Figures *[]Figure  // if it is among figures, what each option stands for
	Weights *[]int     // for each option in turn, or nil for an even pick; valid only while it is asked
}

// Figure stands for the units of one kind in one place.
type Figure struct {
	Place board.Place
	Unit  board.Unit
}

// Draw settles a pick by luck.
func (q *Question) Draw(luck *dice.Stream) int {
	if q.Weights == nil {
		return luck.Bit(uint64(q.Options))
	}
	total := 0
	for _, weight := range *q.Weights {
		total += weight
	}
	options, lot := q.Options, luck.Intn(total)
	for _, weight := range *q.Weights {
		if lot < weight {
			break
		}
		lot -= weight
		options.Remove(options.First())
	}
	return int(options.First())
}

// Options is the answers that a question allows, as ids of whatever its Topic says.
type Options = board.Set[uint8]

// Place gives an answer to a pick as the place that it names.
func (q *Question) Place(answer int) board.Place {
	switch q.Topic {
	case WhichPath:
		return board.Path(answer).Place()
	case WhichStop, MissionPlanet:
		return board.Planet(answer).Place()
	case WhichMember, WhichCard, WhichCombatCard, WhichEventCard:
		return board.Nowhere
	}
	return board.Area(answer).Place()
}

// ByTheBook is the answer of a commander that leaves a choice to the rules.
const ByTheBook = -1

// Throw is a roll that the rules need: a unit's in battle, a written rule's, or else research.
type Throw struct {
	Dice dice.Dice
	Roller
	Step *lang.Step // if a written rule rolls it, and has a step
}

// Roller is who rolls.
type Roller struct {
	Side    board.Side
	Unit    board.Unit
	Support bool
	Written bool // a written rule
}

// Decider settles everything that the position does not.
type Decider interface {
	// Draw starts a new card or turn, and gives one of those in a deck, which for a turn is nil.
	Draw(*dice.Deck) int
	// Roll gives a dice total.
	Roll(Throw) int
	// Pick gives one of the options. The question is only valid during the call.
	Pick(*Question) int
	// Choose gives one of the options, or false to go by the book.
	Choose(Question) (int, bool)
}

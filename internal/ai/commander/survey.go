package commander

import (
	"cmp"

	"invader/internal/ai/estimate"
	"invader/internal/board"
)

// Input is one number that a preset can read off the position or its own personality.
type Input uint8

// The inputs.
const (
	Income Input = iota
	Worked
	Stockpile
	Army
	ArmyRatio
	Cards
	Rounds
	PlayerPoints
	PlayerRate
	Bases
	Threats
	Fliers
	OpenPoints
	Planets
	AllyNear
	Setbacks
	Aggression
	Greed
	Caution
	PlayerWantsHome
	PlayerWantsPoints
	PlayerWantsPlanet
	inputs
)

// Inputs describes each Input: its name in presets, and what it reads.
var Inputs = [inputs]struct{ Name, About string }{
	Income:            {"income", "What the resource areas that it holds yield."},
	Worked:            {"worked", "The share of the galaxy's resource areas that it holds, per cent."},
	Stockpile:         {"stockpile", "Its funds, with headquarters."},
	Army:              {"army", "How many units it has on the table."},
	ArmyRatio:         {"army-ratio", "Its share of its own and the enemy's strength, per cent."},
	Cards:             {"cards", "Action cards so far."},
	Rounds:            {"round", "The round."},
	PlayerPoints:      {"player-points", "The player's points, per cent of the target."},
	PlayerRate:        {"player-rate", "What the player is believed to score each round."},
	Bases:             {"bases", "How many bases it holds."},
	Threats:           {"threats", "How many of them have enemy units on their planet."},
	Fliers:            {"fliers", "How many enemy fliers it knows of."},
	OpenPoints:        {"open-points", "The share of the galaxy's points that nobody holds, per cent."},
	Planets:           {"planets", "How many planets there are."},
	AllyNear:          {"ally-near", "The share of its planets that an ally is on too, per cent."},
	Setbacks:          {"setbacks", "Its attacks that were thrown back, since it last won one or started over."},
	Aggression:        {"aggression", "From its personality."},
	Greed:             {"greed", "From its personality."},
	Caution:           {"caution", "From its personality."},
	PlayerWantsHome:   {"player-wants-home", "100 if the player is expected to go for one of its bases."},
	PlayerWantsPoints: {"player-wants-points", "100 if the player is expected to go for points."},
	PlayerWantsPlanet: {"player-wants-planet", "100 if the player is expected to go for a planet."},
}

// Names lets presets spell an Input.
func (Input) Names() []string {
	all := make([]string, inputs)
	for i := range all {
		all[i] = Inputs[i].Name
	}
	return all
}

// survey is the position from one side's seat.
type survey struct {
	inputs     [inputs]int32
	own, enemy board.Areas   // held; an ally's count as own
	reach      board.Planets // where it could go next
}

func share(part, whole int32) int32 { return 100 * part / max(1, whole) }

// look reads every input from a side's seat.
func (pl *Planner) look(s *survey, side board.Side) {
	s.own, s.enemy = pl.Invaded(), pl.Held(board.Player)
	s.reach = pl.Planets
	if side == board.Player {
		s.own, s.enemy = s.enemy, s.own
		s.reach = cmp.Or(pl.Near(pl.PlanetsOf(s.own)), pl.Planets)
	}
	clear(s.inputs[:])
	in, held, strengths := &s.inputs, pl.Held(side), pl.preset.strengths
	workable := pl.Workable(side)
	in[Income] = int32(pl.Income(workable, board.MaxAreas))
	in[Worked] = share(int32(workable.Len()), int32((pl.Live() &^ pl.Conquest).Len()))
	in[Stockpile] = int32(pl.funds(side))
	var mine, theirs int32
	for a := range pl.Garrisons(side).All() {
		in[Army] += int32(estimate.Count(pl.Table, a))
		mine += strengths.In(pl.Table, a)
	}
	for p := range pl.Lined(side).All() {
		in[Army] += int32(pl.Line(p).Len())
		mine += strengths.Of(pl.Line(p))
	}
	armed := s.enemy & pl.AllGarrisons()
	for a := range armed.All() {
		theirs += strengths.In(pl.Table, a)
		for _, u := range pl.Garrison(a).Units() {
			if pl.Units[u].Moves == board.Flying {
				in[Fliers]++
			}
		}
	}
	in[ArmyRatio] = share(mine+1, mine+theirs+2)
	in[Cards], in[Rounds], in[Planets] = int32(pl.Played), int32(pl.Round), int32(pl.Planets.Len())
	in[PlayerPoints], in[PlayerRate] = share(int32(pl.Score), int32(pl.Target)), int32(pl.Points(pl.Scoring()))
	bases := pl.PlanetsOf(held & pl.Bases(side))
	in[Bases], in[Threats] = int32(bases.Len()), int32((bases & pl.PlanetsOf(armed)).Len())
	in[OpenPoints] = share(int32(pl.Points(pl.Empty()&pl.Live())), int32(pl.Points(pl.Conquest)))
	planets := pl.PlanetsOf(held)
	in[AllyNear] = share(int32((planets & pl.PlanetsOf(s.own&^held)).Len()), int32(planets.Len()))
	if side == pl.side {
		in[Setbacks] = int32(pl.mind.Setbacks)
	}
	temper := &pl.preset.Personality
	in[Aggression], in[Greed], in[Caution] = int32(temper.Aggression), int32(temper.Greed), int32(temper.Caution)
}

// attribute is an input as a share of what would be a lot of it, from 0 to 100.
func (pl *Planner) attribute(s *survey, input Input) int32 {
	lot := int32(100)
	switch input {
	case Income, Stockpile, Army:
		lot = int32(pl.Areas.Len())
	case Cards:
		lot = int32(pl.UsualRounds * pl.OrdersPerRound)
	case Rounds:
		lot = int32(pl.UsualRounds)
	case PlayerRate:
		lot = int32(pl.Points(pl.Conquest))
	case Bases, Threats, Fliers, Setbacks:
		lot = int32(pl.Planets.Len())
	case Planets:
		lot = board.MaxPlanets
	}
	return min(100, share(s.inputs[input], lot))
}

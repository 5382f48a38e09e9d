package commander

import (
	"invader/internal/board"
	"invader/internal/tomlfile"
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

// Personality is a commander's temper.
type Personality struct {
	tomlfile.At
	Aggression int `key:"aggression" range:"0,100" default:"50" doc:"An attribute for scoring."`
	Greed      int `key:"greed" range:"0,100" default:"50" doc:"An attribute for scoring."`
	Caution    int `key:"caution" range:"0,100" default:"50" doc:"An attribute for scoring, and how much confirmed losses hold it back."`
}

// survey is the position from one side's seat.
type survey struct {
	side       board.Side
	inputs     [inputs]int32
	own, enemy board.Areas // held; an ally's count as own
}

func share(part, whole int32) int32 { return 100 * part / max(1, whole) }

// look reads every input from a side's seat.
func (c *council) look(s *survey, side board.Side) {
	s.side, s.own, s.enemy = side, c.Invaded(), c.Held(board.Player)
	if side == board.Player {
		s.own, s.enemy = s.enemy, s.own
	}
	in, held := &s.inputs, c.Held(side)
	workable := c.Workable(side)
	in[Income] = int32(c.Income(workable, board.MaxAreas))
	in[Worked] = share(int32(workable.Len()), int32((c.Live() &^ c.Conquest).Len()))
	in[Stockpile] = int32(c.funds(side))
	var mine, theirs int32
	in[Army], in[Fliers] = 0, 0
	for a := range c.Garrisons(side).All() {
		in[Army], mine = in[Army]+int32(c.count(a)), mine+c.strength(a)
	}
	for p := range (c.Lined(side)).All() {
		in[Army], mine = in[Army]+int32(c.Line(p).Len()), mine+c.powerOf(c.Line(p).Units())
	}
	armed := s.enemy & c.AllGarrisons()
	for a := range armed.All() {
		theirs += c.strength(a)
		for _, u := range c.Garrison(a).Units() {
			if c.Units[u].Moves == board.Flying {
				in[Fliers]++
			}
		}
	}
	in[ArmyRatio] = share(mine+1, mine+theirs+2)
	in[Cards], in[Rounds], in[Planets] = int32(c.Played), int32(c.Round), int32(c.Planets.Len())
	in[PlayerPoints], in[PlayerRate] = share(int32(c.Score), int32(c.Target)), int32(c.Points(c.Scoring()))
	bases := c.PlanetsOf(held & c.Bases(side))
	in[Bases], in[Threats] = int32(bases.Len()), int32((bases & c.PlanetsOf(armed)).Len())
	in[OpenPoints] = share(int32(c.Points(c.Empty()&c.Live())), int32(c.Points(c.Conquest)))
	planets := c.PlanetsOf(held)
	in[AllyNear] = share(int32((planets & c.PlanetsOf(s.own&^held)).Len()), int32(planets.Len()))
	temper := &c.preset.Personality
	in[Aggression], in[Greed], in[Caution] = int32(temper.Aggression), int32(temper.Greed), int32(temper.Caution)
	s.expect(Aim{})
}

// expect sets the inputs that say what the other side will do.
func (s *survey) expect(aim Aim) {
	for want := BreakHome; want <= TakePlanet; want++ {
		s.inputs[PlayerWantsHome+Input(want-BreakHome)] = 0
	}
	if aim.Want != NoWant {
		s.inputs[PlayerWantsHome+Input(aim.Want-BreakHome)] = 100
	}
}

// attribute is an input as a share of what would be a lot of it, from 0 to 100.
func (c *council) attribute(s *survey, input Input) int32 {
	lot := int32(100)
	switch input {
	case Income, Stockpile, Army:
		lot = int32(c.Areas.Len())
	case Cards:
		lot = int32(c.UsualRounds * c.OrdersPerRound)
	case Rounds:
		lot = int32(c.UsualRounds)
	case PlayerRate:
		lot = int32(c.Points(c.Conquest))
	case Bases, Threats, Fliers:
		lot = int32(c.Planets.Len())
	case Planets:
		lot = board.MaxPlanets
	}
	return min(100, share(s.inputs[input], lot))
}

// guess is how many units the player is taken to have where they have not listed any.
func (c *council) guess(a board.Area) int { return min(c.Limit(a), 2+c.Round/4) }

// standIn is the nth unit that an unlisted force is taken to have: the player's basic unit, and dearer ones later.
func (c *council) standIn(a board.Area, n int) board.Unit {
	f := c.Faction(board.Player)
	best := board.NoUnit
	for _, u := range f.Units {
		unit := &c.Units[u]
		affordable := u == f.Basic || n > 0 && unit.Tier > 0 && unit.Tier <= 1+c.Round/3 && unit.Price <= 1+c.Round/2
		if c.Admits(a, u) && (best == board.NoUnit || affordable && c.preset.power[u] > c.preset.power[best]) {
			best = u
		}
	}
	return best
}

// count is how many units are believed to be in an area.
func (c *council) count(a board.Area) int {
	if c.Unlisted(a) {
		return c.guess(a)
	}
	return c.Garrison(a).Len()
}

// strength is the power of the units believed to be in an area.
func (c *council) strength(a board.Area) int32 {
	if c.Unlisted(a) {
		return c.preset.power[c.standIn(a, 0)] + int32(c.guess(a)-1)*c.preset.power[c.standIn(a, 1)]
	}
	return c.powerOf(c.Garrison(a).Units())
}

func (c *council) powerOf(units []board.Unit) (sum int32) {
	for _, u := range units {
		sum += c.preset.power[u]
	}
	return sum
}

package commander

import (
	"slices"

	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Want is a kind of position to reach.
type Want uint8

// The wants.
const (
	NoWant Want = iota
	BreakHome
	Starve
	TakePlanet
)

// Names lets presets spell a Want.
func (Want) Names() []string { return []string{"none", "break-home", "starve", "take-planet"} }

// Aim is a want with its open parameter filled in.
type Aim struct {
	Want   Want
	Planet board.Planet
}

// Doctrine is how goals and strategies are chosen.
type Doctrine struct {
	tomlfile.At
	Whim     int `key:"whim" default:"10" doc:"The most that a seeded random term adds to a score."`
	Patience int `key:"patience" range:"1,999" default:"6" doc:"Cards that must pass before it starts over again."`
}

// Scoring is a sum over attributes, each from 0 to 100.
type Scoring struct {
	tomlfile.At
	Base    int                 `key:"base" default:"50" doc:"What it starts from."`
	For     tomlfile.Named[int] `key:"for" doc:"Attributes that add to it, with what each adds at 100."`
	Against tomlfile.Named[int] `key:"against" doc:"Attributes that take from it."`

	terms []term
}

type term struct {
	input  Input
	weight int
}

func (w *workshop) input(ref tomlfile.Ref) Input {
	known := Input(0).Names()
	i := slices.Index(known, ref.ID)
	if i < 0 {
		w.Unknown("input", ref, known)
	}
	return Input(max(0, i))
}

func (s *Scoring) prepare(w *workshop) {
	for _, e := range s.For {
		s.terms = append(s.terms, term{w.input(e.Ref), e.Value})
	}
	for _, e := range s.Against {
		s.terms = append(s.terms, term{w.input(e.Ref), -e.Value})
	}
}

func (c *council) score(s *Scoring, from *survey) int32 {
	sum := int32(s.Base)
	for _, t := range s.terms {
		sum += percent(c.attribute(from, t.input), t.weight)
	}
	return sum
}

// Goal is a position to reach, within a margin.
type Goal struct {
	tomlfile.At
	Want   Want    `key:"want" need:"" doc:"The kind of position."`
	Margin int     `key:"margin" range:"0,100" default:"20" doc:"How many per cent short still counts as reached."`
	Score  Scoring `key:"score" doc:"How much it is wanted."`
}

// Siting is a way to fill in a strategy's planet.
type Siting uint8

// The sitings.
const (
	Fitting   Siting = iota // whatever suits the goal
	Home                    // where the enemy is strongest
	Richest                 // the most points that its side does not hold
	Weakest                 // the least enemy strength
	Contested               // where the player is expected to go
)

// Names lets presets spell a Siting.
func (Siting) Names() []string { return []string{"fitting", "home", "richest", "weakest", "contested"} }

// site chooses the planet for a want.
func (c *council) site(want Want, siting Siting, from *survey) board.Planet {
	if siting == Contested && c.mind.Expected.Want != NoWant {
		return c.mind.Expected.Planet
	}
	if siting == Fitting || siting == Contested {
		siting = [...]Siting{Weakest, Home, Richest, Weakest}[want]
	}
	best, top := board.Planet(0), int32(-1<<31)
	for p := range c.Planets.All() {
		areas := c.Worlds[p].Areas
		var strength int32
		for a := range (areas & from.enemy).All() {
			strength += 1 + c.strength(a)
		}
		open := int32(c.Points(areas & c.Live() &^ from.own))
		rank := open - strength
		switch {
		case areas&^from.own == 0:
			rank = -1 << 30
		case siting == Home:
			rank = strength<<8 + open
		case siting == Richest:
			rank = open<<16 - strength
		}
		if rank > top {
			best, top = p, rank
		}
	}
	return best
}

// reached tells whether a side has come within a goal's margin.
func (c *council) reached(g *Goal, planet board.Planet, from *survey) bool {
	areas := c.Worlds[planet].Areas
	done, all := (areas & from.own).Len(), areas.Len()
	switch g.Want {
	case BreakHome:
		// A planet that nobody has looked at is not known to be clear.
		if done = (areas &^ from.enemy).Len(); areas&from.own == 0 {
			done = 0
		}
	case Starve:
		done, all = c.Points(from.own|c.Depleted), c.Points(c.Conquest)
	}
	return int(share(int32(done), int32(all))) >= 100-g.Margin
}

// bestGoal is the goal that scores most from a seat among those not yet reached, or -1.
func (c *council) bestGoal(from *survey, whim bool) int {
	best, top := -1, int32(0)
	for i := range c.preset.Goals {
		g := &c.preset.Goals[i].Value
		score := c.score(&g.Score, from)
		if whim {
			score += c.whim()
		}
		if score > top && !c.reached(g, c.site(g.Want, Fitting, from), from) {
			best, top = i, score
		}
	}
	return best
}

func (c *council) whim() int32 { return int32(c.luck.Intn(c.preset.Strategy.Whim + 1)) }

// foresee finds what the enemy will do, by running the same scoring from their seat.
func (c *council) foresee() {
	other := board.Player
	if c.side == board.Player {
		other = c.Sides.First()
	}
	var theirs survey
	c.look(&theirs, other)
	// It knows nothing of their temper.
	theirs.inputs[Aggression], theirs.inputs[Greed], theirs.inputs[Caution] = 50, 50, 50
	c.mind.Expected = Aim{}
	if i := c.bestGoal(&theirs, false); i >= 0 {
		want := c.preset.Goals[i].Value.Want
		c.mind.Expected = Aim{want, c.site(want, Fitting, &theirs)}
	}
	c.survey.expect(c.mind.Expected)
}

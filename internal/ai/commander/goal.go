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
	Whim      int `key:"whim" default:"10" doc:"The most that a seeded random term adds to a score."`
	Foresight int `key:"foresight" default:"30" doc:"Per cent more for the areas of the planet where it expects the player; 0 for no prediction at all."`
	Patience  int `key:"patience" range:"1,999" default:"6" doc:"Cards that must pass before it starts over again."`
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

func (l *loader) input(ref tomlfile.Ref) Input {
	known := Input(0).Names()
	i := slices.Index(known, ref.ID)
	if i < 0 {
		l.Unknown("input", ref, known)
	}
	return Input(max(0, i))
}

func (s *Scoring) prepare(l *loader) {
	for _, e := range s.For {
		s.terms = append(s.terms, term{l.input(e.Ref), e.Value})
	}
	for _, e := range s.Against {
		s.terms = append(s.terms, term{l.input(e.Ref), -e.Value})
	}
}

func (pl *Planner) score(s *Scoring, from *survey) int32 {
	sum := int32(s.Base)
	for _, t := range s.terms {
		sum += percent(pl.attribute(from, t.input), t.weight)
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
func (pl *Planner) site(want Want, siting Siting, from *survey) board.Planet {
	if siting == Contested && pl.mind.Expected.Want != NoWant {
		return pl.mind.Expected.Planet
	}
	if siting == Fitting || siting == Contested {
		siting = [...]Siting{Weakest, Home, Richest, Weakest}[want]
	}
	best, top := from.reach.First(), int32(-1<<31)
	for p := range from.reach.All() {
		areas := pl.Worlds[p].Areas
		var strength int32
		for a := range (areas & from.enemy).All() {
			strength += 1 + pl.preset.strengths.In(pl.Table, a)
		}
		open := int32(pl.Points(areas & pl.Live() &^ from.own))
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
func (pl *Planner) reached(g *Goal, planet board.Planet, from *survey) bool {
	areas := pl.Worlds[planet].Areas
	done, all := (areas & from.own).Len(), areas.Len()
	switch g.Want {
	case BreakHome:
		// A planet that nobody has looked at is not known to be clear.
		done = (areas &^ from.enemy).Len()
		if areas&from.own == 0 {
			done = 0
		}
	case Starve:
		done, all = pl.Points(from.own|pl.Depleted), pl.Points(pl.Conquest)
	}
	return int(share(int32(done), int32(all))) >= 100-g.Margin
}

// bestGoal is the goal that scores most from a seat among those not yet reached, or -1.
func (pl *Planner) bestGoal(from *survey, whim bool) int {
	best, top := -1, int32(0)
	for i := range pl.preset.Goals {
		g := &pl.preset.Goals[i].Value
		score := pl.score(&g.Score, from)
		if whim {
			score += pl.whim()
		}
		if score > top && !pl.reached(g, pl.site(g.Want, Fitting, from), from) {
			best, top = i, score
		}
	}
	return best
}

func (pl *Planner) whim() int32 { return int32(pl.luck.Intn(pl.preset.Strategy.Whim + 1)) }

// foresee finds what the enemy will do, by running the same scoring from their seat.
func (pl *Planner) foresee() {
	pl.mind.Expected = Aim{}
	if pl.preset.Strategy.Foresight == 0 {
		return
	}
	other := board.Player
	if pl.side == board.Player {
		other = pl.Sides.First()
	}
	var theirs survey
	pl.look(&theirs, other)
	// It knows nothing of their temper.
	theirs.inputs[Aggression], theirs.inputs[Greed], theirs.inputs[Caution] = neutral, neutral, neutral
	if i := pl.bestGoal(&theirs, false); i >= 0 {
		want := pl.preset.Goals[i].Value.Want
		pl.mind.Expected = Aim{want, pl.site(want, Fitting, &theirs)}
		if want != NoWant {
			pl.survey.inputs[PlayerWantsHome+Input(want-BreakHome)] = 100
		}
	}
}

package commander

import (
	"slices"
	"strconv"

	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Mode colours the choices below a strategy without dictating them.
type Mode uint8

// The modes.
const (
	NoMode Mode = iota
	BuildUp
	Expand
	War
	HoldOn
)

// Names lets presets spell a Mode.
func (Mode) Names() []string { return []string{"none", "build-up", "expand", "war", "hold"} }

func (m Mode) String() string { return m.Names()[m] }

// weight is what a mode makes of an axis, per cent.
func (m Mode) weight(axis plan.Axis) int {
	return [...][plan.Axes]int{
		NoMode:  {100, 100, 100, 100, 100},
		BuildUp: {130, 60, 100, 130, 80},
		Expand:  {130, 70, 150, 80, 80},
		War:     {80, 150, 90, 70, 150},
		HoldOn:  {100, 70, 70, 180, 90},
	}[m][axis]
}

// Strategy is a list of steps that serves a goal.
type Strategy struct {
	tomlfile.At
	Serves  tomlfile.Ref         `key:"serves" need:"" doc:"The goal."`
	Score   Scoring              `key:"score" doc:"How good a way it is."`
	Planet  Siting               `key:"planet" doc:"How its planet is chosen."`
	Steps   tomlfile.Named[Step] `key:"steps" need:"" range:"1,16" doc:"Its steps, numbered from 1. The last one lasts until the goal is reached."`
	Restart Trigger              `key:"restart" doc:"When it is losing badly, and starts over."`

	goal int
}

// Step sets a mode, or is itself a goal.
type Step struct {
	tomlfile.At
	Mode     Mode         `key:"mode" doc:"The mode that it sets."`
	Goal     tomlfile.Ref `key:"goal" doc:"A goal to reach first, by that goal's own strategies."`
	Until    Trigger      `key:"until" doc:"When it moves on."`
	Cards    int          `key:"cards" doc:"It moves on after this many cards in any case; 0 for never."`
	FallBack bool         `key:"fall_back" doc:"It goes back one step when an attack is thrown back."`
	Says     string       `key:"says" doc:"What is told as the step begins, after the faction's name, such as \"digs in on {where}\"."`

	goal int // -1 for none
}

// Trigger fires when an input is within bounds.
type Trigger struct {
	tomlfile.At
	Input   Input `key:"input" need:"" doc:"What it reads."`
	AtLeast int   `key:"at_least" doc:"The lowest value that fires it."`
	AtMost  int   `key:"at_most" default:"999" doc:"The highest value that fires it."`
}

func (t *Trigger) fires(s *survey) bool {
	value := min(999, int(s.inputs[t.Input]))
	return t.Given() && value >= t.AtLeast && value <= t.AtMost
}

// MaxDepth is how deep goals may nest.
const MaxDepth = 3

// Leg is a strategy that is being followed.
type Leg struct {
	Strategy, Step uint8
	Planet         board.Planet
	Since          int32 // the card on which the step began
}

// Shift is the last change of course.
type Shift uint8

// The shifts.
const (
	Steady Shift = iota
	Chosen
	MovedOn
	FellBack
	StartedOver
)

// Names spells each Shift as scripts do.
func (Shift) Names() []string {
	return []string{"none", "chosen", "moved-on", "fell-back", "started-over"}
}

// Course is the strategy in hand, and under it those of the goals that are its steps.
type Course struct {
	Legs  [MaxDepth]Leg
	Depth uint8
	Began int32
	Shift Shift
}

func (p *Preset) prepareStrategies(l *loader) {
	var goals []string
	for i := range p.Goals {
		goals = append(goals, p.Goals[i].ID)
		p.Goals[i].Value.Score.prepare(l)
	}
	find := func(ref tomlfile.Ref) int {
		i := slices.Index(goals, ref.ID)
		if i < 0 && ref.Given() {
			l.Unknown("goal", ref, goals)
		}
		return i
	}
	for i := range p.Strategies {
		s := &p.Strategies[i].Value
		s.goal = find(s.Serves)
		s.Score.prepare(l)
		for n := range s.Steps {
			e := &s.Steps[n]
			e.Value.goal = find(e.Value.Goal)
			if e.Value.Goal.Given() == (e.Value.Mode != NoMode) {
				l.Add(e.At, "a step sets a mode or is a goal; give one of mode and goal")
			}
			if e.ID != strconv.Itoa(n+1) {
				l.Add(e.At, "step %s is out of sequence; number them from 1, in order", e.ID)
			}
		}
	}
	for i, g := range p.Goals {
		if !slices.ContainsFunc(p.Strategies, func(s tomlfile.Entry[Strategy]) bool { return s.Value.goal == i }) {
			l.Add(g.At, `no strategy serves %s; add one with serves = "%[1]s"`, g.ID)
		}
	}
}

// StepOf is the strategy and the step that a leg is at.
func (p *Preset) StepOf(leg Leg) (*Strategy, *Step) {
	s := &p.Strategies[leg.Strategy].Value
	return s, &s.Steps[leg.Step].Value
}

// Heading is the aim and the mode that a course sets.
func (p *Preset) Heading(course *Course) (Aim, Mode) {
	if course.Depth == 0 {
		return Aim{}, NoMode
	}
	leg := course.Legs[course.Depth-1]
	s, step := p.StepOf(leg)
	return Aim{p.Goals[s.goal].Value.Want, leg.Planet}, step.Mode
}

// steer checks the triggers, and chooses goals and strategies where it has none.
func (pl *Planner) steer() {
	course, beaten := &pl.mind.Course, pl.mind.Beaten
	pl.mind.Beaten = false
	if len(pl.preset.Goals) > 0 {
		pl.foresee()
		before := course.Legs[0].Strategy
		pl.review(beaten)
		if course.Depth == 0 {
			course.Began = int32(pl.Played)
			failed := -1
			if course.Shift == StartedOver {
				failed = int(before)
			}
			pl.pursue(pl.bestGoal(&pl.survey, true), failed)
		}
		pl.descend()
	}
	pl.aim, pl.mode = pl.preset.Heading(course)
}

// review goes down the legs, and acts on the first trigger that fires.
func (pl *Planner) review(beaten bool) {
	course := &pl.mind.Course
	course.Shift = Chosen
	for depth := range course.Depth {
		leg := &course.Legs[depth]
		s, step := pl.preset.StepOf(*leg)
		timeUp := step.Cards > 0 && pl.Played-int(leg.Since) >= step.Cards
		switch {
		case s.Restart.fires(&pl.survey) && pl.Played-int(course.Began) >= pl.preset.Strategy.Patience:
			*course, pl.mind.Setbacks = Course{Shift: StartedOver}, 0
		case pl.reached(&pl.preset.Goals[s.goal].Value, leg.Planet, &pl.survey):
			course.Depth = depth
			if depth > 0 {
				pl.advance(depth-1, 1, MovedOn)
			}
		case beaten && step.FallBack && leg.Step > 0:
			pl.advance(depth, -1, FellBack)
		case int(leg.Step) < len(s.Steps)-1 && (step.Until.fires(&pl.survey) || timeUp):
			pl.advance(depth, 1, MovedOn)
		default:
			course.Shift = Steady
			continue
		}
		return
	}
}

// advance moves a leg by a step, and drops the legs under it.
func (pl *Planner) advance(depth uint8, by int, shift Shift) {
	course := &pl.mind.Course
	leg := &course.Legs[depth]
	s, _ := pl.preset.StepOf(*leg)
	leg.Step, leg.Since = uint8(min(int(leg.Step)+by, len(s.Steps)-1)), int32(pl.Played)
	course.Depth, course.Shift = depth+1, shift
}

// descend takes up the goal of each step that is one.
func (pl *Planner) descend() {
	for course := &pl.mind.Course; course.Depth > 0 && course.Depth < MaxDepth; {
		if _, step := pl.preset.StepOf(course.Legs[course.Depth-1]); !pl.pursue(step.goal, -1) {
			break
		}
	}
	clear(pl.mind.Course.Legs[pl.mind.Course.Depth:])
}

// pursue starts the best strategy for a goal, and tells whether there was a goal.
// One that has just failed is taken up again only if the goal has no other.
func (pl *Planner) pursue(goal, failed int) bool {
	best, top := -1, int32(0)
	for i := range pl.preset.Strategies {
		s := &pl.preset.Strategies[i].Value
		if s.goal != goal {
			continue
		}
		score := pl.score(&s.Score, &pl.survey) + pl.whim()
		if best < 0 || best == failed || i != failed && score > top {
			best, top = i, score
		}
	}
	if best < 0 {
		return false
	}
	course := &pl.mind.Course
	planet := pl.site(pl.preset.Goals[goal].Value.Want, pl.preset.Strategies[best].Value.Planet, &pl.survey)
	course.Legs[course.Depth] = Leg{Strategy: uint8(best), Planet: planet, Since: int32(pl.Played)}
	course.Depth++
	return true
}

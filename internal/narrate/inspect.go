package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
)

// Inspection is what a commander has in mind. Shares are per cent.
type Inspection struct {
	Side       string     `json:"side"`
	Commander  string     `json:"commander"`
	Course     string     `json:"course"` // the next five, as a sentence
	Goal       string     `json:"goal,omitempty"`
	Strategy   string     `json:"strategy,omitempty"`
	Step       int        `json:"step,omitempty"`
	Mode       string     `json:"mode,omitempty"`
	Shift      string     `json:"shift,omitempty"`
	Expects    string     `json:"expects,omitempty"`
	Priorities []Priority `json:"priorities,omitempty"`
	Proposals  []Proposal `json:"proposals,omitempty"`
	Lines      []string   `json:"lines,omitempty"`
	Buildings  []string   `json:"buildings,omitempty"`

	Headquarters *Headquarters `json:"headquarters,omitempty"`
}

// Priority is one of the five, and the rule that last moved it.
type Priority struct {
	Axis   string `json:"axis"`
	Value  int    `json:"value"`
	Rule   string `json:"rule,omitempty"`
	Toward int    `json:"toward,omitempty"`
}

// Proposal is a line of the ranked list.
type Proposal struct {
	Score   int    `json:"score"`
	Verdict string `json:"verdict"`
	Deed    string `json:"deed"`
	Reason  string `json:"reason"`
	Dropped string `json:"dropped,omitempty"` // why
}

// Headquarters is a commander's funds, beliefs and journal.
type Headquarters struct {
	Funds      int      `json:"funds"`
	Workers    int      `json:"workers"`
	Alert      string   `json:"alert"`
	Away       int      `json:"away"`
	Commits    int      `json:"commits"`
	Operations []string `json:"operations,omitempty"`
	Beliefs    []Belief `json:"beliefs,omitempty"`
	Journal    []string `json:"journal,omitempty"`
}

// Belief is where a commander thinks the player is.
type Belief struct {
	Place      string `json:"place"`
	Strength   string `json:"strength"`
	Confidence int    `json:"confidence"`
	Age        int    `json:"age"`
	Source     string `json:"source"`
}

func perCent(n int) int { return n * 100 / plan.One }

// Inspect is what a side's commander has in mind; nil for classic.
func Inspect(g *game.Game, side board.Side) *Inspection {
	p := staff.Commander(g, side)
	if p == nil {
		return nil
	}
	v := VoiceOf(g)
	mind := &staff.ChiefOf(g, side).Mind
	in := &Inspection{Side: v.SideID(side), Commander: p.Name, Course: "It has no goal."}
	v.course(in, p, mind)
	for axis := range plan.Axes {
		level := mind.Levels[axis]
		priority := Priority{Axis: axis.String(), Value: perCent(int(level.Value()))}
		if level.Rule > 0 {
			priority.Rule = p.Priorities.Rules(axis)[level.Rule-1].ID
			priority.Toward = perCent(int(level.Target))
		}
		in.Priorities = append(in.Priorities, priority)
	}
	for _, e := range mind.Plan.Entries() {
		in.Proposals = append(in.Proposals, v.proposal(p, side, &e))
	}
	slices.SortStableFunc(in.Proposals, func(a, b Proposal) int { return cmp.Compare(b.Score, a.Score) })
	for path := range v.Lined(side).All() {
		in.Lines = append(in.Lines, v.Path(path)+": "+v.Force(v.Line(path).Units()))
	}
	in.Buildings = v.levels(side)
	if v.HQ != nil && side.Invades() {
		in.Headquarters = v.headquarters(g, side)
	}
	return in
}

// aim words an aim as the commander's own, and as one that it expects of the player.
func (v Voice) aim(aim commander.Aim) (own, players string) {
	planet := v.planet(aim.Planet)
	switch aim.Want {
	case commander.TakePlanet:
		return "take " + planet, "take " + planet
	case commander.BreakHome:
		return "break your hold on " + planet, "break its hold on " + planet
	}
	return v.Say("starve you of {points}, starting on %s", planet), v.Say("go for the {points} on %s", planet)
}

var shifts = [...]string{
	commander.Chosen: "This plan is new.", commander.MovedOn: "It has just moved on.",
	commander.FellBack: "It has just fallen back.", commander.StartedOver: "It has just started over.",
}

var modes = [...]string{
	commander.NoMode: "bides its time", commander.BuildUp: "gathers its strength", commander.Expand: "spreads out",
	commander.War: "goes to war", commander.HoldOn: "holds what it has",
}

func (v Voice) course(in *Inspection, p *commander.Preset, mind *commander.Mind) {
	if mind.Expected.Want != commander.NoWant {
		_, in.Expects = v.aim(mind.Expected)
	}
	course := &mind.Course
	if course.Depth == 0 {
		return
	}
	leg := course.Legs[course.Depth-1]
	strategy, _ := p.StepOf(leg)
	aim, mode := p.Heading(course)
	own, _ := v.aim(aim)
	in.Goal = strategy.Serves.ID
	in.Strategy = p.Strategies[leg.Strategy].ID
	in.Step = int(leg.Step) + 1
	in.Mode = mode.String()
	if course.Depth > 1 {
		outer, _ := p.Heading(&commander.Course{Legs: course.Legs, Depth: 1})
		end, _ := v.aim(outer)
		own = end + ", but first to " + own
	}
	in.Course = fmt.Sprintf("It means to %s. For now it %s.", own, cmp.Or(v.stepSays(p, leg), modes[mode]))
	if course.Shift != commander.Steady {
		in.Shift = course.Shift.Names()[course.Shift]
		in.Course += " " + shifts[course.Shift]
	}
}

func (v Voice) proposal(preset *commander.Preset, side board.Side, e *commander.Entry) Proposal {
	p := Proposal{
		Score: int(e.Score), Verdict: e.Verdict.Names()[e.Verdict], Deed: v.Deed(side, &e.Choice),
		Reason: v.Reason(preset, side, e),
	}
	if e.Act == commander.Strike {
		p.Deed += " from " + v.Place(e.Squad)
	} else if e.Act == commander.Make && e.Squad != board.Nowhere {
		p.Deed += " on " + v.Place(e.Squad)
	}
	switch {
	case e.Verdict == plan.Saving:
		p.Dropped = "the funds are short, and are being saved"
	case e.Verdict != plan.Conflict:
	case e.Act == commander.Strike || e.Act == commander.Wait:
		p.Dropped = v.Say("a better one has its {units} or its room")
	default:
		p.Dropped = "a better one has its place"
	}
	return p
}

func (v Voice) headquarters(g *game.Game, side board.Side) *Headquarters {
	corps := &v.HQ.Corps[side]
	memory := &staff.ChiefOf(g, side).Memory
	hq := &Headquarters{
		Funds: corps.Funds, Workers: corps.Workers, Alert: corps.Alert.String(),
		Away: v.HQ.Away(side), Commits: staff.Commander(g, side).Commits(v.HQ.Terms, memory.Losses),
	}
	for _, o := range corps.Out {
		hq.Operations = append(hq.Operations, v.Operation(side, o))
	}
	for _, b := range memory.Beliefs() {
		strength := v.Say("no {units}")
		if b.Present {
			strength = v.Say("some {units}")
		}
		strength = cmp.Or(v.Group(&b.Units), strength)
		if b.Base {
			strength += v.Say(", with {a base}")
		}
		hq.Beliefs = append(hq.Beliefs, Belief{
			v.ShortArea(b.Area), strength, perCent(b.Confidence(v.HQ)), b.Age(v.HQ), b.Source.String(),
		})
	}
	for _, line := range memory.Journal() {
		hq.Journal = append(hq.Journal,
			v.Say("Card %d: it "+journalLines[line.Cause], line.Card, v.ShortArea(line.Area)))
	}
	return hq
}

// Section is a titled part of an inspection.
type Section struct {
	Title string
	Lines []string
	Rows  Rows
}

// Rows is what a section has a line for each of.
type Rows uint8

// The kinds of row.
const (
	Sentences Rows = iota
	OfPriorities
	OfProposals
)

// Sections is the inspection in sentences, for any view of it.
func (in *Inspection) Sections() []Section {
	course := Section{Title: "Strategy", Lines: []string{in.Course}}
	if in.Expects != "" {
		course.Lines = append(course.Lines, "It expects you to "+in.Expects+".")
	}
	priorities := Section{Title: "Priorities", Rows: OfPriorities}
	list := Section{Title: "Ranked list", Rows: OfProposals}
	for _, p := range in.Priorities {
		moved := ""
		if p.Rule != "" {
			moved = fmt.Sprintf(", heading for %d%% (%s)", p.Toward, strings.ReplaceAll(p.Rule, "-", " "))
		}
		priorities.Lines = append(priorities.Lines, fmt.Sprintf("%s %d%%%s.", names.Capital(p.Axis), p.Value, moved))
	}
	for _, p := range in.Proposals {
		fate := "taken"
		if p.Dropped != "" {
			fate = "dropped (" + p.Dropped + ")"
		}
		list.Lines = append(list.Lines, fmt.Sprintf("%d, %s: %s, as %s.", p.Score, fate, p.Deed, p.Reason))
	}
	forces := append([]string{strings.Join(in.Buildings, ", ") + "."}, in.Lines...)
	sections := []Section{course, priorities, list, {Title: "Forces", Lines: forces}}
	if hq := in.Headquarters; hq != nil {
		state := fmt.Sprintf("It is %s. Funds %d, workers %d, figures away %d of %d.",
			hq.Alert, hq.Funds, hq.Workers, hq.Away, hq.Commits)
		beliefs := Section{Title: "Beliefs"}
		for _, b := range hq.Beliefs {
			beliefs.Lines = append(beliefs.Lines,
				fmt.Sprintf("%s: %s; %d%% sure, %s old (%s).",
					b.Place, b.Strength, b.Confidence, names.Count(b.Age, "card", "cards"), b.Source))
		}
		sections = append(sections, Section{Title: "Headquarters", Lines: append([]string{state}, hq.Operations...)},
			beliefs, Section{Title: "Journal", Lines: hq.Journal})
	}
	return slices.DeleteFunc(sections, func(s Section) bool { return len(s.Lines) == 0 })
}

package sim

import (
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
)

// Finding is something that a designer could act on. It is made only if the interval bears it out.
type Finding struct {
	Kind    string   `json:"kind"`
	Choices []string `json:"choices,omitempty"` // or plans, that it is about
	Text    string   `json:"text"`
}

// Where a figure becomes a finding.
const (
	wideGap   = 0.15 // between two players' wins
	tooEasy   = 0.85 // the expert's wins
	tooHard   = 0.25
	seldom    = 0.05 // of the turns or picks
	always    = 0.9
	mostGames = 0.5
	fewGames  = 0.2
)

// mostNamed is how many choices a finding's text lists.
const mostNamed = 8

type findings []Finding

func (f *findings) add(holds bool, kind, text string) {
	if holds {
		*f = append(*f, Finding{Kind: kind, Text: text})
	}
}

// name makes a finding of some things, if there are any. Its text has a %s for them.
func (f *findings) name(things []string, kind, text string) {
	if things != nil {
		*f = append(*f, Finding{kind, things, fmt.Sprintf(text, fewOf(things))})
	}
}

// fewOf lists the first of some things, and counts the rest.
func fewOf(things []string) string {
	if more := len(things) - mostNamed; more > 1 {
		things = append(slices.Clip(things[:mostNamed]), fmt.Sprint(more, " more"))
	}
	return names.And(things)
}

func (r *Review) find() []Finding {
	f := findings{}
	if r.Games > 0 {
		r.findInWins(&f)
		r.findInPlans(&f)
		r.findInChoices(&f)
	}
	return f
}

func (r *Review) findInWins(f *findings) {
	expert, s := r.of(game.Expert), &r.Suspense
	f.add(r.endless, "endless", "No game ends. Give the pack [endings], or play longer ones with --rounds.")
	if r.endless {
		return
	}
	f.add(expert.WinRate.Low > tooEasy, "easy", "Good play nearly always wins. Make it harder: --solve finds a value.")
	f.add(expert.WinRate.High < tooHard, "hard", "Even good play seldom wins. Make it easier: --solve finds a value.")
	luck := r.of(game.Random).Behind.High < wideGap
	f.add(len(r.Choices) == 0, "no-choices", "The player has nothing to choose. Give the pack [actions].")
	f.add(luck && len(r.Choices) > 0, "luck",
		"Skill hardly matters: random play does about as well. Raise the stakes of a choice.")
	if expert.WinRate.Value > tooEasy || expert.WinRate.Value < tooHard {
		return // the rest would follow from that alone
	}
	if steady := r.of(game.Steady); steady != nil && !luck {
		f.add(steady.Behind.High < wideGap, "shallow",
			"Looking ahead gains little over steady. Add a choice that costs now and pays later.")
	}
	f.add(s.Early.Low > mostGames, "early",
		"Most games are decided in their first half. End them sooner, or let late rounds count for more.")
	f.add(s.Turned.High < fewGames && s.Open.Value < mostGames, "runaway",
		"The lead seldom turns. Give the side that is behind a way back.")
}

func (r *Review) findInPlans(f *findings) {
	var near, doubted, far []string
	for _, p := range r.Players {
		switch {
		case p.Plan == "":
		case p.Behind.High < wideGap:
			near = append(near, p.Plan)
		case p.Behind.Low < wideGap:
			doubted = append(doubted, p.Plan)
		default:
			far = append(far, p.Plan)
		}
	}
	points := fmt.Sprintf("%.0f points", 100*wideGap)
	f.name(near, "plan-near", "Within "+points+" of free play: %s. What that leaves out is worth little.")
	f.name(doubted, "plan-in-doubt", "Perhaps within "+points+" of free play: %s. More --games would tell.")
	f.name(far, "plan-far", "At least "+points+" behind free play: %s.")
}

// verdict is the word for a choice that stands out, or "".
func (c *Choice) verdict() string {
	switch {
	case c.Legal == 0:
		return "never legal"
	case c.Taken == 0 && c.Share.High < 2*seldom:
		return "never"
	case c.Share.High < seldom:
		return "seldom"
	case c.Picks != nil && c.Picks.Low > always:
		return "dominant"
	case c.Share.Low > always && (c.Kind != OrderChoice || c.Picks == nil): // a plan holds most kinds of order
		return "always"
	}
	return ""
}

func (r *Review) findInChoices(f *findings) {
	by := map[string][]string{}
	for _, c := range r.Choices {
		by[c.verdict()] = append(by[c.verdict()], c.Name)
	}
	f.name(by["dominant"], "dominant", "Beats every other choice: %s. Weaken it; --plan no-NAME shows its worth.")
	f.name(by["always"], "always", "Taken in nearly every turn that allows it: %s. Is it still a choice?")
	f.name(by["never"], "never", "Never taken: %s. Cheapen, strengthen or cut.")
	f.name(by["seldom"], "seldom", "Seldom taken: %s. Cheapen or strengthen, unless meant for emergencies.")
	f.name(by["never legal"], "never-legal", "Never legal: %s. Look at the `if` and the `cost`.")
}

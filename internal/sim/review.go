package sim

import (
	"context"
	"fmt"
	"slices"

	"invader/internal/game"
)

// ReviewGames is how many games a review plays unless it is told. Every faction gets as many, of up to six.
const ReviewGames = 120

// Review is what a batch says of a game's design. All but its Players is from the expert's games.
type Review struct {
	Name string `json:"name"`
	game.Recipe
	Seed        uint64    `json:"seed"`
	First       int       `json:"first_game"`
	Games       int64     `json:"games"`
	Interrupted bool      `json:"interrupted,omitempty"`
	Players     []Showing `json:"players"`
	Suspense    Suspense  `json:"suspense"`
	Choices     []Choice  `json:"choices"`
	Findings    []Finding `json:"findings"`
	Speed       Speed     `json:"-"`

	report  *Report // of the same games, by the first player alone
	endless bool    // nothing ended any of the expert's games
}

// Showing is how one simulated player did.
type Showing struct {
	Skill game.Skill `json:"skill"`
	Plan  string     `json:"plan,omitempty"` // that it kept to
	Rate
	Behind Estimate `json:"behind_expert"` // the expert's win rate less its own
}

// contender is a simulated player in a review.
type contender struct {
	skill game.Skill
	plan  *plan // nil if it is free to choose
}

func (c *contender) isExpert() bool { return c.skill == game.Expert && c.plan == nil }

func (c *contender) name() string {
	if c.plan != nil {
		return c.plan.name
	}
	return string(c.skill)
}

// play has it play one of a runner's games.
func (c *contender) play(r *runner, number int) *Outcome {
	r.toEnd.Skill = c.skill
	if c.plan != nil {
		r.agent.Restraint = &c.plan.Restraint
	}
	if !c.isExpert() {
		return r.play(number)
	}
	s := newScribe(r.game, r.agent, r.batch.GameSeed(number))
	r.game.Player = s
	o := r.play(number)
	s.endTurn()
	o.story = s.story
	o.story.won = o.Won()
	return o
}

// contenders is the skills that differ in a pack, and the expert again with each plan.
func contenders(r *game.Rules, plans []string) ([]contender, error) {
	all := []contender{{skill: game.Random}}
	if r.HasBoard() || r.Program.Standing != nil {
		all = append(all, contender{skill: game.Steady})
	}
	all = append(all, contender{skill: game.Expert})
	found, err := findPlans(r.Book, plans)
	for _, p := range found {
		all = append(all, contender{game.Expert, p})
	}
	return all, err
}

// Review has each skill play the first variant's games, and then the expert with each of some plans.
// It calls played after each game number. If the context ends first, it covers the games up to that point.
func (b *Batch) Review(ctx context.Context, plans []string, played func()) (*Review, error) {
	given := b.Variants[0]
	players, err := contenders(given.Rules, plans)
	if err != nil {
		return nil, err
	}
	batch := *b
	batch.Variants = nil
	for i := range players {
		v := given
		v.contender = &players[i]
		batch.Variants = append(batch.Variants, v)
	}
	expert := slices.IndexFunc(players, func(c contender) bool { return c.isExpert() })
	var stories []*story
	won := make([][]bool, len(players))
	report, err := batch.Run(ctx, func(outcomes []Outcome) {
		stories = append(stories, outcomes[expert].story)
		for i := range outcomes {
			won[i] = append(won[i], outcomes[i].Won())
		}
		played()
	})
	if err != nil {
		return nil, err
	}
	r := &Review{
		Name: given.Name, Recipe: given.Rules.Recipe, Seed: b.Seed, First: b.First, Games: report.Games,
		Interrupted: report.Interrupted, Speed: report.Speed, report: report,
		Suspense: suspenseOf(stories, gaugeOf(given.Rules.Book)), Choices: choicesOf(given.Rules.Book, stories),
	}
	if u := report.Summaries()[expert].Undecided; u != nil {
		r.endless = u.Games == r.Games
	}
	report.Others = nil
	for i := range players {
		r.Players = append(r.Players, players[i].showing(won[i], won[expert]))
	}
	r.Findings = r.find()
	return r, nil
}

// stopped is the error of a game in which it met a rule that failed, or broke an invariant.
func (c *contender) stopped(o *Outcome) error {
	if c.plan != nil {
		return fmt.Errorf("%w\nsimulated game %d stopped there, with the plan %s", o.Broken, o.Number, c.name())
	}
	return fmt.Errorf("%w\nsimulated game %d stopped there; in place of --review, --skill %s --script %[2]d prints it",
		o.Broken, o.Number, c.skill)
}

// showing compares the games that it won with those that the expert did.
func (c *contender) showing(won, expertWon []bool) Showing {
	var wins, gained, lost int64
	for i := range won {
		switch {
		case won[i] && !expertWon[i]:
			lost++
		case expertWon[i] && !won[i]:
			gained++
		}
		if won[i] {
			wins++
		}
	}
	s := Showing{Skill: c.skill, Rate: rate(wins, int64(len(won)))}
	if c.plan != nil {
		s.Plan = c.plan.name
	}
	if !c.isExpert() {
		s.Behind = paired(gained, lost, s.Games)
	}
	return s
}

// of is how a skill did with no plan; nil if it did not play.
func (r *Review) of(skill game.Skill) *Showing {
	for i, s := range r.Players {
		if s.Skill == skill && s.Plan == "" {
			return &r.Players[i]
		}
	}
	return nil
}

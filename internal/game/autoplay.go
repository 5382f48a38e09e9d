package game

import (
	"cmp"
	"math"
	"slices"

	"invader/internal/board"
	"invader/rules"
	"invader/rules/event"
)

// Skill is how the simulated player plays.
type Skill string

// The skills. A commander in the player's seat weighs Steady's proposals.
const (
	Steady Skill = "steady"
	Random Skill = "random"
	Expert Skill = "expert"
	// Heedless is Steady that ignores a headquarters' operations, to measure what answering them is worth.
	Heedless Skill = "heedless"
)

// Skills spells them.
var Skills = []string{string(Steady), string(Random), string(Expert), string(Heedless)}

// MaxAutoplay is the most cards in one `autoplay`, which keeps its exact form within MaxLine.
const MaxAutoplay = 400

// Autoplay lets the simulated player go on for some cards, or with none to the end.
type Autoplay struct {
	Cards int
	Skill Skill // Steady if empty
	Drawn []int // the first cards, if stated
}

// Player is the agent that takes the player's seat when it is handed over.
type Player interface {
	rules.Agent
	// Sit readies it to play with a skill.
	Sit(Skill)
}

// autoplay stands between the rules and the Player, to state its cards and to see that the game ends.
type autoplay struct {
	g      *Game
	stated []int
	drawn  []int
	trace  func(Command) error
	draw   rules.Draw
	whole  gatherer
}

// Trace has a function told of each move that the simulated player makes, just
// after it, with nothing left to the seed if the game is Recording. In the
// tracked seat it is told of whole plans and orders, as a person gives them. An error stops the play.
func (g *Game) Trace(trace func(Command) error) { g.autoplay.trace = trace }

// Apply implements rules.Move.
func (m *Autoplay) Apply(e *rules.Engine) error {
	if e.Over() {
		return e.Ready()
	}
	g := Of(e)
	a := &g.autoplay
	a.g, a.stated, a.drawn = g, m.Drawn, a.drawn[:0]
	g.decider.stated.OwnDice, g.decider.stated.OwnCards = false, false // nobody is at the table
	if e.HasBoard() && !e.Tracked() && e.Purse.Round == 0 && e.Economy.ByWorkers {
		e.Emit(event.Event{Kind: event.Collected, Side: board.Player}) // a purse, in place of the pack's workers
	}
	g.Player.Sit(m.Skill)
	e.HandOver(true)
	err := a.play(m.Cards)
	e.HandOver(false)
	if err == nil && g.Recording {
		g.exact = &Autoplay{m.Cards, m.Skill, slices.Clone(a.drawn)}
	}
	return err
}

func (a *autoplay) play(cards int) error {
	e := &a.g.Engine
	if cards == 0 {
		if err := a.fixEnd(); err != nil {
			return err
		}
		cards = math.MaxInt32
	}
	var err error
	if a.g.Recording || a.trace != nil || a.stated != nil || e.LastRound == 0 && !e.Own.Events.Kept {
		err = e.PlayOn(a, cards, a.apply)
	} else { // there is nothing to state or to note, as in a batch of games
		err = e.PlayOn(a.g.Player, cards, nil)
	}
	for err == nil && e.Pending() == rules.NextRound {
		err = a.apply(a.Choose(rules.NextRound))
		if err == nil {
			err = e.PlayOn(a, 0, a.apply) // a trigger may have asked something, or opened a battle
		}
	}
	if err == nil && len(a.stated) > len(a.drawn) {
		return e.Words.Refuse("cards= names %d cards, and %d were drawn; name fewer", len(a.stated), len(a.drawn))
	}
	return err
}

// fixEnd gives a game with no last round the pack's usual one, and refuses one that a command could not hold.
func (a *autoplay) fixEnd() error {
	t := a.g.Table()
	if t.Final() || t.Own.Events.Kept {
		return nil
	}
	last := cmp.Or(t.LastRound, max(t.Round, t.UsualRounds))
	if cards := (last-t.Round+1)*t.OrdersPerRound - t.Dealt; cards > MaxAutoplay && a.g.Recording {
		return t.Words.Refuse("the end is %d cards away, and one `autoplay` plays at most %d; write `autoplay %[2]d`",
			cards, MaxAutoplay)
	}
	if t.LastRound == last {
		return nil
	}
	return a.apply(rules.LastRound{Round: last})
}

// Choose implements rules.Agent.
func (a *autoplay) Choose(open rules.Question) rules.Move {
	t := a.g.Table()
	switch {
	case open == rules.NextCard && len(a.drawn) < len(a.stated):
		a.draw = rules.Draw{Card: a.stated[len(a.drawn)], Stated: true}
		return &a.draw
	case open == rules.NextRound && t.LastRound == 0 && t.Round >= t.UsualRounds && !t.Final() && !t.Own.Events.Kept:
		// Not sooner, so that whoever hands over for a few cards keeps an open end.
		return rules.LastRound{Round: t.Round}
	}
	return a.g.Player.Choose(open)
}

func (a *autoplay) apply(m rules.Move) error {
	g := a.g
	asked, played := len(g.Asked), g.Played
	if err := g.apply(m); err != nil {
		return err
	}
	if g.Played > played && g.Rules.HasDeck() {
		a.drawn = append(a.drawn, g.Engine.LastCard)
	}
	if a.trace == nil {
		return nil
	}
	if g.Tracked() {
		m, asked = a.whole.add(g, m, asked)
	}
	if m == nil {
		return nil
	}
	return a.trace(g.restate(Command{Move: m}, g.Asked[asked:]))
}

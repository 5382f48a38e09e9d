package sim

import (
	"cmp"
	"errors"
	"fmt"

	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/textfile"
	"invader/paths"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// Outcome is how one game went.
type Outcome struct {
	Number      int
	Seed        uint64
	Player      board.Faction
	Planets     paths.Hand
	Ending      event.Ending
	EndedBy     int // which of the pack's own endings, if it was one
	Points      int
	Rounds      int
	Decided     int // the round from which the result could not change; 0 if it is undecided
	Cards       int
	Battles     int
	Orders      int // the invaders'
	Idle        int // those of them that changed nothing
	Steps       int
	FirstAttack int   // the round in which an invader first attacked the player; 0 for never
	Depleted    int   // areas, at the end
	Bases       int   // the invaders', at the end
	Broken      error // the invariant that it broke or the written rule that failed, if any

	story *story // of the expert's game in a review
}

// Won tells whether the player won.
func (o *Outcome) Won() bool { return o.Ending.Won() }

func (o *Outcome) endedAsWritten() bool {
	return o.Ending == event.WrittenWin || o.Ending == event.WrittenLoss
}

func (o *Outcome) ruleFailed() bool { return o.Broken != nil && IsRuleFailure(o.Broken) }

// IsRuleFailure tells whether a game stopped at a slip in the pack's rules, and not at a fault in the program.
func IsRuleFailure(err error) bool {
	_, written := errors.AsType[textfile.Problem](err)
	return written
}

// runner plays one variant's games on one worker, and listens to them.
type runner struct {
	tally
	*opener
	columns columns
	game    *game.Game
	table   rules.Table
	agent   *player.Agent
	begin   game.Start
	toEnd   game.Autoplay

	now      Outcome
	fired    []int // by the program's names; nil if the pack has no rules of its own
	campaign campaign
	ordering bool // an invader's order has done nothing yet
	reached  int  // the round in which the player had enough points
	regroups int  // the last round that was scored
	hopeless int  // the round after which they could not have

	by        map[string]map[string]score // by dimension, then value
	opening   []string                    // what came up in the first turn
	firstCard int16
	dealt     lang.Kept  // as the game began
	store     lang.Store // to unpack into
}

func newRunner(o *opener) *runner {
	book := o.variant.Rules
	r := &runner{opener: o, tally: newTally(book.Book, o.rounds), by: map[string]map[string]score{}}
	r.columns, r.toEnd.Skill = columnsOf(book, &r.tally), o.batch.Skill
	for _, d := range o.dimensions {
		r.by[d.name] = map[string]score{}
	}
	if ownRules(book) != nil {
		r.fired = make([]int, len(book.Program.Names))
	}
	r.sit(book)
	return r
}

func (r *runner) sit(book *game.Rules) {
	r.game = game.New(book)
	r.table, r.agent = r.game.Table(), r.game.Player.(*player.Agent)
	r.agent.Tuning = r.batch.Tuning
	r.game.Listen(r.ears())
	r.game.Engine.Machine().Fired = r.fired
	if r.batch.Strict {
		r.game.Trace(func(game.Command) error { return audit(r.game) })
	}
}

// audit checks the book's invariants, and that the player is not in debt.
func audit(g *game.Game) error {
	for _, amount := range g.Purse.Funds {
		if amount < 0 {
			return fmt.Errorf("the player's purse holds %d", amount)
		}
	}
	return g.Engine.Audit()
}

// safely turns a crash into an error, so that one bad game does not end a batch.
func safely(play func() error) (err error) {
	defer func() {
		if crash := recover(); crash != nil {
			err = fmt.Errorf("crash: %v", crash)
		}
	}()
	return play()
}

// play gives a game's outcome, which is valid until the next. Its moves go straight to the engine,
// as they state no luck, and a game that fails is not put back but thrown away.
func (r *runner) play(number int) *Outcome {
	g, o := r.game, &r.now
	*o = Outcome{Number: number, Seed: r.batch.GameSeed(number), Steps: -r.agent.Orders}
	r.ordering, r.reached, r.hopeless, r.regroups, r.campaign = false, 0, 0, 0, campaign{}
	err := safely(func() error {
		if err := r.open(number); err != nil {
			return err
		}
		r.dealt = g.Kept
		if !g.Over() { // a written rule may end it at set-up
			if err := g.Engine.Apply(&r.toEnd); err != nil {
				return err
			}
		}
		return audit(g)
	})
	o.Steps += r.agent.Orders
	o.Planets = g.Setup.Tiles
	o.Broken = err
	if err != nil {
		r.sit(g.Rules)
	} else {
		o.Ending, o.EndedBy, o.Points, o.Rounds = g.Ending, int(g.EndedBy), g.Score, g.Round
		o.Depleted, o.Bases = g.Depleted.Len(), (g.AllBases() &^ g.Bases(board.Player)).Len()
		o.Decided = r.decidedIn()
		for round := max(r.regroups, o.Rounds-1); round < len(r.carried); round++ {
			r.carried[round] += int64(o.Points)
		}
		r.noteCounters()
		if r.dimensions != nil {
			r.sort()
		}
	}
	r.noteFired()
	r.count(o)
	return o
}

func (r *runner) open(number int) error {
	if r.position != nil {
		r.resume(r.game, number)
		r.now.Player = r.game.Setup.Player
		return nil
	}
	r.begin = r.start(number)
	r.now.Player = r.begin.Setup.Player
	return r.game.Engine.Apply(&r.begin)
}

// decidedIn is the round from which the result of the game just past could not change.
func (r *runner) decidedIn() int {
	switch o := &r.now; {
	case o.Ending == event.Undecided:
		return 0
	case r.table.Program.Endings != nil: // one could have come at any time
		return o.Rounds
	case o.Won():
		return cmp.Or(r.reached, o.Rounds)
	default:
		return cmp.Or(r.hopeless, o.Rounds)
	}
}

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
	"invader/rules/combat"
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
	r.game.Listen(r)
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

// Hear implements event.Listener.
func (r *runner) Hear(ev *event.Event) {
	o := &r.now
	r.kinds[ev.Kind]++
	r.rules[ev.Rule]++
	if also := &ev.Also; also[0] != event.NoRule {
		r.rules[also[0]]++
		r.rules[also[1]]++ // NoRule's count is never read
		r.rules[also[2]]++
		r.rules[also[3]]++
	}
	switch ev.Kind {
	case event.CardDrawn:
		r.drew(ev.Card)
	case event.TurnTaken:
		r.nextCard()
	case event.Ordered:
		r.ordering = true
		o.Orders++
		o.Idle++
	case event.Picked:
		if ev.Options.Len() > 1 {
			o.Steps++
		}
	case event.CardsDrawn:
		o.Steps += ev.Options.Len()
	case event.EventDrawn:
		o.Steps++
	case event.CardsPlayed:
		if ev.Extra { // the deck's top card
			o.Steps += ev.Options.Len()
		}
	case event.Rolled, event.Supported:
		r.rolled(ev)
	case event.Idle:
		r.hindrances[ev.Hindrance]++
	case event.Built, event.Placed:
		r.made(ev.Side)[ev.Unit]++
		r.acted(ev.Side)
	case event.Morphed, event.Fused:
		r.built[ev.Into]++
		r.acted(ev.Side)
	case event.BasePlaced, event.Sent, event.Raised, event.Depleted:
		r.acted(ev.Side)
	case event.Engaged:
		o.Battles++
		if o.FirstAttack == 0 && r.table.Battle.Attacker == combat.Invader {
			o.FirstAttack = r.table.Round
		}
	case event.Launched:
		r.launch(ev.Side, ev.Mission)
	case event.Operated:
		r.results[ev.Result]++
		if ev.Result == event.Broken {
			r.beat(ev.Side, ev.Mission)
		}
	case event.Reported:
		r.journal[ev.Report]++
	case event.Regrouped:
		r.lasted[r.table.Round-1]++
	case event.Scored:
		r.scored()
	}
}

func (r *runner) drew(card int16) {
	r.deck[card]++
	if r.now.Cards == 0 {
		r.firstCard = card
	}
	r.nextCard()
}

func (r *runner) nextCard() {
	r.ordering = false
	if r.campaign.launched != 0 {
		r.expose()
	}
	if r.now.Cards == 1 && r.dimensions != nil {
		r.noteOpening()
	}
	if r.fired != nil && r.now.Cards > 0 {
		r.noteModifiers()
	}
	r.now.Cards++
	r.now.Steps++
}

func (r *runner) acted(side board.Side) {
	if r.ordering && side.Invades() {
		r.ordering = false
		r.now.Idle--
	}
}

func (r *runner) made(side board.Side) []int64 {
	if side == board.Player {
		return r.bought
	}
	return r.built
}

func (r *runner) rolled(ev *event.Event) {
	t := r.table
	r.now.Steps++
	switch {
	case ev.Kind == event.Supported:
		r.behind[ev.Unit][int(ev.Total)-t.Combat.Dice.Min()]++
	case ev.Unit != board.NoUnit:
		r.front[ev.Unit][int(ev.Total)-t.Combat.Dice.Min()]++
	case ev.Rule == event.R1:
		f := t.Seats[ev.Side].Faction
		r.research[f][int(ev.Total)-t.Research[f].Dice.Min()]++
	}
}

func (r *runner) scored() {
	t := r.table
	round := t.Round - 1
	r.points[round] += int64(t.Score)
	r.carried[round] += int64(t.Score)
	r.regroups = t.Round
	for a := range t.Garrisons(board.Player).All() {
		r.army[round] += int64(t.Worth(t.Garrison(a).Units()))
	}
	for side := range t.Sides.All() {
		r.strength[round] += int64(fielded(r.game, side))
	}
	if r.reached == 0 && t.Score >= t.Target {
		r.reached = t.Round
	}
	left := cmp.Or(t.LastRound, t.Round+t.MaxEvents()-int(t.Own.Events.Drawn)) - t.Round
	if r.hopeless == 0 && t.Score+t.Points(t.Live())*left < t.Target {
		r.hopeless = t.Round
	}
}

// fielded is the price of an invader's figures that are out of the box and not gone for good.
func fielded(g *game.Game, side board.Side) (price int) {
	t := g.Table()
	f := t.Faction(side)
	price = f.BoxWorth*t.InvaderColours - f.Worth(&g.Seats[side].Supply)
	if g.HQ != nil {
		price -= f.Worth(&g.HQ.Corps[side].Gone)
	}
	return price
}

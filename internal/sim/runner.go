package sim

import (
	"fmt"

	"invader/factions"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/paths"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// Outcome is how one game went.
type Outcome struct {
	Number      int
	Seed        uint64
	Player      board.Faction
	Planets     paths.Hand
	Ending      event.Ending
	Points      int
	Rounds      int
	Decided     int // the round from which the result could not change on points
	Cards       int
	Battles     int
	Orders      int // the invaders'
	Idle        int // those of them that changed nothing
	Steps       int
	FirstAttack int   // the round in which an invader first attacked the player; 0 for never
	Depleted    int   // areas, at the end
	Bases       int   // the invaders', at the end
	Broken      error // the invariant that it broke, if any
}

// Won tells whether the player won.
func (o *Outcome) Won() bool { return o.Ending == event.EnoughPoints }

// runner plays one variant's games on one worker, and listens to them.
type runner struct {
	tally
	batch  *Batch
	starts []game.Start
	game   *game.Game
	table  rules.Table
	agent  *player.Agent
	start  game.Start
	toEnd  game.Autoplay

	now      Outcome
	campaign campaign
	ordering bool // an invader's order has done nothing yet
	reached  int  // the round in which the player had enough points
	hopeless int  // the round after which they could not have
}

func newRunner(b *Batch, book *game.Rules, starts []game.Start) *runner {
	r := &runner{batch: b, starts: starts, tally: newTally(book.Book, starts[0].Setup.Rounds)}
	r.toEnd.Skill = b.Skill
	r.sit(book)
	return r
}

func (r *runner) sit(book *game.Rules) {
	r.game = game.New(book)
	r.table, r.agent = r.game.Table(), r.game.Player.(*player.Agent)
	r.agent.Tuning = r.batch.Tuning
	r.game.Listen(r)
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

func (r *runner) play(number int) Outcome {
	g, o := r.game, &r.now
	r.start = r.batch.opening(r.starts, number)
	*o = Outcome{Number: number, Seed: r.start.Seed, Player: r.start.Setup.Player, Steps: -r.agent.Orders}
	r.ordering, r.reached, r.hopeless, r.campaign = false, 0, 0, campaign{}
	err := safely(func() error {
		if err := g.Do(&r.start); err != nil {
			return err
		}
		if err := g.Do(&r.toEnd); err != nil {
			return err
		}
		return audit(g)
	})
	o.Steps += r.agent.Orders
	o.Planets = g.Setup.Tiles
	o.Broken = err
	if err != nil {
		r.sit(g.Rules)
	} else {
		o.Ending, o.Points, o.Rounds, o.Decided = g.Ending, g.Score, g.Round, g.Round
		o.Depleted, o.Bases = g.Depleted.Len(), (g.AllBases() &^ g.Bases(board.Player)).Len()
		if o.Won() {
			o.Decided = r.reached
		} else if r.hopeless > 0 {
			o.Decided = r.hopeless
		}
	}
	r.count(o)
	return *o
}

// Hear implements event.Listener.
func (r *runner) Hear(ev *event.Event) {
	o := &r.now
	r.kinds[ev.Kind]++
	r.rules[ev.Rule]++
	if ev.Also != (event.Rules{}) {
		for _, rule := range &ev.Also {
			if rule != event.NoRule {
				r.rules[rule]++
			}
		}
	}
	switch ev.Kind {
	case event.CardDrawn:
		r.deck[ev.Card]++
		r.ordering = false
		if r.campaign.launched != 0 {
			r.expose()
		}
		o.Cards++
		o.Steps++
	case event.Ordered:
		r.ordering = true
		o.Orders++
		o.Idle++
	case event.Picked:
		if ev.Options.Len() > 1 {
			o.Steps++
		}
	case event.Rolled, event.Supported:
		r.rolled(ev)
	case event.Idle:
		r.hindrances[ev.Hindrance]++
	case event.Built:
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
	case event.Scored:
		r.scored()
	}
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
	r.lasted[round]++
	r.points[round] += int64(t.Score)
	for a := range t.Garrisons(board.Player).All() {
		r.army[round] += int64(t.Worth(t.Garrison(a).Units()))
	}
	for side := range t.Sides.All() {
		r.strength[round] += int64(fielded(r.game, side))
	}
	if r.reached == 0 && t.Score >= t.Target {
		r.reached = t.Round
	}
	if r.hopeless == 0 && t.Score+t.Points(t.Live())*(t.LastRound-t.Round) < t.Target {
		r.hopeless = t.Round
	}
}

// fielded is the price of an invader's figures that are out of the box and not gone for good.
func fielded(g *game.Game, side board.Side) (price int) {
	t, left, gone := g.Table(), &g.Seats[side].Supply, &factions.Supply{}
	if g.HQ != nil {
		gone = &g.HQ.Corps[side].Gone
	}
	for slot, u := range t.Faction(side).Units {
		unit := &t.Units[u]
		price += unit.Price * (unit.Figures*t.InvaderColours - int(left[slot]) - int(gone[slot]))
	}
	return price
}

package commander

import (
	"cmp"
	"errors"

	"invader/dice"
	"invader/internal/ai/belief"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules"
	"invader/rules/event"
)

// LookAhead is how far a commander tries its proposals out. It is a count, not
// a time, so that a seed still gives one game.
type LookAhead struct {
	tomlfile.At
	Proposals int `key:"proposals" range:"1,16" default:"4" doc:"How many dropped proposals it tries in place of the taken ones."`
	Playouts  int `key:"playouts" range:"0,200" doc:"Futures for each of them; 0 for no look-ahead."`
	Cards     int `key:"cards" range:"0,24" default:"6" doc:"How many cards a future runs on."`
}

// future plays the order in hand by a plan, and later cards by the book, on the
// believed position and with luck of its own. The player stands still and fights back.
type future struct {
	start, now  *belief.Copy
	defender    player.Defender
	seed, luck  dice.Stream
	playout     uint64
	moves       int
	planner     *Planner
	plan        *Plan
	side        board.Side
	card, order int // the order in hand
}

func newFuture(pl *Planner) *future {
	f := &future{start: belief.NewCopy(pl.Table, pl.hq), now: belief.NewCopy(pl.Table, pl.hq)}
	f.planner, f.now.Engine.Decider = pl, f
	return f
}

// improve tries the best few dropped proposals, and takes each whose futures are better.
func (f *future) improve(pl *Planner) {
	best := &pl.mind.Plan
	tries, seed := pl.preset.LookAhead.Proposals, dice.Stream(pl.luck.Next())
	top, rated := int64(0), false
	for i := 0; i < len(best.Entries()) && tries > 0; i++ {
		if e := &best.entries[i]; e.Verdict != plan.Conflict || !pl.testable(e) {
			continue
		}
		if !rated {
			f.prepare(pl)
			top, rated = f.rate(pl, best, seed), true
		}
		trial := *best
		pl.promote(&trial, i)
		if rating := f.rate(pl, &trial, seed); rating > top {
			*best, top = trial, rating
		}
		tries--
	}
}

// testable tells whether a proposal could come up in the order in hand, and show in a short future.
func (pl *Planner) testable(e *Entry) bool {
	task := pl.Turn.Card.Orders[pl.Turn.Order].Task
	switch e.Act {
	case Strike, Wait:
		return task == board.Attack
	case Deplete:
		return task == board.Research
	case Open:
		return task == board.Build && pl.LineRoom(pl.side, pl.seat.Active) < len(pl.faction.Buildings)
	}
	return e.Act == Settle
}

// promote puts a dropped entry first, and drops those that it conflicts with.
func (pl *Planner) promote(p *Plan, i int) {
	entry := p.entries[i]
	entry.Verdict, entry.Promoted = plan.Taken, true
	claims := pl.claims(entry.Choice)
	entries := p.Entries()
	copy(entries[1:i+1], entries[:i])
	entries[0] = entry
	for j := range entries[1:] {
		if e := &entries[j+1]; e.Verdict == plan.Taken && claims.Overlap(pl.claims(e.Choice)) {
			e.Verdict, e.Promoted = plan.Conflict, false
		}
	}
}

// prepare sets up the believed position at the start of the order, with stand-ins for unlisted units.
func (f *future) prepare(pl *Planner) {
	f.start.Take(pl.Position, pl.hq)
	f.side, f.card, f.order = pl.side, pl.Played, int(pl.Turn.Order)
	start := f.start.Engine.Position
	start.Turn.Stage = rules.Unopened
	start.HandOver(false)
	start.Own = rules.Own{} // it sees no hand, and the player gives no order
	for side := range pl.Sides.All() {
		start.Seats[side].Commanded = side == pl.side
	}
	for a := range pl.AllUnlisted().All() {
		units := estimate.Defenders(pl.Table, a)
		start.Occupy(a, board.Player, &units)
	}
}

// rate adds up a plan's futures. Every plan meets the same luck, so that only the plan differs.
func (f *future) rate(pl *Planner, p *Plan, seed dice.Stream) (sum int64) {
	e, depth := &f.now.Engine, &pl.preset.LookAhead
	f.plan, f.seed = p, seed
	for playout := range uint64(depth.Playouts) {
		f.now.Take(f.start.Engine.Position, f.start.HQ)
		f.playout, f.luck = playout, seed.Fork(playout)
		f.moves = 0
		// A rule that fails, or a battle that cannot be fought, ends the future where it stands.
		if f.apply(resume{}) == nil && e.PlayOn(&f.defender, 0, f.apply) == nil {
			e.Seats[f.side].Commanded = false
			_ = e.PlayOn(&f.defender, depth.Cards, f.apply)
		}
		sum += judge(f.now)
	}
	return sum
}

// maxMoves ends a future in which a written rule never stops asking or fighting.
const maxMoves = 2000

var errEndless = errors.New("the future does not end")

func (f *future) apply(m rules.Move) error {
	f.moves++
	if f.moves > maxMoves {
		return errEndless
	}
	return f.now.Engine.Apply(m)
}

// judge rates a future for the invaders: the points that the player is on course
// for, and then what each side has left to fight with.
func judge(future *belief.Copy) int64 {
	t := future.Engine.Table
	const (
		point    = 100 // one point of the player's
		open     = 60  // a point a round that nobody holds
		retaken  = 30  // or that an invader holds and has yet to deplete
		theirs   = 25  // each of the price of the player's units
		ours     = 4
		base     = 60
		resource = 8           // each that the player gathers a round
		ending   = 100 * point // one of the pack's own
	)
	left := int64(max(1, cmp.Or(t.LastRound, t.UsualRounds)-t.Round+1))
	live := t.Live()
	perRound := point*t.Points(t.Scoring()) + open*t.Points(live&t.Empty()) +
		retaken*t.Points(live&t.Invaded()) + resource*t.Income(t.Harvest(), board.MaxAreas)
	loss := int64(point*t.Score) + left*int64(perRound)
	loss += int64(base * (2*t.Bases(board.Player).Len() - t.AllBases().Len()))
	t.InPlay(board.Player, func(units *board.Force) { loss += int64(theirs * t.Worth(units.Units())) })
	for side := range t.Sides.All() {
		t.InPlay(side, func(units *board.Force) { loss -= int64(ours * t.Worth(units.Units())) })
		for op := range event.Operations.All() {
			if future.HQ != nil {
				loss -= int64(ours * t.Worth(future.HQ.Corps[side].Ops[op].Units.Units()))
			}
		}
	}
	switch t.Ending {
	case event.WrittenWin:
		loss += ending
	case event.WrittenLoss:
		loss -= ending
	}
	return -loss
}

// Choose gives the plan's answer during the order in hand. Missions are left out: they are paid for once.
func (f *future) Choose(q event.Question) (int, bool) {
	if !f.inHand(q) || q.Topic == event.WhichMission {
		return 0, false
	}
	_, answer, ok := f.plan.Answer(q, event.NoMission)
	return answer, ok
}

func (f *future) inHand(q event.Question) bool {
	return q.Side == f.side && f.now.Engine.Played == f.card && int(f.now.Engine.Turn.Order) == f.order
}

func (f *future) Draw(deck dice.Deck) int {
	f.luck = f.seed.Fork(f.playout | uint64(f.now.Engine.Played-f.card+1)<<32)
	if deck == (dice.Deck{}) {
		return 0
	}
	return deck.Pick(&f.luck)
}

func (f *future) Roll(t event.Throw) int { return t.Dice.Roll(&f.luck) }

func (f *future) Pick(q event.Question) int {
	if answer, ok := f.Choose(q); ok {
		return answer
	}
	if f.planner.Unforeseen && f.inHand(q) {
		if _, answer, ok := f.planner.favourite(q); ok {
			return answer
		}
	}
	return q.Draw(&f.luck)
}

// resume goes on with the card in hand.
type resume struct{}

func (resume) Apply(e *rules.Engine) error {
	e.Resume()
	return nil
}

package commander

import (
	"slices"

	"invader/dice"
	"invader/internal/ai/belief"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/ai/search"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/tomlfile"
	"invader/rules"
	"invader/rules/event"
)

// LookAhead is how far a commander tries its proposals out. It is a count, not
// a time, so that a seed still gives one game.
type LookAhead struct {
	tomlfile.At
	Proposals int `key:"proposals" range:"1,16" default:"4" doc:"How many dropped proposals it tries in place of the taken ones."`
	Playouts  int `key:"playouts" range:"0,200" doc:"Futures for each of them, on average; 0 for no look-ahead."`
	Cards     int `key:"cards" range:"0,999" default:"6" doc:"The most cards that a future runs on; 999 for the game's end. Three in four stop after three rounds."`
}

// foresight races plans. A future plays the order in hand by a plan and later cards by the book,
// on the believed position, against a simulated player.
type foresight struct {
	start   *belief.Copy
	future  search.Future
	race    search.Race
	plans   []Plan
	planner *Planner
	plan    *Plan // that the future is trying
}

// looksAhead tells whether the plan that has just been made is for an order or a first path, and may be tried out.
func (pl *Planner) looksAhead() bool {
	due := pl.Turn.Stage == rules.InOrder || pl.LiningUp(pl.side)
	return due && pl.preset.LookAhead.Playouts > 0 && !pl.Hasty && pl.Presence(board.Player) != 0
}

// improve races the plan against itself with each of the best few dropped proposals put first. An order has
// several choices, so after a change it tries again with the proposals that did not touch that one.
func (pl *Planner) improve() {
	if pl.foresight == nil {
		pl.foresight = &foresight{start: belief.NewCopy(pl.Table, pl.hq), planner: pl}
		pl.foresight.future.Advise = pl.foresight.advise
	}
	f, usual, seed := pl.foresight, &pl.mind.Plan, dice.Stream(pl.luck.Next())
	var settled []plan.Claims
	for len(settled) < mostChanges && f.vary(usual, settled) {
		if settled == nil {
			f.prepare()
		}
		playouts := len(f.plans) * pl.preset.LookAhead.Playouts
		best := f.race.Run(len(f.plans), playouts, func(candidate int, playout uint64) int64 {
			return f.try(&f.plans[candidate], seed, playout)
		})[0].Candidate
		if best == 0 {
			return
		}
		*usual = f.plans[best]
		settled = append(settled, pl.claims(usual.entries[0].Choice))
	}
}

// mostChanges is how many proposals a look-ahead may put first in one plan.
const mostChanges = 3

// vary lists a plan and its variations, and tells whether it has any.
func (f *foresight) vary(usual *Plan, settled []plan.Claims) bool {
	pl := f.planner
	f.plans = append(f.plans[:0], *usual)
	for i, e := range usual.Entries() {
		claims := pl.claims(e.Choice)
		open := !slices.ContainsFunc(settled, func(taken plan.Claims) bool { return claims.Overlap(taken) })
		if len(f.plans) <= pl.preset.LookAhead.Proposals && e.Verdict == plan.Conflict && open && pl.testable(&e) {
			f.plans = append(f.plans, *usual)
			pl.promote(&f.plans[len(f.plans)-1], i)
		}
	}
	return len(f.plans) > 1
}

// testable tells whether a proposal could come up in the order in hand.
func (pl *Planner) testable(e *Entry) bool {
	if pl.LiningUp(pl.side) {
		return e.Act == Open
	}
	task := pl.Turn.Card.Orders[pl.Turn.Order].Task
	switch e.Act {
	case Strike, Wait:
		return task == board.Attack
	case Deplete, Raise:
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

// prepare sets up the believed position at the start of the order, with stand-ins for what is not known.
func (f *foresight) prepare() {
	pl := f.planner
	f.start.Take(pl.Position, pl.hq)
	start := f.start.Engine.Table
	if start.Turn.Open() {
		start.Turn.Stage = rules.Unopened
	}
	for a := range pl.AllUnlisted().All() {
		units := estimate.Defenders(pl.Table, a)
		start.Occupy(a, board.Player, &units)
	}
	if start.Worked() {
		start.HideOwn()
	}
}

// try is a plan's score for the invaders in one future. Most stop after a few rounds, as they
// then tell more for their time, and the rest run as far as the preset says.
func (f *foresight) try(p *Plan, seed dice.Stream, playout uint64) int64 {
	const oneIn, shortRounds = 4, 3
	future, side := &f.future, f.planner.side
	f.plan = p
	future.Start(&f.start.Engine, seed.Fork(playout))
	future.Engine.Seats[side].Commanded = true
	if future.Apply(resume{}) == nil {
		future.PlayOn(game.Steady, nil, 0)
	}
	future.Engine.Seats[side].Commanded = false
	rounds := shortRounds
	if playout%oneIn == 0 {
		rounds = board.MaxRounds
	}
	return -future.JudgeRounds(nil, rounds, f.planner.preset.LookAhead.Cards)
}

// advise gives the plan's answer during the order in hand. Missions are left out: they are paid for once.
func (f *foresight) advise(q event.Question) (int, bool) {
	pl, now := f.planner, f.future.Engine
	if now.Played != pl.Played || now.Turn.Order != pl.Turn.Order || q.Topic == event.WhichMission {
		return 0, false
	}
	if _, answer, ok := f.plan.Answer(q, event.NoMission); ok {
		return answer, true
	}
	if pl.Unforeseen && q.Topic < event.WhichCard {
		_, answer, ok := pl.favourite(q)
		return answer, ok
	}
	return 0, false
}

// resume goes on with the card in hand, or with the set-up.
type resume struct{}

func (resume) Apply(e *rules.Engine) error {
	if e.Turn.Open() {
		e.Resume()
	} else {
		e.LineUp(new([board.MaxSides]board.Path))
	}
	return nil
}

package rules

import (
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// Regroup ends the round (T4), and starts the next unless the game is over.
type Regroup struct {
	Event *EventCard // to play after the scoring; nil for none but the End
	// Discard is combat cards to give up after that, which the event may yet draw. Any copy will do.
	Discard Cards
}

// Apply implements Move.
func (m Regroup) Apply(e *Engine) error {
	if err := e.Ready(); err != nil {
		return err
	}
	e.draft(event.T4, board.Nobody)
	e.tell(event.Regrouped)
	e.readEvents()
	if err := e.chooseEvent(m.Event); err != nil {
		return err
	}
	e.reach(PointsCount, board.Nobody)
	for a := range e.Besieged().All() {
		side := e.Base(a)
		e.SetBase(a, board.Nobody)
		e.Emit(event.Event{Kind: event.BaseRemoved, Rule: event.T4, Side: side, From: a.Place()})
	}
	if e.Worked() {
		e.cue(YourTransports)
	}
	if e.HasBoard() {
		e.exchangeCards()
	}
	if e.Worked() {
		e.cue(YourWorkers)
	}
	if e.HasBoard() {
		scoring := e.Scoring()
		gain := e.Points(scoring)
		e.Score = min(board.MaxPoints, e.Score+gain)
		ev := e.draft(event.T4, board.Nobody)
		ev.Points, ev.Areas = int16(gain), scoring
		e.tell(event.Scored)
	}
	e.Own.Piles.Unwanted = m.Discard
	e.fire(lang.OnRegroup, Regrouping)
	e.Resume()
	if left := e.Own.Piles.Unwanted; left != 0 && !e.Turn.Open() && !e.Over() {
		return e.Refuse(NotSurplus, names.And(e.CombatCardIDs(left)), e.Kit().HandLimit)
	}
	return nil
}

// endRound follows the regroup's triggers.
func (e *Engine) endRound() {
	if e.Surplus() > 0 {
		e.discardSurplus()
	}
	e.CheckEnd()
	switch {
	case e.Over():
	case e.Final():
		e.judge()
	default:
		e.reach(RoundEnds, board.Nobody)
		e.Round++
		e.Dealt, e.Ordered, e.Own.Plan = 0, false, Plan{}
		e.openRound()
	}
}

func (e *Engine) openRound() {
	for side := range e.Sides.All() {
		e.reach(RoundBegins, side)
	}
	e.draft(event.T1, board.Nobody)
	e.tell(event.RoundBegan)
	if e.Own.Keeping == Banked {
		e.Collect()
		e.tellOwn(event.P4, event.Event{Kind: event.Collected})
	}
	if e.CountsEvents() {
		e.cue(YourRound)
	}
	e.fire(lang.OnRound, RoundOpening)
}

// Final tells whether the next regroup ends the game (T5).
func (t Table) Final() bool {
	return t.EndsByCards() && (t.Ends >= t.EndCards || t.RunOut()) ||
		t.LastRound > 0 && t.Round >= t.LastRound || t.Round == board.MaxRounds
}

// Scoring is the undepleted conquest areas that the player holds.
func (p *Position) Scoring() board.Areas { return p.Held(board.Player) & p.Conquest & p.Live() }

// End ends the game on points (T5).
type End struct{}

// Apply implements Move.
func (End) Apply(e *Engine) error {
	err := e.Ready()
	if err == nil {
		e.reach(PointsCount, board.Nobody)
		e.judge()
	}
	return err
}

func (e *Engine) judge() {
	switch {
	case e.Target == 0:
		e.end(event.NoRule, event.Undecided)
	case e.Score >= e.Target:
		e.end(event.T5, event.EnoughPoints)
	default:
		e.end(event.T5, event.TooFewPoints)
	}
}

// CheckEnd ends the game if one of the pack's endings has come, or the player cannot win (T6).
func (e *Engine) CheckEnd() {
	e.reach(PointsCount, board.Nobody)
	if e.Program.Endings != nil {
		e.follow(e.lend().CheckEndings())
	}
	switch {
	case e.Over() || e.Target == 0:
	case e.Presence(board.Player) == 0:
		e.end(event.T6, event.WipedOut)
	case e.Score < e.Target && e.Conquest&e.Live() == 0:
		e.end(event.T6, event.Starved)
	}
}

func (e *Engine) end(rule event.Rule, ending event.Ending) {
	e.Ending, e.Own.Events.Chosen = ending, 0 // a trigger may end the game before the event is played
	e.Emit(event.Event{Kind: event.Ended, Rule: rule, Ending: ending})
}

// BestScore is the most points that the player could end on by holding every scoring area from now on.
func (t Table) BestScore() int {
	regroups := board.MaxRounds - t.Round + 1
	if t.Final() {
		regroups = 1
	} else if t.LastRound > 0 {
		regroups = t.LastRound - t.Round + 1
	}
	return t.Score + regroups*t.Points(t.Live())
}

// HasEnough tells whether the player has reached the target. With no target, points are never enough.
func (t Table) HasEnough() bool { return t.Target > 0 && t.Score >= t.Target }

// OutOfReach tells whether only points from elsewhere, such as an event, could still win the game.
func (t Table) OutOfReach() bool { return !t.Over() && t.BestScore() < t.Target }

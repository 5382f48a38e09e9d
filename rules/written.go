package rules

import (
	"slices"

	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// Written is the rules that a pack has in TOML, with those that it inherits.
type Written struct {
	Program *lang.Program
	Tasks   [board.Research + 1]*lang.Rule // nil where the pack has dropped one
	OwnRules
	// Unforeseen tells whether the pack's own steps pick, or call orders, where no commander's plan expects it.
	Unforeseen bool
	// Replaced is the inherited orders that a later file has replaced or dropped, with the rule that each cited.
	Replaced map[string]string

	names       map[lang.Type][]string
	sites       []site     // what the names of areas stand for
	buildingIDs []string   // names[lang.Building], which each research row looks at
	notes       []stepNote // by step
}

// runner is an engine's means of running written rules. Nothing in it is part of the game's state.
type runner struct {
	machine   lang.Machine
	store     lang.Store
	stored    lang.Kept // what store holds, between runs
	running   bool
	modifiers bool  // the program has some
	fault     error // a written rule has failed
}

// Machine can tell of the position's counters, decks, question and actions, and be given a listener.
func (e *Engine) Machine() *lang.Machine {
	if e.Kept != "" && e.Kept != e.stored && !e.running {
		e.Kept.Unpack(&e.store)
		e.stored = e.Kept
	}
	return &e.machine
}

// lend is the machine, for a run that follow will end.
func (e *Engine) lend() *lang.Machine {
	m := e.Machine()
	e.running = true
	return m
}

// follow takes up what a run has left.
func (e *Engine) follow(status lang.Status) {
	e.running = false
	if e.Kept != "" {
		e.keep()
	}
	switch status {
	case lang.Failed:
		e.fault = e.machine.Err
	case lang.Ended:
		e.Turn = Turn{}
		ending := event.WrittenLoss
		if e.machine.Ending.Won {
			ending = event.WrittenWin
		}
		e.EndedBy = uint16(slices.Index(e.Program.Endings, e.machine.Ending))
		e.end(event.NoRule, ending)
	}
}

// fail notes a written rule's failure, if there is one and it is the first.
func (e *Engine) fail(err error) {
	if e.fault == nil {
		e.fault = err
	}
}

func (e *Engine) keep() {
	e.Kept = e.Program.Keep(&e.store, e.Kept)
	e.stored = e.Kept
}

func (e *Engine) run(rule *lang.Rule, self ...lang.Value) {
	if rule != nil {
		e.follow(e.lend().Run(rule, self...))
	}
}

// fire starts a moment's triggers, as a stage of the turn.
func (e *Engine) fire(moment lang.Moment, stage Stage) {
	e.Turn.Stage = stage
	if triggers := e.Program.Moments[moment]; triggers != nil {
		e.run(triggers)
	}
}

// deal sets out the counters, options and decks.
func (e *Engine) deal(s *Setup) {
	e.Program.Deal(&e.store)
	for i, option := range e.Program.Options() {
		if s.Options[i].Chosen {
			e.store[option.Cell] = s.Options[i].Value
		}
	}
	e.keep()
}

// Store is the position's counters, options and cards, to look at.
func (p *Position) Store() *lang.Store {
	var store lang.Store
	p.Kept.Unpack(&store)
	return &store
}

// WrittenEnding is the pack's own ending that has come, or nil.
func (t Table) WrittenEnding() *lang.Ending {
	if t.Ending != event.WrittenWin && t.Ending != event.WrittenLoss {
		return nil
	}
	return t.Program.Endings[t.EndedBy]
}

// Standing is how well the player stands, if the pack says how to tell. Higher is better.
func (e *Engine) Standing() (standing int, ok bool) {
	return int(e.Machine().Stand()), e.Program.Standing != nil
}

// maxBonus is the most that modifiers add to a stat, or take from it.
const maxBonus = 99

// Reckon works out what the modifiers add for each side.
func (e *Engine) Reckon() {
	if e.modifiers {
		e.reckon()
	}
}

// reckon is not inlined, so that Reckon is.
//
//go:noinline
func (e *Engine) reckon() {
	m, sides := e.Machine(), e.Sides|board.Only(board.Player)
	var bonuses lang.Bonuses
	for _, modifier := range e.Program.Modifiers {
		e.fail(m.Modify(modifier, sides, &bonuses))
	}
	for side := range sides.All() {
		for stat, bonus := range &bonuses[side] {
			e.Seats[side].Bonus[stat] = int8(min(max(bonus, -maxBonus), maxBonus))
		}
	}
	if e.Battle.Open {
		e.Battle.Fight.Boosts = e.Boosts(e.Battle.Side)
	}
}

// Answer answers a written rule's question: a number, or 1 for yes and 0 for no.
type Answer struct{ Value int }

// Apply implements Move.
func (a Answer) Apply(e *Engine) error {
	status, err := e.lend().Answer(lang.Value(a.Value))
	e.follow(status)
	if err == nil {
		e.Resume()
	}
	return err
}

func (e *Engine) legalAnswers() (moves []Move) {
	q, _ := e.Machine().Question()
	for answer := q.Min; answer <= q.Max; answer++ {
		moves = append(moves, Answer{int(answer)})
	}
	return moves
}

// guess is a simulated game's answer.
func (e *Engine) guess() Move {
	answer, status := e.lend().Guess()
	e.follow(status)
	return Answer{int(answer)}
}

// Act is one of the actions that the pack gives the player.
type Act struct{ lang.Move }

// Apply implements Move.
func (a Act) Apply(e *Engine) error {
	if err := e.Ready(); err != nil {
		return err
	}
	if err := e.Machine().Refusal(a.Move); err != nil {
		return err
	}
	e.Turn.Stage = Closing
	e.follow(e.lend().Play(a.Move))
	e.Resume()
	return nil
}

// legalActions is the pack's own actions that the player may take. A rule that fails allows none.
func (e *Engine) legalActions() (moves []Move) {
	actions, _ := e.Machine().Legal(nil)
	for _, action := range actions {
		moves = append(moves, Act{action})
	}
	return moves
}

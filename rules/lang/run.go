package lang

import (
	"fmt"

	"invader/internal/textfile"
)

// Status is how a run stopped.
type Status uint8

// The statuses.
const (
	Done    Status = iota
	Waiting        // on a verb; call Resume
	Asking         // call Answer
	Ended          // by Machine.Ending
	Failed         // with Machine.Err; put the game back as it was
)

// Machine runs a program. It holds no state between calls, only scratch space, so keep one
// for each goroutine. A Word or Verb may call Modify, WorkOut or Aside, and no other method that runs rules.
type Machine struct {
	*Program
	Host   Host
	Store  *Store
	Paused *Paused // where a run that stops is kept

	Listen func(Happening) // may be nil
	Fired  []int           // may be nil; counts by Program.Names

	Ending *Ending // after Ended
	Err    error   // after Failed: a textfile.Problem

	stack   []Value
	slots   []Value // the running rule's part of stack
	used    int     // of stack
	calls   int
	told    int // calls that a listener has heard of, which may share their caller's slots
	work    int
	carried int // of work, from before the last stop
	status  Status
	step    *Step
	origin  *Origin // to blame when there is no step
	asked   *Question

	luck              [MaxLuck]int16 // this step's rolls and answers
	known, next, kept int            // how many there are, have been met, and came from a Paused

	frame  []byte
	choice Choice
	args   []Value
}

// Run starts a rule, with a value for each of its Params. A nil rule does nothing.
func (m *Machine) Run(r *Rule, args ...Value) Status {
	if r == nil {
		return Done
	}
	m.start()
	m.fireIfBlank(r)
	m.open(r.Slots)
	for i, arg := range args { //nolint:staticcheck // copy is a call, and slower for the usual one value
		m.slots[i] = arg
	}
	r.do(m)
	return m.status
}

// fireIfBlank counts a rule that has no step to be counted by, such as a card that does nothing.
func (m *Machine) fireIfBlank(r *Rule) {
	if m.Fired != nil && len(r.Do) == 0 {
		m.Fired[r.Tally]++
	}
}

func (m *Machine) start() {
	if m.Paused.Unfinished() {
		*m.Paused = Paused{}
	}
	m.reset()
}

func (m *Machine) reset() {
	m.used, m.calls, m.work, m.carried, m.kept, m.status, m.step = 0, 0, 0, 0, 0, Done, nil
}

// open gives a rule its slots. Rows in use stay where they are when the stack grows.
func (m *Machine) open(slots int) {
	end := m.used + slots
	if end > len(m.stack) {
		m.stack = make([]Value, 2*end)
	}
	m.slots, m.used = m.stack[m.used:end], end
}

func (m *Machine) fail(what, fix string) {
	if m.status != Done {
		return
	}
	at := m.origin
	if m.step != nil {
		at = &m.step.Origin
	}
	m.status, m.Err = Failed, textfile.Problem{File: at.File, Line: at.Line, What: what, Fix: fix}
}

var endless = fmt.Sprintf("this rule does more than the work of %d steps", MaxWork/stepWork)

// spend counts work, and tells whether the run goes on.
func (m *Machine) spend(work int) bool {
	m.work += work
	if m.work > MaxWork {
		m.fail(endless, "see that it stops, or make it do less")
	}
	return m.status == Done
}

// run carries out steps, and tells whether it got through them.
func (m *Machine) run(steps []*Step) bool {
	for _, s := range steps {
		if !s.do(m) {
			return false
		}
	}
	return true
}

// stop ends a run whose step could not get its values. If a question is in the way, it will start that step again.
func (m *Machine) stop(s *Step) bool {
	if m.status == Asking {
		m.pauseToAsk(s)
	}
	return false
}

// verb has the host carry out a step, unless a member that it names is not there.
func (m *Machine) verb(s *Step, operands []operand) bool {
	m.step = s
	var args [3]Value
	lacking := false
	for i, arg := range operands {
		v := arg.reckon(m, 0)
		args[i], lacking = v, lacking || absent(arg.Type, v)
	}
	switch {
	case m.status != Done:
		return m.stop(s)
	case lacking:
		return true
	case s.Verb.Calls != nil:
		r := s.Verb.Calls(m.Host, s, args[0])
		return r == nil || m.call(s, r, None)
	}
	return !s.Verb.Do(m.Host, s, args[0], args[1], args[2]) || m.wait(s)
}

// wait stops the run after a verb.
func (m *Machine) wait(s *Step) bool {
	m.status = Waiting
	m.pauseAfter(s)
	return false
}

// effect carries out the steps that are the language's own.
func (m *Machine) effect(s *Step) bool {
	m.step = s
	switch s.Act {
	case Roll:
		return m.call(s, s.Rules[int(m.roll(s.Dice))-s.Dice.Min()], None)
	case Draw:
		return m.draw(s)
	}
	args := m.args[:0]
	for _, e := range s.values() {
		args = append(args, m.eval(e))
	}
	m.args = args
	if m.status != Done {
		return m.stop(s)
	}
	switch s.Act {
	case Repeat:
		m.slots[s.Slot] = args[0]
		return m.loop(s)
	case Break:
		m.slots[s.Slot] = 0
	case Say:
		if m.Listen != nil {
			m.tell(Happening{Kind: Said, Text: m.fill(&s.Text, args)})
		}
	case Shift:
		m.shift(s, Set(args[0]))
	case Mix:
		m.mix(s.Deck)
	case End:
		m.end(s.Ending)
	}
	return m.status == Done
}

func (m *Machine) end(e *Ending) {
	m.status, m.Ending = Ended, e
	if m.Fired != nil {
		m.Fired[e.Tally]++
	}
	if m.Listen != nil {
		m.tell(Happening{Kind: Finished, Ending: e, Text: e.Text})
	}
}

// owners is whose counter an Add or a Put changes.
func (m *Machine) owners(s *Step) (ids [2]Value) {
	for i, owner := range s.Args[1:] {
		ids[i] = m.eval(owner)
	}
	return ids
}

// alter carries out an Add or a Put.
func (m *Machine) alter(s *Step) bool {
	m.step = s
	v, ids := m.eval(s.Args[0]), m.owners(s)
	if m.status != Done {
		return m.stop(s)
	}
	m.change(s, v, ids)
	return true
}

func (m *Machine) change(s *Step, v Value, ids [2]Value) {
	c, cell := s.Counter, m.Cell(s.Counter, ids)
	if cell < 0 || absent(c.Type, v) {
		return
	}
	from := Value(m.Store[cell])
	if s.Act == Add {
		v += from
	}
	if m.Listen != nil && (v > c.Max && from == c.Max || v < c.Min && from == c.Min) {
		m.tell(Happening{Kind: Capped, Counter: c, Owners: ids, To: from, Quiet: c.Quiet, Secret: c.Hidden})
	}
	v = min(max(v, c.Min), c.Max)
	m.Store[cell] = int16(v)
	if m.Listen != nil && v != from {
		m.tell(Happening{Kind: Counted, Counter: c, Owners: ids, From: from, To: v, Quiet: c.Quiet, Secret: c.Hidden})
	}
}

// call runs another rule. If it is a card's, the card is its last Param.
func (m *Machine) call(s *Step, r *Rule, card Value) bool {
	m.work += r.work
	if m.calls >= MaxCalls || m.work > MaxWork {
		return m.overrun(s)
	}
	if m.Listen != nil && (s.Act != Call || s.Inherited) {
		m.tellCall(s)
	}
	m.fireIfBlank(r)
	mine, used := m.slots, m.used
	m.open(r.Slots)
	theirs := m.slots
	for i, arg := range s.Args {
		theirs[i] = mine[arg.N]
	}
	if card != None {
		theirs[len(s.Args)] = card
	}
	m.calls++
	finished := r.do(m)
	m.calls--
	m.slots, m.used = mine, used
	return finished || m.unwind(s)
}

// unwind keeps a caller's place, if the rule that it called is to go on later.
func (m *Machine) unwind(s *Step) bool {
	if m.status == Waiting || m.status == Asking {
		m.pauseAfter(s)
	}
	return false
}

// overrun fails a run that has passed a limit.
func (m *Machine) overrun(s *Step) bool {
	m.step = s
	if m.spend(0) {
		m.fail(fmt.Sprintf("rules call each other more than %d deep", MaxCalls), "give this an if that stops it")
	}
	return false
}

func (m *Machine) self(s *Step) Value {
	if s == nil || s.Self < 0 {
		return None
	}
	return m.slots[s.Self]
}

// Step is the step that is being carried out.
func (m *Machine) Step() *Step { return m.step }

// Self is the running step's side, or None.
func (m *Machine) Self() Value { return m.self(m.step) }

// Member is what one of the running step's slots holds, or None for the slot -1.
func (m *Machine) Member(slot int) Value {
	if slot < 0 {
		return None
	}
	return m.slots[slot]
}

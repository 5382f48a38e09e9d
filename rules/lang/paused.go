package lang

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"invader/dice"
	"invader/internal/board"
)

const (
	usualBytes = 24      // enough for a card that a battle has stopped, which therefore allocates nothing
	mostBytes  = 1 << 14 // some thousand unfinished rules
)

// Paused is the rest of a run that has stopped. Its zero value has nothing left to do.
type Paused struct {
	first    [usualBytes]byte // for each unfinished rule, innermost first: a step's ID and its slots, as varints
	more     string           // what does not fit there
	size     uint8
	known    uint8
	question uint16 // counting from 1; if there is one, the first step starts again
	work     int32
	luck     [MaxLuck]int16
}

// Unfinished tells whether any step is left.
func (p *Paused) Unfinished() bool { return p.size > 0 }

// Asking tells whether the run waits for an answer.
func (p *Paused) Asking() bool { return p.question > 0 }

func (p *Paused) write(bytes []byte) bool {
	n := copy(p.first[p.size:], bytes)
	p.size += uint8(n)
	if n < len(bytes) {
		p.more += string(bytes[n:])
	}
	return len(p.more) <= mostBytes
}

func (p *Paused) frames() []byte { return append(p.first[:p.size:p.size], p.more...) }

// pause adds the running rule to those that are unfinished.
func (m *Machine) pause(s *Step) { m.mustFit(m.Paused.push(s, m.slots, &m.frame)) }

func (p *Paused) push(s *Step, slots []Value, scratch *[]byte) bool {
	frame := binary.AppendVarint((*scratch)[:0], int64(s.ID))
	for _, v := range slots[:len(s.Scope)] {
		frame = binary.AppendVarint(frame, int64(v))
	}
	*scratch = frame
	return p.write(frame)
}

// pop opens the first of some frames.
func (m *Machine) pop(frames []byte) (s *Step, rest []byte) {
	id, n := binary.Varint(frames)
	s = m.Steps[id]
	m.used = 0
	m.open(s.Rule.Slots)
	slots := m.slots[:len(s.Scope)]
	for i := range slots {
		v, size := binary.Varint(frames[n:])
		slots[i], n = Value(v), n+size
	}
	return s, frames[n:]
}

// A listener costs a little work, and must not change the state. So a run that stops is charged a flat
// price, and for what it has done since its last stop only in large blocks.
const (
	stopWork  = MaxWork / 2000
	workBlock = MaxWork / 16
)

func (m *Machine) mustFit(fits bool) {
	m.Paused.work = int32(min(MaxWork, m.carried+stopWork+(m.work-m.carried)/workBlock*workBlock))
	if !fits {
		m.status = Done
		m.fail("too many rules are unfinished to stop here", "make an order that calls itself do so as its last step")
	}
}

func (m *Machine) pauseToAsk(s *Step) {
	p := m.Paused
	p.question, p.known = uint16(slices.Index(m.Questions, m.asked)+1), uint8(m.known)
	copy(p.luck[:], m.luck[:m.known])
	m.pause(s)
}

// pauseAfter keeps a rule's place, unless it has nothing more to do.
func (m *Machine) pauseAfter(s *Step) {
	for at := s; at != nil; at = at.parent {
		looping := at != s && at.loops() && slices.ContainsFunc(m.left(at), func(v Value) bool { return v != 0 })
		if looping || len(at.after) > 0 {
			m.pause(s)
			return
		}
	}
}

func (s *Step) loops() bool { return s.Act == Each || s.Act == Repeat }

// Resume goes on after the verb that waited. At a question it does nothing.
func (m *Machine) Resume() Status {
	if m.Paused.Asking() {
		return Asking
	}
	return m.resume(0)
}

// Answer goes on from a question. It refuses an answer that is out of range, changing nothing.
func (m *Machine) Answer(v Value) (Status, error) {
	if !m.Paused.Asking() {
		return Done, errors.New("no question is waiting")
	}
	if q := m.Questions[m.Paused.question-1]; v < q.Min || v > q.Max {
		return Asking, fmt.Errorf("the answer must be from %d to %d", q.Min, q.Max)
	}
	if m.Listen != nil {
		q, text := m.Question()
		m.tell(Happening{Kind: Answered, Text: text, Type: q.Type, To: v})
	}
	return m.resume(v), nil
}

func (m *Machine) resume(answer Value) Status {
	was := *m.Paused
	m.start()
	m.work, m.carried = int(was.work), int(was.work)
	if m.work >= MaxWork {
		m.step, _ = m.pop(was.frames())
		m.spend(1)
	}
	again := was.Asking()
	if again {
		m.luck, m.kept = was.luck, int(was.known)+1
		m.luck[was.known] = int16(answer)
	}
	frames := was.frames()
	for len(frames) > 0 && m.status == Done {
		var s *Step
		s, frames = m.pop(frames)
		if !again || s.do(m) {
			m.finish(s)
		}
		again = false
	}
	if len(frames) > 0 && (m.status == Waiting || m.status == Asking) {
		m.mustFit(m.Paused.write(frames))
	}
	return m.status
}

// finish does all that follows a step in its rule.
func (m *Machine) finish(s *Step) {
	for m.run(s.after) && s.parent != nil {
		s = s.parent
		if s.loops() && !m.loop(s) {
			return
		}
	}
}

// Question is the question that waits and its words, or nil.
func (m *Machine) Question() (*Question, string) {
	if !m.Paused.Asking() {
		return nil, ""
	}
	q := m.openQuestion()
	return q, m.words(m.step.asks(q).Prompt)
}

// openQuestion stands the machine at the step that asks.
func (m *Machine) openQuestion() *Question {
	m.reset()
	m.step, _ = m.pop(m.Paused.frames())
	return m.Questions[m.Paused.question-1]
}

// Guess is a simulated game's answer to the question that waits.
func (m *Machine) Guess() (Value, Status) {
	q := m.openQuestion()
	m.known, m.next = 0, 0
	if given := m.step.asks(q).Args; len(given) > 0 {
		return min(max(m.eval(given[0]), q.Min), q.Max), m.status
	}
	return q.Min + Value(m.Host.Roll(m.step, dice.Dice{Count: 1, Sides: int(q.Max-q.Min) + 1})) - 1, Done
}

func (s *Step) asks(q *Question) *Expr {
	for _, e := range s.values() {
		if found := e.Find(func(e *Expr) bool { return e.Question == q }); found != nil {
			return found
		}
	}
	return nil
}

// PausedRecord is a Paused by name.
type PausedRecord struct {
	Frames   []Frame `json:"frames,omitempty"` // innermost first
	Question string  `json:"question,omitempty"`
	Luck     []int16 `json:"luck,omitempty"`
	Work     int32   `json:"work,omitempty"`
}

// Frame is an unfinished rule.
type Frame struct {
	Rule  string  `json:"rule"`
	Step  string  `json:"step"` // such as /1/else2
	Slots []Value `json:"slots,omitempty"`
}

func (s *Step) path() string {
	if s.parent == nil {
		return "/" + strconv.Itoa(slices.Index(s.Rule.Do, s)+1)
	}
	if i := slices.Index(s.parent.Else, s); i >= 0 {
		return s.parent.path() + "/else" + strconv.Itoa(i+1)
	}
	return s.parent.path() + "/" + strconv.Itoa(slices.Index(s.parent.Do, s)+1)
}

// RecordPaused writes down the run that has stopped.
func (m *Machine) RecordPaused() PausedRecord {
	p := m.Paused
	r := PausedRecord{Luck: slices.Clone(p.luck[:p.known]), Work: p.work}
	if p.Asking() {
		r.Question = m.Questions[p.question-1].ID
	}
	for frames := p.frames(); len(frames) > 0; {
		var s *Step
		s, frames = m.pop(frames)
		r.Frames = append(r.Frames, Frame{s.Rule.Key, s.path(), slices.Clone(m.slots[:len(s.Scope)])})
	}
	return r
}

// RestorePaused reads a record, and refuses one that does not fit the program and the host's board.
func (m *Machine) RestorePaused(r PausedRecord) (p Paused, err error) {
	asked := slices.IndexFunc(m.Questions, func(q *Question) bool { return q.ID == r.Question })
	sound := r.Work >= 0 && r.Work <= MaxWork && len(r.Luck) < MaxLuck
	if r.Question != "" {
		sound = sound && asked >= 0 && len(r.Frames) > 0
	} else {
		sound = sound && len(r.Luck) == 0
	}
	if !sound {
		return Paused{}, errors.New("the question that waits does not fit its rules")
	}
	for i, f := range r.Frames {
		s := find(m.Steps, func(s *Step) bool { return s.Rule.Key == f.Rule && s.path() == f.Step })
		sound = s != nil && len(f.Slots) == len(s.Scope) && (i > 0 || asked < 0 || s.asks(m.Questions[asked]) != nil)
		for slot := 0; sound && slot < len(f.Slots); slot++ {
			sound = m.possible(s.Scope[slot], f.Slots[slot])
		}
		if !sound || !m.possibleFigures(s, f.Slots) || !p.push(s, f.Slots, &m.frame) {
			return Paused{}, fmt.Errorf("the unfinished step %q of %q does not fit its rules", f.Step, f.Rule)
		}
	}
	if p.Unfinished() {
		p.question, p.work, p.known = uint16(asked+1), r.Work, uint8(copy(p.luck[:], r.Luck))
	}
	return p, nil
}

// Positions is the type of the slot that holds what is left of a list.
const Positions = Number | SetOf

// possible tells whether a slot could hold a value.
func (m *Machine) possible(t Type, v Value) bool {
	switch {
	case t == Positions || t == Figure|SetOf:
		return true
	case t&ListOf != 0:
		impossible := func(v Value) bool { return !m.possible(t.Member(), v) }
		return v >= 0 && v < Value(len(m.Lists)) && !slices.ContainsFunc(m.Lists[v], impossible)
	case t == Side|SetOf:
		return Set(v)&^m.all(Side, 0) < 1<<board.FirstInvader
	case t&SetOf != 0:
		return Set(v)&^m.all(t.Member(), 0) == 0
	case t == Number:
		return v >= -MaxNumber && v <= MaxNumber
	case t == Truth:
		return v == 0 || v == 1
	case v == None || t == Side && v >= 0 && v <= Value(board.Player):
		return true
	case t == Figure:
		return m.possibleFigure(v)
	case t >= Unit && t <= Reason:
		return v >= 0 && m.Host.Name(t, v) != ""
	}
	return m.all(t, 0)&only(v) != 0
}

// Midway is a run of a rule for self that has stopped in its first `each` over some type, between
// two members, with some yet to act. It looks through the orders that the rule calls.
func (p *Program) Midway(r *Rule, self Value, over Type, left Set) (PausedRecord, bool) {
	if r == nil {
		return PausedRecord{}, false
	}
	frames := midway(r.Do, self, over, left, map[*Rule]bool{r: true})
	return PausedRecord{Frames: frames}, frames != nil
}

func midway(steps []*Step, self Value, over Type, left Set, seen map[*Rule]bool) []Frame {
	frame := func(s *Step) Frame {
		f := Frame{Rule: s.Rule.Key, Step: s.path()}
		for _, t := range s.Scope {
			if t == Side {
				f.Slots = append(f.Slots, self)
			} else {
				f.Slots = append(f.Slots, t.zero())
			}
		}
		return f
	}
	for _, s := range steps {
		if s.Act == Each && s.Args[0].Type == over|SetOf && len(s.Do) > 0 {
			f := frame(s.Do[len(s.Do)-1])
			f.Slots[s.Slot+1] = Value(left)
			return []Frame{f}
		}
		if s.Act == Call && !seen[s.Rules[0]] {
			seen[s.Rules[0]] = true
			if inner := midway(s.Rules[0].Do, self, over, left, seen); inner != nil {
				return append(inner, frame(s))
			}
		}
		if inner := midway(slices.Concat(s.Do, s.Else), self, over, left, seen); inner != nil {
			return inner
		}
	}
	return nil
}

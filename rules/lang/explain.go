package lang

import (
	"slices"
	"strconv"
	"strings"

	"invader/dice"
	"invader/internal/names"
)

// Event is a kind of Happening.
type Event uint8

// The events, with the fields that each sets.
const (
	Said     Event = iota // Text
	Counted               // Counter of Owners went From one number To another
	Rolled                // Dice gave To
	Tested                // the condition Text gave To, by its Readings; with 0 and no Else, the step is skipped
	Picked                // To, of Type, after Stages; None if there was no candidate
	Drew                  // the card To of Deck, which went to Pile; None if the deck was empty
	Shifted               // Cards of Deck went to Pile
	Shuffled              // Deck
	Finished              // Ending, with Text
	Called                // the step calls another rule
	Answered              // the question Text with To, of Type
	Acted                 // the player's Action, worded as Text, at Prices
	Capped                // Counter of Owners stayed at To, its min or its max
)

// Happening is something that a run did or decided. A listener may keep it.
type Happening struct {
	Kind   Event
	Step   *Step // nil for an action's cost, or an ending that came by its condition
	Calls  int   // see Machine.Calls
	Self   Value
	Quiet  bool // it is no instruction
	Secret bool // show nothing of it until the game ends

	Text     string
	For      string // the innermost member, of a test or a pick
	Type     Type
	From, To Value
	Counter  *Counter
	Owners   [2]Value
	Dice     dice.Dice
	Deck     *Deck
	Pile     Pile
	Cards    Set
	Ending   *Ending
	Action   *Action
	Prices   []Value
	Readings []Reading
	Stages   []Stage
}

// Reading is what a part of a condition came to.
type Reading struct{ Text, Value string }

// Stage is the candidates that a pick's set, or one of its preferences, left.
type Stage struct {
	Text string
	Left []Value
}

// Decider is the preference that left one candidate, or "" if none had to or luck decided.
func (h *Happening) Decider() string {
	if last := len(h.Stages) - 1; last > 0 && len(h.Stages[last].Left) == 1 {
		return h.Stages[last].Text
	}
	return ""
}

func (m *Machine) tell(h Happening) {
	h.Step, h.Calls, h.Self = m.step, m.Calls(), m.self(m.step)
	if h.Step != nil && (h.Kind == Tested || h.Kind == Called) && h.Step.amongSecrets() {
		h.Secret = true
	}
	m.Listen(h)
}

// Calls is greater for a step of a rule that is called than for the step that called it, if there is a listener.
func (m *Machine) Calls() int { return m.calls + m.told }

func (m *Machine) tellCall(s *Step) {
	m.step = s
	m.tell(Happening{Kind: Called})
}

// telling has a listener hear of a call. The inherited orders need not, as they give no reasons of their own.
func (s *Step) telling(call func(*Machine) bool) func(*Machine) bool {
	if s.Inherited {
		return call
	}
	return func(m *Machine) bool {
		if m.Listen == nil {
			return call(m)
		}
		m.tellCall(s)
		m.told++
		finished := call(m)
		m.told--
		return finished
	}
}

// member names the innermost member that a step is carried out for, or is "".
func (m *Machine) member(s *Step) string {
	for at := s; at.parent != nil; at = at.parent {
		if outer := at.parent; outer.Act == Each || outer.Act == Pick && slices.Contains(outer.Do, at) {
			return m.Show(outer.Args[0].Type.Member(), m.slots[outer.Slot])
		}
	}
	for i, t := range slices.Backward(s.Rule.Params) {
		if t.IsMember() && (t < FirstOwn || m.Kinds[t-FirstOwn].Deck == nil) { // a card's own name says nothing new
			return m.Show(t, m.slots[i])
		}
	}
	return ""
}

func (m *Machine) tellTest(s *Step, holds bool) {
	e := s.Args[0]
	m.tell(Happening{
		Kind: Tested, Text: e.Text, For: m.member(s), To: TruthOf(holds), Readings: m.explain(e), Secret: e.Secret,
	})
}

func (m *Machine) tellPick(s *Step, stages []Stage, chosen Value) {
	m.tell(Happening{
		Kind: Picked, For: m.member(s), Type: s.Args[0].Type.Member(), To: chosen, Stages: stages,
		Secret: s.readsSecret(),
	})
}

// explain goes through a condition again, with the same luck and at no cost to the run.
func (m *Machine) explain(e *Expr) (readings []Reading) {
	work := m.work
	m.next = 0
	var read func(e *Expr) Value
	read = func(e *Expr) Value {
		switch {
		case e.Op == Not:
			return 1 - read(e.Args[0])
		case e.Op == And:
			return TruthOf(read(e.Args[0]) != 0 && read(e.Args[1]) != 0)
		case e.Op == Or:
			return TruthOf(read(e.Args[0]) != 0 || read(e.Args[1]) != 0)
		case e.Op >= Equal && e.Op <= Max && !e.comparesFigures():
			v, _ := Apply(e.Op, read(e.Args[0]), read(e.Args[1]))
			return v
		}
		m.work = 0
		v := m.eval(e)
		if e.Op != Const && e.Op != Named && e.Text != "" {
			readings = append(readings, Reading{e.Text, m.Show(e.Type, v)})
		}
		return v
	}
	read(e)
	m.work = work
	return readings
}

// Show puts a value in words.
func (m *Machine) Show(t Type, v Value) string {
	var members []Value
	switch {
	case t == Number:
		return strconv.Itoa(int(v))
	case t == Truth:
		return [...]string{"no", "yes"}[v]
	case t&ListOf != 0:
		members = m.Lists[v]
	case t&SetOf != 0:
		for id := range Set(v).All() {
			members = append(members, Value(id))
		}
	case absent(t, v):
	case m.Members(t) != nil:
		return m.Title(m.Members(t)[v])
	default:
		return m.Host.Name(t, v)
	}
	if len(members) == 0 {
		return "none"
	}
	shown := make([]string, len(members))
	for i, member := range members {
		shown[i] = m.Show(t.Member(), member)
	}
	return names.And(shown)
}

func (m *Machine) fill(t *Text, values []Value) string {
	return t.join(func(i int) string { return m.Show(t.Values[i].Type, values[i]) })
}

// words fills in a text that has no luck in it.
func (m *Machine) words(t *Text) string {
	return t.join(func(i int) string { return m.Show(t.Values[i].Type, m.eval(t.Values[i])) })
}

func (t *Text) join(value func(i int) string) string {
	var b strings.Builder
	for i, words := range t.Words {
		b.WriteString(words)
		if i < len(t.Values) {
			b.WriteString(value(i))
		}
	}
	return b.String()
}

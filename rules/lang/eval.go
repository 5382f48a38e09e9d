package lang

import (
	"slices"

	"invader/dice"
	"invader/internal/board"
)

// Unreachable is the distance between areas that no links join.
const Unreachable = 99

// TruthOf is a truth as a Value.
func TruthOf(holds bool) Value {
	if holds {
		return 1
	}
	return 0
}

func only(v Value) Set {
	if v < 0 || v >= MaxMembers {
		return 0
	}
	return 1 << v
}

// eval works out a value. Once the run has stopped, what it gives is harmless and means nothing.
func (m *Machine) eval(e *Expr) Value {
	switch e.Op {
	case Const:
		return e.N
	case Slot:
		return m.slots[e.N]
	}
	return m.compute(e)
}

func (m *Machine) compute(e *Expr) Value {
	switch e.Op {
	case Named:
		return m.Host.Named(e.Type, int(e.N), board.Side(max(0, m.eval(e.Args[0]))))
	case Get:
		return m.get(e)
	case Read:
		if cell := m.cell(e.Counter, e.Args); cell >= 0 {
			return Value(m.Store[cell])
		}
		return 0
	case Datum:
		key := m.eval(e.Args[0])
		if key == None && e.Args[0].Type.IsMember() {
			return e.Type.zero()
		}
		return e.Data[min(max(key-e.N, 0), Value(len(e.Data)-1))]
	case Dice, Ask:
		return m.chance(e)
	case Not:
		return 1 - m.eval(e.Args[0])
	case And:
		return TruthOf(m.eval(e.Args[0]) != 0 && m.eval(e.Args[1]) != 0)
	case Or:
		return TruthOf(m.eval(e.Args[0]) != 0 || m.eval(e.Args[1]) != 0)
	case In:
		member := m.eval(e.Args[0])
		return TruthOf(member >= 0 && m.set(e.Args[1], int(member/64)).Has(uint8(member%64)))
	case All, Only, Members, Where:
		return Value(m.set(e, 0))
	case Item:
		list, i := m.Lists[m.eval(e.Args[0])], m.eval(e.Args[1])
		if i < 1 || i > Value(len(list)) {
			return e.Type.zero()
		}
		return list[i-1]
	case Count:
		return m.count(e.Args[0])
	case Sum, Highest, Lowest:
		return m.fold(e)
	case Near:
		return Value(m.near(only(m.eval(e.Args[0]))))
	case Distance:
		return m.distance(only(m.eval(e.Args[0])), only(m.eval(e.Args[1])))
	case AsPlace:
		return place(e.Args[0].Type, m.eval(e.Args[0]))
	case Cards:
		return Value(e.Deck.In(m.Store, Pile(e.N)))
	case Left:
		return Value(e.Deck.Left(m.Store))
	case Top:
		if top := e.Deck.top(m.Store, Set(m.eval(e.Args[0]))); top.Len() > 0 && e.Deck.alike(top) {
			return Value(top.First())
		}
		return None
	}
	v, ok := Apply(e.Op, m.eval(e.Args[0]), m.eval(e.Args[1]))
	if !ok {
		m.fail("this divides by zero", "test the number first, with if")
	}
	return v
}

// Apply is arithmetic or a comparison. It is not ok to divide by zero.
func Apply(op Op, a, b Value) (v Value, ok bool) {
	switch op {
	case Equal:
		v = TruthOf(a == b)
	case Unequal:
		v = TruthOf(a != b)
	case Less:
		v = TruthOf(a < b)
	case AtMost:
		v = TruthOf(a <= b)
	case More:
		v = TruthOf(a > b)
	case AtLeast:
		v = TruthOf(a >= b)
	case Plus:
		v = a + b
	case Minus:
		v = a - b
	case Times:
		v = a * b
	case Min:
		v = min(a, b)
	case Max:
		v = max(a, b)
	case Over:
		if b == 0 {
			return 0, false
		}
		v = a/b - TruthOf(a%b != 0 && (a < 0) != (b < 0))
	}
	return min(max(v, -MaxNumber), MaxNumber), true
}

func place(t Type, v Value) Value {
	switch {
	case v == None:
		return None
	case t == Area:
		return Value(board.Area(v).Place())
	}
	return Value(board.Path(v).Place())
}

// absent tells whether a member is None, or a figure that has left the table.
func (m *Machine) absent(t Type, v Value) bool {
	if v == None {
		return t.IsMember()
	}
	return t == Figure && !m.Host.All(t, int(v/64)).Has(uint8(v%64))
}

func (m *Machine) get(e *Expr) Value {
	var args [3]Value
	for i, arg := range e.Args {
		args[i] = m.eval(arg)
		if m.absent(arg.Type, args[i]) {
			return e.Type.zero()
		}
	}
	return e.Word.Get(m.Host, args[0], args[1], args[2])
}

// cell is where a counter's owners keep it, or -1.
func (m *Machine) cell(c *Counter, owners []*Expr) int {
	var ids [2]Value
	for i, owner := range owners {
		ids[i] = m.eval(owner)
	}
	return m.Cell(c, ids)
}

// chance rolls or asks. A step that stopped at a question starts again, and meets the same luck on its way there.
func (m *Machine) chance(e *Expr) Value {
	at := m.next
	switch {
	case m.status != Done:
		return 0
	case at < m.known && e.Type == Truth:
		m.next++
		return TruthOf(m.luck[at] != 0)
	case at < m.known:
		m.next++
		return Value(m.luck[at])
	case e.Op == Ask:
		m.status, m.asked = Asking, e.Question
		return 0
	}
	v := m.roll(e.Dice)
	m.luck[at], m.known, m.next = int16(v), at+1, at+1
	return v
}

func (m *Machine) roll(d dice.Dice) Value {
	v := Value(m.Host.Roll(m.step, d))
	if m.Listen != nil {
		m.tell(Happening{Kind: Rolled, Dice: d, To: v})
	}
	return v
}

func (m *Machine) all(t Type, page int) Set {
	if own := m.Members(t); own != nil {
		return board.FirstN[uint8](len(own))
	}
	return m.Host.All(t, page)
}

// set is one page of a set.
func (m *Machine) set(e *Expr, page int) (s Set) {
	switch e.Op {
	case All:
		return m.all(e.Type.Member(), page)
	case Only:
		return only(m.eval(e.Args[0]))
	case Members:
		for _, v := range m.Lists[m.eval(e.Args[0])] {
			s |= only(v)
		}
		return s
	case Where:
		return m.sift(e.Args[1], e.N, m.set(e.Args[0], page), page)
	}
	if page > 0 {
		return 0
	}
	return Set(m.eval(e))
}

// sieve is how a condition is put to a whole set at once.
type sieve uint8

const (
	oneByOne  sieve = iota
	allOrNone       // it does not depend on the candidate
	byParts         // not, and, or
	bySet           // the candidate is in a set
	byTruth         // a property with Having
	byValue         // such a property is, or is not, some value
)

// Plan finds the quickest way to put a condition to the candidates in a slot.
func (e *Expr) Plan(slot Value) {
	isCandidate := func(e *Expr) bool { return e.Op == Slot && e.N == slot }
	fixed := func(e *Expr) bool { return e.Find(isCandidate) == nil }
	masked := func(e *Expr) bool {
		return e.Op == Get && e.Word.Having != nil && isCandidate(e.Args[0]) && e.Args[0].Type != Figure
	}
	compares := e.Op == Equal || e.Op == Unequal
	if compares && fixed(e.Args[0]) && masked(e.Args[1]) {
		slices.Reverse(e.Args)
	}
	switch {
	case fixed(e):
		e.sieve = allOrNone
	case e.Op == Not || e.Op == And || e.Op == Or:
		e.sieve = byParts
		for _, arg := range e.Args {
			arg.Plan(slot)
		}
	case e.Op == In && isCandidate(e.Args[0]) && fixed(e.Args[1]):
		e.sieve = bySet
	case masked(e):
		e.sieve = byTruth
	case compares && masked(e.Args[0]) && fixed(e.Args[1]):
		e.sieve = byValue
	}
}

// sift is those of some candidates for which a condition holds.
func (m *Machine) sift(e *Expr, slot Value, among Set, page int) (kept Set) {
	if among == 0 {
		return 0
	}
	switch e.sieve {
	case allOrNone:
		return among * Set(m.eval(e))
	case byParts:
		kept = m.sift(e.Args[0], slot, among, page)
		switch e.Op {
		case Not:
			return among &^ kept
		case And:
			return m.sift(e.Args[1], slot, kept, page)
		}
		return kept | m.sift(e.Args[1], slot, among&^kept, page)
	case bySet:
		return among & m.set(e.Args[1], page)
	case byTruth:
		return among & e.Word.Having(m.Host, 1)
	case byValue:
		v := m.eval(e.Args[1])
		if v == None {
			break
		}
		kept = among & e.Args[0].Word.Having(m.Host, v)
		if e.Op == Unequal {
			return among &^ kept
		}
		return kept
	}
	if !m.spend(e.Size * among.Len()) {
		return 0
	}
	for rest := among; rest != 0; rest &= rest - 1 {
		m.slots[slot] = Value(page*64) + Value(rest.First())
		if m.eval(e) != 0 {
			kept.Add(rest.First())
		}
	}
	return kept
}

func (m *Machine) count(e *Expr) (n Value) {
	if e.Type&ListOf != 0 {
		return Value(len(m.Lists[m.eval(e)]))
	}
	for page := 0; page < e.Type.Pages() && m.spend(e.Size); page++ {
		n += Value(m.set(e, page).Len())
	}
	return n
}

// fold is a sum, a highest or a lowest.
func (m *Machine) fold(e *Expr) (total Value) {
	op := Plus // for the first, whatever the fold
	for page := 0; page < e.Args[0].Type.Pages() && m.spend(e.Size); page++ {
		for rest := m.set(e.Args[0], page); rest != 0 && m.spend(e.Args[1].Size); rest &= rest - 1 {
			m.slots[e.N] = Value(page*64) + Value(rest.First())
			total, _ = Apply(op, total, m.eval(e.Args[1]))
			op = [...]Op{Plus, Max, Min}[e.Op-Sum]
		}
	}
	return total
}

func (m *Machine) near(areas Set) (next Set) {
	for a := range areas.All() {
		if m.Map != nil {
			next |= Set(m.Map.Links[a])
		} else {
			next |= Set(m.Host.Neighbours(board.Area(a)))
		}
	}
	return next
}

func (m *Machine) distance(from, to Set) (links Value) {
	for seen := from; from != 0 && m.spend(from.Len()); links++ {
		if from&to != 0 {
			return links
		}
		from = m.near(from) &^ seen
		seen |= from
	}
	return Unreachable
}

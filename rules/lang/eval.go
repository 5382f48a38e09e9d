package lang

import (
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

// reckoner works out a value, or one page of a set of figures.
type reckoner func(m *Machine, page int) Value

// eval works out a value. Once the run has stopped, what it gives is harmless and means nothing.
func (m *Machine) eval(e *Expr) Value {
	if e.Op == Slot {
		return m.slots[e.N]
	}
	return e.reckon(m, 0)
}

// set is one page of a set.
func (m *Machine) set(e *Expr, page int) Set { return Set(e.reckon(m, page)) }

// prepare gives a value, which may be nil, and its parts their reckoners, so that no run has to ask what each is.
func (e *Expr) prepare() {
	if e == nil || e.reckon != nil {
		return
	}
	for _, arg := range e.Args {
		arg.prepare()
	}
	if e.Prompt != nil {
		e.Prompt.prepare()
	}
	e.reckon = e.reckoner()
}

func (t *Text) prepare() {
	for _, e := range t.Values {
		e.prepare()
	}
}

func (e *Expr) reckoner() reckoner {
	n := e.N
	switch e.Op {
	case Const:
		return func(*Machine, int) Value { return n }
	case Slot:
		return func(m *Machine, _ int) Value { return m.slots[n] }
	case Get:
		return e.getter()
	case Named:
		if e.alwaysInPlay() {
			return func(*Machine, int) Value { return n + 1 }
		}
		t, self := e.Type, e.Args[0]
		return func(m *Machine, _ int) Value { return m.Host.Named(t, int(n), board.Side(max(0, m.eval(self)))) }
	case Read:
		if read := e.counterReader(); read != nil {
			return read
		}
	case Datum:
		return e.datumReader()
	case Near:
		of := e.Args[0].reckon
		return func(m *Machine, _ int) Value { return Value(m.near(only(of(m, 0)))) }
	case Not:
		first := e.Args[0].reckon
		return func(m *Machine, _ int) Value { return 1 - first(m, 0) }
	case And:
		first, second := e.Args[0].reckon, e.Args[1].reckon
		return func(m *Machine, _ int) Value { return TruthOf(first(m, 0) != 0 && second(m, 0) != 0) }
	case Or:
		first, second := e.Args[0].reckon, e.Args[1].reckon
		return func(m *Machine, _ int) Value { return TruthOf(first(m, 0) != 0 || second(m, 0) != 0) }
	case In:
		return func(m *Machine, _ int) Value {
			member := m.eval(e.Args[0])
			return TruthOf(member >= 0 && m.set(e.Args[1], int(member&positionMask>>6)).Has(uint8(member&63)))
		}
	case All:
		t := e.Type.Member()
		if t != Area && t < FirstOwn {
			return func(m *Machine, page int) Value { return Value(m.Host.All(t, page)) }
		}
		return func(m *Machine, page int) Value { return Value(m.all(t, page)) }
	case Where:
		return e.Args[1].sieve(e.Args[0].reckon, n)
	}
	if e.comparesFigures() {
		return func(m *Machine, _ int) Value {
			same, _ := Apply(e.Op, m.eval(e.Args[0])&positionMask, m.eval(e.Args[1])&positionMask)
			return same
		}
	}
	if e.Op >= Equal && e.Op <= Max {
		return e.arithmetic()
	}
	return func(m *Machine, _ int) Value { return m.compute(e) }
}

func (e *Expr) comparesFigures() bool {
	return (e.Op == Equal || e.Op == Unequal) && e.Args[0].Type == Figure
}

// alwaysInPlay tells whether a value names a unit or a reason, which count from 1 whatever is on the table.
func (e *Expr) alwaysInPlay() bool { return e.Op == Named && (e.Type == Unit || e.Type == Reason) }

// isNamedMember tells whether a value is a member in a slot.
func (e *Expr) isNamedMember() bool { return e.Op == Slot && e.Type.IsMember() }

// getter asks the host for a word's value.
func (e *Expr) getter() reckoner {
	get, zero := e.Word.Get, e.Type.zero()
	switch args := e.Args; {
	case len(args) == 1 && args[0].isNamedMember(): // as most are
		slot := args[0].N
		return func(m *Machine, _ int) Value {
			if a := m.slots[slot]; a != None {
				return get(m.Host, a, 0, 0)
			}
			return zero
		}
	case len(args) == 2 && args[0].isNamedMember() && args[1].isNamedMember():
		first, second := args[0].N, args[1].N
		return func(m *Machine, _ int) Value {
			if a, b := m.slots[first], m.slots[second]; a != None && b != None {
				return get(m.Host, a, b, 0)
			}
			return zero
		}
	}
	operands := operandsOf(e.Args)
	return func(m *Machine, _ int) Value {
		var args [3]Value
		for i, arg := range operands {
			v := arg.reckon(m, 0)
			if absent(arg.Type, v) {
				return zero
			}
			args[i] = v
		}
		return get(m.Host, args[0], args[1], args[2])
	}
}

// operand is all that a run needs of a value, so that those of one word lie together in memory.
type operand struct {
	Type
	reckon reckoner
}

func operandsOf(args []*Expr) (operands []operand) {
	for _, arg := range args {
		operands = append(operands, operand{arg.Type, arg.reckon})
	}
	return operands
}

// compute works out the values that have no reckoner of their own.
func (m *Machine) compute(e *Expr) Value {
	switch e.Op {
	case Read:
		if cell := m.cell(e.Counter, e.Args); cell >= 0 {
			return Value(m.Store[cell])
		}
		return e.Type.zero()
	case Dice, Ask:
		return m.chance(e)
	case Only:
		return Value(only(m.eval(e.Args[0])))
	case Members:
		var members Set
		for _, v := range m.Lists[m.eval(e.Args[0])] {
			members |= only(v)
		}
		return Value(members)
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
	}
	return None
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

// absent tells whether a value is a member that is not there.
func absent(t Type, v Value) bool { return v == None && t.IsMember() }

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
	if t >= FirstOwn || m.Map != nil {
		return board.FirstN[uint8](m.Size(t))
	}
	return m.Host.All(t, page)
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
	for ; areas != 0; areas &= areas - 1 {
		a := areas.First()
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

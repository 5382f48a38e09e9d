package lang

import (
	"errors"

	"invader/internal/board"
)

// consider readies the machine to work out values that belong to no step.
func (m *Machine) consider(at *Origin, slots int) {
	m.reset()
	m.origin = at
	m.open(slots)
}

// CheckEndings gives Ended for the first ending that holds, and otherwise Done or Failed.
func (m *Machine) CheckEndings() Status {
	for _, e := range m.Endings {
		if e.If == nil {
			continue
		}
		m.consider(&e.Origin, e.Slots)
		if m.eval(e.If) != 0 && m.status == Done {
			if m.Listen != nil {
				m.tell(Happening{Kind: Tested, Ending: e, Text: e.If.Text, To: 1, Readings: m.explain(e.If)})
			}
			m.end(e)
		}
		if m.status != Done {
			return m.status
		}
	}
	return Done
}

// Stand is how well the player stands, by the pack's own measure. It is 0 if there is none, or if that fails.
func (m *Machine) Stand() Value {
	if m.Standing == nil {
		return 0
	}
	m.consider(&m.Standing.Origin, m.Standing.Slots)
	standing := m.eval(m.Standing.Value)
	if m.status != Done {
		return 0
	}
	return standing
}

// Modifier is what one modifier adds to a side's stat now. It may be called in the middle of a
// run, and leaves the run as it was.
func (m *Machine) Modifier(mod *Modifier, side board.Side, stat Stat) (adds int, err error) {
	if mod.Adds[stat] == nil {
		return 0, nil
	}
	slots, used, work, status, step, origin := m.slots, m.used, m.work, m.status, m.step, m.origin
	m.work, m.status, m.step, m.origin = 0, Done, nil, &mod.Origin
	m.open(mod.Slots)
	m.slots[0] = Value(side)
	if m.set(mod.Sides, 0).Has(uint8(side)) && (mod.If == nil || m.eval(mod.If) != 0) {
		adds = int(m.eval(mod.Adds[stat]))
	}
	if m.status == Failed {
		adds, err = 0, m.Err
	}
	if adds != 0 && m.Fired != nil {
		m.Fired[mod.Tally]++
	}
	m.slots, m.used, m.work, m.status, m.step, m.origin = slots, used, work, status, step, origin
	return adds, err
}

// Move is an action with its choices made.
type Move struct {
	Action  int // in Program.Actions
	Choices [MaxChoices]Value
}

// Legal appends the moves that the player may make.
func (m *Machine) Legal(moves []Move) ([]Move, error) {
	for i, a := range m.Actions {
		m.consider(&a.Origin, a.Rule.Slots)
		moves = m.list(moves, a, Move{Action: i}, 0)
		if m.status == Failed {
			return nil, m.Err
		}
	}
	return moves, nil
}

func (m *Machine) list(moves []Move, a *Action, move Move, made int) []Move {
	if made == len(a.Choices) {
		if allowed, _ := m.allows(a); allowed {
			moves = append(moves, move)
		}
		return moves
	}
	from := a.Choices[made]
	for rest := m.set(from, 0); rest != 0 && m.spend(stepWork+from.Size); rest &= rest - 1 {
		move.Choices[made] = Value(rest.First())
		m.slots[made] = move.Choices[made]
		moves = m.list(moves, a, move, made+1)
	}
	return moves
}

// allows tests an action's condition and costs, and gives the cost that cannot be paid.
func (m *Machine) allows(a *Action) (bool, *Step) {
	if a.If != nil && (!m.spend(a.If.Size) || m.eval(a.If) == 0) {
		return false, nil
	}
	for _, cost := range a.Costs {
		cell := m.cell(cost.Counter, cost.Args[1:])
		if !m.spend(cost.Args[0].Size) || cell < 0 || Value(m.Store[cell])-m.eval(cost.Args[0]) < cost.Counter.Min {
			return false, cost
		}
	}
	return true, nil
}

// Refusal says why a move is not legal, or is nil.
func (m *Machine) Refusal(move Move) error {
	a := m.Actions[move.Action]
	m.consider(&a.Origin, a.Rule.Slots)
	for i, from := range a.Choices {
		if m.set(from, 0)&only(move.Choices[i]) == 0 {
			return errors.New("the " + a.Names[i] + " must be one of " + Speaker{Program: m.Program}.Value(from))
		}
		m.slots[i] = move.Choices[i]
	}
	switch allowed, cost := m.allows(a); {
	case m.status == Failed:
		return m.Err
	case cost != nil:
		return errors.New("there is not enough " + cost.Counter.ID)
	case !allowed:
		return errors.New("that is allowed only if " + Speaker{Program: m.Program}.Value(a.If))
	}
	return nil
}

// Describe is the words of a legal move, and its price in each of its action's Costs.
func (m *Machine) Describe(move Move) (text string, prices []Value) {
	a := m.Actions[move.Action]
	m.consider(&a.Origin, a.Rule.Slots)
	copy(m.slots, move.Choices[:len(a.Choices)])
	for _, cost := range a.Costs {
		prices = append(prices, m.eval(cost.Args[0]))
	}
	return m.words(&a.Text), prices
}

// Hint is what the pack says that a move will do, or "".
func (m *Machine) Hint(move Move) string {
	a := m.Actions[move.Action]
	m.consider(&a.Origin, a.Rule.Slots)
	copy(m.slots, move.Choices[:len(a.Choices)])
	return m.words(&a.Hint)
}

// Play pays for a move and carries it out. It must be legal.
func (m *Machine) Play(move Move) Status {
	a := m.Actions[move.Action]
	if m.Listen != nil {
		text, prices := m.Describe(move)
		m.tell(Happening{Kind: Acted, Action: a, Text: text, Prices: prices})
	}
	m.consider(&a.Origin, a.Rule.Slots)
	copy(m.slots, move.Choices[:len(a.Choices)])
	m.args = m.args[:0]
	for _, cost := range a.Costs { // all prices are fixed before any is paid
		for _, e := range cost.Args {
			m.args = append(m.args, m.eval(e))
		}
	}
	args := m.args
	for _, cost := range a.Costs {
		m.change(cost, -args[0], args[1:len(cost.Args)])
		args = args[len(cost.Args):]
	}
	return m.Run(a.Rule, move.Choices[:len(a.Choices)]...)
}

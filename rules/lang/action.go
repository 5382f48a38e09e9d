package lang

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"invader/internal/names"
)

// Move is an action with its choices made.
type Move struct {
	Action  int // in Program.Actions
	Choices [MaxChoices]Value
}

// ponder readies the machine to work out the values of a move's action.
func (m *Machine) ponder(move Move) *Action {
	a := m.Actions[move.Action]
	m.consider(&a.Origin, a.Rule.Slots)
	copy(m.slots, move.Choices[:len(a.Choices)])
	return a
}

// Legal appends the moves that the player may make.
func (m *Machine) Legal(moves []Move) ([]Move, error) {
	for i, a := range m.Actions {
		if m.beyondMeans(a) != nil {
			continue
		}
		m.consider(&a.Origin, a.Rule.Slots)
		moves = m.list(moves, a, &Move{Action: i}, 0)
		if m.status == Failed {
			return nil, m.Err
		}
	}
	return moves, nil
}

// list appends the legal moves that start with the choices made so far.
func (m *Machine) list(moves []Move, a *Action, move *Move, made int) []Move {
	if len(a.Choices) == 0 {
		if (a.If == nil || m.holds(a.If)) && m.unpaid(a) == nil {
			moves = append(moves, *move)
		}
		return moves
	}
	from, last := a.Choices[made], made == len(a.Choices)-1
	rest := m.set(from, 0)
	if m.spend((stepWork+from.Size)*rest.Len()) && last && a.allowed != nil && rest != 0 {
		rest = a.allowed(m, rest, 0)
	}
	for ; rest != 0 && m.status == Done; rest &= rest - 1 {
		member := Value(rest.First())
		move.Choices[made], m.slots[made] = member, member
		if !last {
			moves = m.list(moves, a, move, made+1)
		} else if a.varying == nil || m.unpaid(a) == nil {
			moves = append(moves, *move)
		}
	}
	return moves
}

func (m *Machine) holds(test *Expr) bool { return m.spend(test.Size) && test.reckon(m, 0) != 0 }

// beyondMeans is a cost that cannot be paid whatever is chosen, or nil.
func (m *Machine) beyondMeans(a *Action) *Step {
	for _, cost := range a.flat {
		if Value(m.Store[cost.Counter.Cell])-cost.Args[0].N < cost.Counter.Min {
			return cost
		}
	}
	return nil
}

// unpaid is a cost that cannot be paid with the choices made, or nil.
func (m *Machine) unpaid(a *Action) *Step {
	for _, cost := range a.varying {
		cell := m.Cell(cost.Counter, m.owners(cost))
		if !m.spend(cost.Args[0].Size) || cell < 0 || Value(m.Store[cell])-m.eval(cost.Args[0]) < cost.Counter.Min {
			return cost
		}
	}
	return nil
}

const orElse = "; do something else, or end your turn"

// Refusal says why a move is not legal, or is nil.
func (m *Machine) Refusal(move Move) error {
	refusal := m.refusal(m.ponder(move), move)
	if m.status == Failed {
		return m.Err
	}
	return refusal
}

func (m *Machine) refusal(a *Action, move Move) error {
	if cost := m.beyondMeans(a); cost != nil {
		return m.tooDear(cost)
	}
	for i, from := range a.Choices {
		if among := m.set(from, 0); among&only(move.Choices[i]) == 0 {
			return m.noChoice(a, i, among)
		}
		m.slots[i] = move.Choices[i] // a where in the set may have used the slot
	}
	if a.If != nil && !m.holds(a.If) {
		return errors.New(cmp.Or(m.words(&a.Refusal), "that is allowed only if "+m.speaker().Value(a.If)) + orElse)
	}
	if cost := m.unpaid(a); cost != nil {
		return m.tooDear(cost)
	}
	return nil
}

func (m *Machine) speaker() Speaker { return Speaker{Program: m.Program} }

// notNouns is names for a choice that would not read after "which" or "the".
var notNouns = strings.Fields("who whom whose what which to from into onto with by on")

// ChoiceNoun is what an action's i-th choice is called in a sentence: its name, or else its kind.
func (p *Program) ChoiceNoun(a *Action, i int) string {
	if name := a.Names[i]; len(name) > 1 && !slices.Contains(notNouns, name) {
		return Noun(name)
	}
	return Speaker{Program: p}.Kind(a.Choices[i].Type, false)
}

// noChoice refuses an action's i-th choice, which had to be among some members.
func (m *Machine) noChoice(a *Action, i int, among Set) error {
	from := a.Choices[i]
	text := "the " + m.ChoiceNoun(a, i) + " must be " + m.speaker().one(from)
	switch {
	case from.Secret:
		text += orElse
	case among == 0:
		text = "that needs " + m.speaker().one(from) + ", and there is none" + orElse
	default:
		title := func(member uint8) string { return m.Show(from.Type.Member(), Value(member)) }
		text += "; choose " + names.Or(names.Each(among.All(), title))
	}
	return errors.New(text)
}

func (m *Machine) tooDear(cost *Step) error {
	c, cell := cost.Counter, m.Cell(cost.Counter, m.owners(cost))
	if cell < 0 || c.Hidden || cost.Args[0].Secret {
		return errors.New("that costs more " + Noun(c.ID) + " than you can pay" + orElse)
	}
	left := "none"
	if spare := Value(m.Store[cell]) - c.Min; spare > 0 {
		left = fmt.Sprint(spare)
	}
	return fmt.Errorf("that costs %s, and you have %s to spend%s", c.Amount(m.eval(cost.Args[0])), left, orElse)
}

// Describe is the words of a legal move, and its price in each of its action's Costs.
func (m *Machine) Describe(move Move) (text string, prices []Value) {
	a := m.ponder(move)
	for _, cost := range a.Costs {
		prices = append(prices, m.eval(cost.Args[0]))
	}
	return m.words(&a.Text), prices
}

// Hint is what the pack says that a move will do, or "".
func (m *Machine) Hint(move Move) string { return m.words(&m.ponder(move).Hint) }

// Play pays for a move and carries it out. It must be legal.
func (m *Machine) Play(move Move) Status {
	if m.Listen != nil {
		text, prices := m.Describe(move)
		m.tell(Happening{Kind: Acted, Action: m.Actions[move.Action], Text: text, Prices: prices})
	}
	a := m.ponder(move)
	m.args = m.args[:0]
	for _, cost := range a.Costs { // all prices are fixed before any is paid
		m.args = append(m.args, m.eval(cost.Args[0]))
	}
	for i, cost := range a.Costs {
		m.change(cost, -m.args[i], m.owners(cost))
	}
	return m.Run(a.Rule, move.Choices[:len(a.Choices)]...)
}

package lang

// Hindrance says why an action has no legal move. Of all its moves, it speaks of the one that comes nearest.
func (m *Machine) Hindrance(action int) error {
	nearest, farthest := Move{Action: action}, -1
	a := m.ponder(nearest)
	var try func(move Move, made int)
	try = func(move Move, made int) {
		reached := made
		if made == len(a.Choices) && (a.If == nil || m.holds(a.If)) {
			reached++
		}
		if reached > farthest {
			nearest, farthest = move, reached
		}
		if made == len(a.Choices) {
			return
		}
		for rest := m.set(a.Choices[made], 0); rest != 0 && m.spend(stepWork); rest &= rest - 1 {
			move.Choices[made] = Value(rest.First())
			m.slots[made] = move.Choices[made]
			try(move, made+1)
		}
	}
	try(nearest, 0)
	return m.Refusal(nearest)
}

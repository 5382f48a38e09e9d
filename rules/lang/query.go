package lang

import "invader/internal/board"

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

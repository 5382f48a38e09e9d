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
	standing, _ := m.WorkOut(m.Standing)
	return standing
}

// bookmark is where a run stands, while the machine works out something else.
type bookmark struct {
	slots      []Value
	used, work int
	status     Status
	step       *Step
	origin     *Origin
}

// digress readies the machine to work out values in the middle of a run.
func (m *Machine) digress(at *Origin, slots int) bookmark {
	mark := bookmark{m.slots, m.used, m.work, m.status, m.step, m.origin}
	m.work, m.status, m.step, m.origin = 0, Done, nil, at
	m.open(slots)
	return mark
}

// goBack returns to the run, and gives the value that was worked out, or 0 if that failed.
func (m *Machine) goBack(mark *bookmark, v Value) (_ Value, err error) {
	if m.status == Failed {
		v, err = 0, m.Err
	}
	m.slots, m.used, m.work = mark.slots, mark.used, mark.work
	m.status, m.step, m.origin = mark.status, mark.step, mark.origin
	return v, err
}

// WorkOut gives a formula's value. It may be called in the middle of a run.
func (m *Machine) WorkOut(f *Formula) (Value, error) {
	mark := m.digress(&f.Origin, f.Slots)
	return m.goBack(&mark, m.eval(f.Value))
}

// Aside runs a rule that cannot stop. It may be called in the middle of a run, and leaves the run as it was.
func (m *Machine) Aside(r *Rule) (err error) {
	outer := *m
	m.work, m.kept, m.status = 0, 0, Done
	m.fireIfBlank(r)
	m.open(r.Slots)
	if !r.do(m) {
		err = m.Err
	}
	outer.stack = m.stack
	*m = outer
	return err
}

// Modifier is what one modifier adds to a side's stat now. It may be called in the middle of a run.
func (m *Machine) Modifier(mod *Modifier, side board.Side, stat Stat) (int, error) {
	if mod.Adds[stat] == nil {
		return 0, nil
	}
	mark := m.digress(&mod.Origin, mod.Slots)
	m.slots[0] = Value(side)
	var adds Value
	if m.set(mod.Sides, 0).Has(uint8(side)) && (mod.If == nil || m.eval(mod.If) != 0) {
		adds = m.eval(mod.Adds[stat])
	}
	adds, err := m.goBack(&mark, adds)
	if adds != 0 && m.Fired != nil {
		m.Fired[mod.Tally]++
	}
	return int(adds), err
}

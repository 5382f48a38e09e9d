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

// Bonuses is what modifiers add to each side's stats.
type Bonuses [board.MaxSides][NumStats]int

// Modify adds what one modifier now gives some sides. It may be called in the middle of a run.
func (m *Machine) Modify(mod *Modifier, sides board.Set[board.Side], bonuses *Bonuses) error {
	mark := m.digress(&mod.Origin, mod.Slots)
	for side := range sides.All() {
		m.slots[0], m.work = Value(side), 0
		if m.set(mod.Sides, 0).Has(uint8(side)) && (mod.If == nil || m.eval(mod.If) != 0) {
			m.addBonuses(mod, &bonuses[side])
		}
	}
	_, err := m.goBack(&mark, 0)
	return err
}

func (m *Machine) addBonuses(mod *Modifier, stats *[NumStats]int) {
	for stat, adds := range &mod.Adds {
		if adds == nil {
			continue
		}
		if n := m.eval(adds); n != 0 && m.status == Done {
			stats[stat] += int(n)
			if m.Fired != nil {
				m.Fired[mod.Tally]++
			}
		}
	}
}

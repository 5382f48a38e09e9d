package lang

import "slices"

// offer starts a Choice.
func (m *Machine) offer(s *Step, t Type) *Choice {
	c := &m.choice
	c.Step, c.Type, c.Self, c.Set = s, t, m.self(s), 0
	c.Among = c.Among[:0]
	c.Weights = c.Weights[:0]
	return c
}

func (c *Choice) add(members Set, page int) {
	for ; members != 0; members &= members - 1 {
		c.Among = append(c.Among, Value(page*64)+Value(members.First()))
	}
}

func (m *Machine) choose(c *Choice) Value {
	for _, v := range c.Among {
		c.Set |= only(v)
	}
	return m.Host.Pick(c)
}

// pickInStages lists the candidates, to narrow them and to tell how.
func (m *Machine) pickInStages(s *Step, t Type) bool {
	m.step = s
	c := m.offer(s, t)
	for page := range t.Pages() {
		c.add(m.set(s.Args[0], page), page)
	}
	if !m.spend(len(c.Among)) {
		return m.stop(s)
	}
	m.weigh(s, c)
	var stages []Stage
	if m.Listen != nil {
		stages = append(stages, Stage{s.Args[0].Text, slices.Clone(c.Among)})
	}
	for i := 0; i < len(s.Prefer) && len(c.Among) > 1; i++ {
		m.narrow(s, c, &s.Prefer[i])
		if m.Listen != nil {
			stages = append(stages, Stage{s.Prefer[i].Text, slices.Clone(c.Among)})
		}
	}
	m.weigh(s, c)
	if m.status != Done {
		return false
	}
	chosen, next := None, s.otherwise
	if len(c.Among) > 0 {
		chosen, next = m.choose(c), s.inner
		if chosen == None {
			return true
		}
	}
	m.slots[s.Slot] = chosen
	if t == Figure && chosen != None {
		m.slots[s.Slot] = m.withKind(chosen)
	}
	if m.Listen != nil {
		m.tellPick(s, stages, chosen)
	}
	return next.do(m)
}

// weigh gives the candidates their weights, and drops those that have none.
func (m *Machine) weigh(s *Step, c *Choice) {
	if s.Weight == nil || !m.spend(s.Weight.Size*len(c.Among)) {
		return
	}
	kept := c.Among[:0]
	c.Weights = c.Weights[:0]
	for _, v := range c.Among {
		m.slots[s.Slot] = v
		if w := m.eval(s.Weight); w > 0 {
			kept, c.Weights = append(kept, v), append(c.Weights, int(min(w, MaxCount)))
		}
	}
	c.Among = kept
}

// narrow keeps the best candidates. A condition that none meets ties them all, and so is passed over.
func (m *Machine) narrow(s *Step, c *Choice, p *Preference) {
	if !m.spend(p.Value.Size * len(c.Among)) {
		return
	}
	kept, best := c.Among[:0], Value(0)
	for _, v := range c.Among {
		m.slots[s.Slot] = v
		score := p.Sign * m.eval(p.Value)
		if len(kept) == 0 || score > best {
			kept, best = kept[:0], score
		}
		if score == best {
			kept = append(kept, v)
		}
	}
	c.Among = kept
}

package rules

import (
	"cmp"

	"invader/internal/board"
	"invader/rules/event"
)

// Recruit buys a unit (P6), or makes it of others (P7).
type Recruit struct {
	Unit board.Unit
	To   board.Area
}

// Step implements Part.
func (*Recruit) Step() Step { return FirstStep }

// Price implements Purchase. The banked economy sells a unit that is made of others whole.
func (m *Recruit) Price(t Table) *board.Cost {
	unit := &t.Units[m.Unit]
	if t.Worked() {
		return &unit.Cost
	}
	return &t.Faction(board.Player).Wares[unit.Slot].Cost
}

// Subject implements Purchase.
func (m *Recruit) Subject(t Table) string { return t.Units[m.Unit].ID + " for " + t.AreaID(m.To) }

// recipe is how the order under way would make a unit of others, or nil if it would build it.
func (t Table) recipe(u board.Unit) (*Recipe, TechnologyID) {
	if !t.Worked() || t.Order.Unlocked.Has(t.Units[u].Slot) {
		return nil, 0
	}
	return t.Kit().Recipe(u)
}

// Bar implements Part.
func (m *Recruit) Bar(t Table) Reason {
	o, room := &t.Order, t.Room(m.To)
	if reason := o.barStep(BuildOrder, FirstStep); reason != "" {
		return reason
	}
	if recipe, technology := t.recipe(m.Unit); recipe != nil {
		from, found := t.findParts(recipe, m.To)
		switch {
		case !t.Own.Technologies.Has(technology):
			return NoTechnology
		case !found:
			return NoParts
		}
		for _, a := range from[:recipe.Parts.Len()] {
			if a == m.To {
				room++
			}
		}
	} else if reason := t.barBuilding(m.Unit); reason != "" {
		return reason
	}
	switch {
	case t.Listed(m.Unit) >= t.Units[m.Unit].Figures: // the player has one colour
		return NoneInBox
	case o.Recruited >= o.Limit:
		return OverBuildLimit
	case !o.Friendly.Has(m.To):
		return NotFriendly
	case !t.Admits(m.To, m.Unit):
		return MayNotEnter
	case room <= 0:
		return AreaIsFull
	}
	return t.barPrice(m.Price(t), true)
}

// barBuilding is why the order under way cannot build a kind of unit at a base, or "".
func (t Table) barBuilding(u board.Unit) Reason {
	o, slot := &t.Order, t.Units[u].Slot
	needs := board.Only(slot)
	if !t.Worked() {
		needs = t.Faction(board.Player).Wares[slot].Needs
	}
	switch {
	case needs == 0 || needs&^o.Unlocked != 0:
		return Locked
	case o.Yards != 0:
		return ""
	case t.Worked() && t.Bases(board.Player)&t.Worlds[o.Planet].Areas != 0:
		return NotFriendly
	}
	return NoBaseToBuildAt
}

// findParts is where each part of a recipe stands on the order's planet: in one area if it can, and then in area order.
func (t Table) findParts(recipe *Recipe, first board.Area) (from [MaxParts]board.Area, found bool) {
	mine := t.Order.Friendly & t.Garrisons(board.Player)
	parts := recipe.Parts.Units()
	var placed board.Set[uint8]
	for _, areas := range [...]board.Areas{mine & board.Only(first), mine &^ board.Only(first)} {
		for a := range areas.All() {
			there := *t.Garrison(a)
			for i, u := range parts {
				if !placed.Has(uint8(i)) && there.Remove(u) {
					from[i] = a
					placed.Add(uint8(i))
				}
			}
		}
	}
	return from, placed.Len() == len(parts)
}

// Apply implements Move.
func (m *Recruit) Apply(e *Engine) error {
	if err := e.buy(m); err != nil {
		return err
	}
	rule := event.P6
	if recipe, _ := e.recipe(m.Unit); recipe != nil {
		rule = event.P7
		from, _ := e.findParts(recipe, m.To)
		for i, part := range recipe.Parts.Units() {
			e.Leave(from[i], part)
			e.tellOwn(rule, event.Event{Kind: event.UsedUp, Unit: part, Into: m.Unit, To: from[i].Place()})
		}
	}
	e.Order.Recruited++
	e.Enter(m.To, board.Player, m.Unit)
	e.Army.Fielded.Add(e.Units[m.Unit].Slot)
	e.tellRecruit(rule, m.Unit, m.To)
	return nil
}

func (e *Engine) tellRecruit(rule event.Rule, u board.Unit, to board.Area) {
	ev := e.draft(e.ownRule(rule), board.Player)
	ev.Unit, ev.Into, ev.Extra, ev.To = u, u, true, to.Place()
	e.tell(event.Built)
}

// Enlist is a Recruit whose area is left to the program.
type Enlist struct{ Unit board.Unit }

// Placed puts the unit where its first part stands, or else in the base's area, or else in area order.
func (m Enlist) Placed(t Table) *Recruit {
	areas := t.Worlds[t.Order.Planet].Areas
	usual := areas & t.Bases(board.Player)
	if recipe, _ := t.recipe(m.Unit); recipe != nil {
		if from, found := t.findParts(recipe, areas.First()); found {
			usual = board.Only(from[0])
		}
	}
	for _, among := range [...]board.Areas{usual, areas} {
		for a := range among.All() {
			recruit := &Recruit{m.Unit, a}
			if reason := recruit.Bar(t); reason != NotFriendly && reason != MayNotEnter && reason != AreaIsFull {
				return recruit
			}
		}
	}
	return &Recruit{m.Unit, cmp.Or(usual, areas).First()}
}

// Step implements Part.
func (Enlist) Step() Step { return FirstStep }

// Bar implements Part.
func (m Enlist) Bar(t Table) Reason { return m.Placed(t).Bar(t) }

// Apply implements Move.
func (m Enlist) Apply(e *Engine) error { return m.Placed(e.Table).Apply(e) }

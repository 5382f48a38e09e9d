package rules

import (
	"fmt"

	"invader/factions"
	"invader/internal/board"
)

// Audit checks the invariants that play keeps: all that Check does, and that
// allies never meet.
func (t Table) Audit() error {
	for side := range t.Sides.All() {
		if t.Garrisons(side)&t.Allied(side) != 0 {
			return fmt.Errorf("%s stands on an ally's base", t.SideID(side))
		}
	}
	for _, u := range t.Faction(board.Player).Units {
		if t.Supply(board.Player, u) < 0 {
			return fmt.Errorf("the player lists more of %s than the box has", t.Units[u].ID)
		}
	}
	return t.Check()
}

// Check checks what even a corrected position keeps: figures are conserved, no
// limit is passed, and a battle is between the player and an invader.
func (t Table) Check() error {
	for side := range t.Sides.All() {
		if err := t.auditSide(side); err != nil {
			return err
		}
	}
	for a := range t.AllGarrisons().All() {
		if err := t.checkFit(a, t.Garrison(a), t.Limit(a)); err != nil {
			return err
		}
	}
	for side := range (t.Sides | board.Only(board.Player)).All() {
		if bases := t.Bases(side); t.PlanetsOf(bases).Len() != bases.Len() || bases&^t.BaseSites() != 0 {
			return fmt.Errorf("%s has a base where none may stand", t.SideID(side))
		}
	}
	if b := &t.Battle; b.Open && b.Op != NoMission {
		for _, u := range b.Invaders().Units() {
			if b.Invaders().Count(u) > t.Corps[b.Side].Ops[b.Op].Units.Count(u) {
				return fmt.Errorf("the battle has units that its %s lacks", b.Op)
			}
		}
	} else if b.Open {
		if t.Holder(b.Area) != b.SideOf(b.Attacker.Enemy()) {
			return fmt.Errorf("the battle in %s is not against the area's holder", t.AreaID(b.Area))
		}
		return t.checkFit(b.Area, b.Invaders(), t.Limit(b.Area)+t.Overrun)
	}
	return nil
}

func (t Table) auditSide(side board.Side) error {
	f, stock := t.Faction(side), t.Seats[side].Stock
	switch {
	case t.Occupied(side)&t.AlliedPaths(side) != 0:
		return fmt.Errorf("%s shares a path with an ally", f.ID)
	case t.HQ != nil && t.Away(side) > t.HQ.Pool:
		return fmt.Errorf("%s has more on operations than the pool allows", f.ID)
	case !t.Paths.Has(t.Seats[side].Active):
		return fmt.Errorf("%s has no active path", f.ID)
	}
	for p := range t.Lined(side).All() {
		if t.LineRoom(side, p) < 0 {
			return fmt.Errorf("%s is over its limit", PathID(p))
		}
	}
	for b := range f.Buildings {
		if int(stock.Levels[b]) > len(f.Buildings[b].Levels) {
			return fmt.Errorf("%s is above its top level", f.Buildings[b].ID)
		}
	}
	if want, ok := t.Unplaced(side); !ok || want != stock.Supply {
		return fmt.Errorf("%s's figures do not add up", f.ID)
	}
	return nil
}

// Unplaced is what the box must hold of an invader's figures, given those in
// play, and whether it ever had that many.
func (t Table) Unplaced(side board.Side) (factions.Supply, bool) {
	box, ok := t.OpeningStock(t.Faction(side), t.InvaderColours), true
	t.InPlay(side, func(units *board.Force) {
		for _, u := range units.Units() {
			ok = ok && t.Units[u].Faction == t.Seats[side].Faction && t.Left(&box, u) > 0
			t.Take(&box, u)
		}
	})
	for slot, gone := range t.Corps[side].Gone {
		ok = ok && gone <= box.Supply[slot]
		box.Supply[slot] -= gone
	}
	return box.Supply, ok
}

// InPlay visits every force that a side has on the table.
func (p *Position) InPlay(side board.Side, visit func(*board.Force)) {
	for a := range p.Garrisons(side).All() {
		visit(p.Garrison(a))
	}
	for path := range p.Lined(side).All() {
		visit(p.Line(path))
	}
	for slot := Scout; slot < slots; slot++ {
		visit(&p.Corps[side].Ops[slot].Units)
	}
	if b := &p.Battle; b.Open && b.Op == NoMission && b.SideOf(b.Attacker) == side {
		visit(&b.Fight.Teams[b.Attacker].Units)
	}
}

package rules

import (
	"fmt"

	"invader/factions"
	"invader/internal/board"
	"invader/rules/event"
)

// Audit checks the invariants that play keeps: all that Check does, and that
// allies never meet.
func (e *Engine) Audit() error {
	if !e.HasBoard() {
		return nil
	}
	for side := range e.Sides.All() {
		if e.Garrisons(side)&e.Allied(side) != 0 {
			return fmt.Errorf("%s stands on an ally's base", e.SideID(side))
		}
	}
	for _, u := range e.Faction(board.Player).Units {
		if e.Supply(board.Player, u) < 0 {
			return fmt.Errorf("the player lists more of %s than the box has", e.Units[u].ID)
		}
	}
	return e.Check()
}

// Check checks what even a corrected position keeps: figures are conserved, no
// limit is passed, and a battle is between the player and an invader.
func (e *Engine) Check() error {
	for side := range e.Sides.All() {
		if err := e.auditSide(side); err != nil {
			return err
		}
	}
	for a := range e.AllGarrisons().All() {
		if err := e.checkFit(a, e.Garrison(a), e.Limit(a)); err != nil {
			return err
		}
	}
	for side := range (e.Sides | board.Only(board.Player)).All() {
		if bases := e.Bases(side); e.PlanetsOf(bases).Len() != bases.Len() || bases&^e.BaseSites() != 0 {
			return fmt.Errorf("%s has a base where none may stand", e.SideID(side))
		}
	}
	if err := e.checkOwn(); err != nil {
		return err
	}
	if e.Referee != nil {
		if err := e.Referee.Check(); err != nil {
			return err
		}
	}
	if b := &e.Battle; b.Open && b.Op == event.NoMission {
		if e.Holder(b.Area) != b.SideOf(b.Attacker.Enemy()) {
			return fmt.Errorf("the battle in %s is not against the area's holder", e.AreaID(b.Area))
		}
		return e.checkFit(b.Area, b.Invaders(), e.Limit(b.Area)+e.Overrun)
	}
	return nil
}

func (e *Engine) auditSide(side board.Side) error {
	f, stock := e.Faction(side), e.Seats[side].Stock
	switch {
	case e.Occupied(side)&e.AlliedPaths(side) != 0:
		return fmt.Errorf("%s shares a path with an ally", f.ID)
	case !e.Paths.Has(e.Seats[side].Active):
		return fmt.Errorf("%s has no active path", f.ID)
	}
	for p := range e.Lined(side).All() {
		if e.LineRoom(side, p) < 0 && e.Program.Modifiers == nil { // a bonus may have lapsed
			return fmt.Errorf("%s is over its limit", PathID(p))
		}
	}
	for b := range f.Buildings {
		if int(stock.Levels[b]) > len(f.Buildings[b].Levels) {
			return fmt.Errorf("%s is above its top level", f.Buildings[b].ID)
		}
	}
	if want, ok := e.Unplaced(side); !ok || want != stock.Supply {
		return fmt.Errorf("%s's figures do not add up", f.ID)
	}
	return nil
}

// Unplaced is what the box must hold of an invader's figures, given those in
// play, and whether it ever had that many.
func (e *Engine) Unplaced(side board.Side) (factions.Supply, bool) {
	box, own, ok := e.Faction(side).OpeningStock(e.InvaderColours), e.Seats[side].Faction, true
	e.InPlay(side, func(units *board.Force) {
		for _, u := range units.Units() {
			unit := &e.Units[u]
			if unit.Faction != own || box.Supply[unit.Slot] == 0 {
				ok = false
			}
			box.Supply[unit.Slot]--
		}
	})
	if e.Referee == nil {
		return box.Supply, ok
	}
	for slot, gone := range e.Detached(side) {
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
	if b := &p.Battle; b.Open && b.Op == event.NoMission && b.SideOf(b.Attacker) == side {
		visit(&b.Fight.Teams[b.Attacker].Units)
	}
}

// Detached counts a side's figures that a hook keeps out of the box.
func (e *Engine) Detached(side board.Side) factions.Supply {
	if e.Referee == nil {
		return factions.Supply{}
	}
	return e.Referee.Detached(side)
}

package rules

import (
	"invader/internal/board"
	"invader/paths"
)

// SetArea replaces an area's units. The player's may be left unlisted; Nobody empties it.
func (t Table) SetArea(a board.Area, side board.Side, units *board.Force) error {
	if err := t.untouched(a); err != nil {
		return err
	}
	if t.Tracked() && side == board.Player && units.Len() == 0 {
		return t.Refuse(MustList, a, t.Faction(side).Basic)
	}
	if err := t.checkFit(a, units, t.Limit(a)); err != nil {
		return err
	}
	if err := t.Restock(t.Occupant(a), t.Garrison(a), side, units); err != nil {
		return err
	}
	if side == board.Player {
		t.relist(a, units)
	} else {
		t.relist(a, &board.Force{})
	}
	t.Occupy(a, side, units)
	return nil
}

// untouched refuses to change the area that is fought over.
func (t Table) untouched(a board.Area) error {
	if t.Battle.Open && t.Battle.Area == a {
		return t.Refuse(FoughtOver, a)
	}
	return nil
}

func (t Table) checkFit(a board.Area, units *board.Force, limit int) error {
	if units.Len() > limit {
		return t.Refuse(OverLimit, a, t.Words.Count(limit, "unit"), units.Len())
	}
	if !t.Restricted().Has(a) {
		return nil
	}
	for _, u := range units.Units() {
		if !t.Admits(a, u) {
			return t.Refuse(NotAdmitted, u, a, t.Site(a).Admits)
		}
	}
	return nil
}

// checkArmy checks the player's units for a battle. Where they came from is
// not known, so only the list itself is held to the box.
func (t Table) checkArmy(a board.Area, units *board.Force, limit int) error {
	for _, u := range units.Units() {
		if box := t.Units[u].Figures * t.Colours; units.Len() > box && units.Count(u) > box {
			return t.tooMany(u, box)
		}
	}
	return t.checkFit(a, units, limit)
}

func (t Table) tooMany(u board.Unit, free int) error {
	return t.Refuse(OverBox, u, max(0, free))
}

// Restock returns one side's units to the box and takes another's out, if the box has them.
func (t Table) Restock(oldSide board.Side, old *board.Force, side board.Side, units *board.Force) error {
	for i, u := range units.Units() {
		if i > 0 && u == units.At(i-1) {
			continue
		}
		wanted, kept := units.Count(u), 0
		if oldSide == side {
			kept = old.Count(u)
		}
		if wanted > kept && wanted > kept+t.Supply(side, u) {
			return t.tooMany(u, kept+t.Supply(side, u))
		}
	}
	if oldSide.Invades() {
		t.Return(&t.Seats[oldSide].Stock, old.Units()...)
	}
	if side.Invades() {
		for _, u := range units.Units() {
			t.Take(&t.Seats[side].Stock, u)
		}
	}
	return nil
}

// Supply counts a side's figures of a unit that are in the box. For the player
// it is the box less what is listed on the board, and in the tracked seat the box has one colour.
func (t Table) Supply(side board.Side, u board.Unit) int {
	left := t.Left(&t.Seats[side].Stock, u)
	if side != board.Player {
		return left
	}
	if t.Tracked() {
		left = t.Units[u].Figures - t.Order.Attackers.Count(u)
		if b := &t.Battle; b.Open && !b.AtHome() {
			left -= b.Players().Count(u)
		}
	}
	return left - t.Listed(u)
}

// SetQueue replaces the line on a path; Nobody empties it.
func (t Table) SetQueue(p board.Path, side board.Side, units *board.Force) error {
	if side != board.Nobody {
		if owner := t.Owner(p); owner != side && owner != board.Nobody && t.Seats[owner].Active == p {
			return t.shared(p, owner)
		}
		limit := t.LineLimit(side)
		if t.Liner(p) == side {
			limit = max(limit, t.Line(p).Len()) // a line that a lapsed bonus left too long may still be reordered
		}
		if units.Len() > limit {
			return t.Refuse(OverLine, side, t.Words.Count(limit, "unit"), units.Len())
		}
	}
	if err := t.Restock(t.Liner(p), t.Line(p), side, units); err != nil {
		return err
	}
	t.SetLine(p, side, units)
	return nil
}

// SetActive moves an invader's active marker.
func (t Table) SetActive(side board.Side, p board.Path) error {
	if t.AlliedPaths(side).Has(p) {
		return t.shared(p, t.Owner(p))
	}
	t.Seats[side].Active = p
	return nil
}

func (t Table) shared(p board.Path, owner board.Side) error {
	return t.Refuse(SharedPath, p, owner)
}

// PlaceBase puts a side's base in an area; Nobody removes it.
func (t Table) PlaceBase(a board.Area, side board.Side) error {
	if err := t.untouched(a); err != nil {
		return err
	}
	if side != board.Nobody {
		if other, ok := t.BaseOn(t.PlanetOf(a), side); ok && other != a {
			return t.Refuse(SecondBase, side, other)
		}
		if !t.BaseSites().Has(a) {
			return t.Refuse(NoGroundForBase, a)
		}
	}
	t.SetBase(a, side)
	return nil
}

// SetLevel sets a building's level.
func (t Table) SetLevel(side board.Side, b board.Building, level int) error {
	building := &t.Faction(side).Buildings[b]
	if level > len(building.Levels) {
		return t.Refuse(NoSuchLevel, building.ID, level, len(building.Levels))
	}
	t.Seats[side].Levels[b] = uint8(level)
	return nil
}

// Depletion is how far an area is used up.
type Depletion uint8

// The stages of depletion.
const (
	Fresh Depletion = iota
	PartlyDepleted
	FullyDepleted
)

// Depletion is how far an area is used up.
func (p *Position) Depletion(a board.Area) Depletion {
	switch {
	case p.Depleted.Has(a):
		return FullyDepleted
	case p.Partly.Has(a):
		return PartlyDepleted
	}
	return Fresh
}

// SetDepletion marks an area.
func (t Table) SetDepletion(a board.Area, d Depletion) error {
	if err := t.untouched(a); err != nil {
		return err
	}
	t.Depleted.Put(a, d == FullyDepleted)
	t.Partly.Put(a, d == PartlyDepleted)
	t.Cards &= t.Carded()
	return nil
}

// Reprint corrects what an area is taken to be.
func (t Table) Reprint(a board.Area, site paths.Site) error {
	if err := t.untouched(a); err != nil {
		return err
	}
	old := t.Site(a)
	t.SetSite(a, site)
	err := t.checkFit(a, t.Garrison(a), t.Limit(a))
	if err != nil || t.Base(a) != board.Nobody && !t.BaseSites().Has(a) {
		t.SetSite(a, old)
		return t.Refuse(WouldNotFit, a)
	}
	t.Cards &= t.Carded()
	return nil
}

// SetShield gives the player the shield, or takes it away.
func (t Table) SetShield(on bool) error {
	if on && !t.Shields {
		return t.Refuse(NoShield, t.Name)
	}
	t.Shield = on
	if t.Battle.Open {
		t.Battle.Fight.Aid = t.Aid(t.Battle.Area)
	}
	return nil
}

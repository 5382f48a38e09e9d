package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
)

// Retreat is where the player says that their units go from a battle (P12).
type Retreat struct {
	To      board.Place  // Nowhere leaves it to the program
	Cloaked []board.Area // for the cloaked units, dearest first
}

// Refuges is where the player's units may go from the open battle. A report
// about unlisted units is taken on trust, however far they go.
func (t Table) Refuges() board.Areas {
	if t.Battle.Players().Len() > 0 || t.Tracked() {
		return t.RetreatGround(t.Battle.Area)
	}
	return t.Friendly() &^ board.Only(t.Battle.Area)
}

// RetreatGround is the areas that are empty or the player's, on a planet and those next to it.
func (t Table) RetreatGround(from board.Area) board.Areas {
	near := t.Around(from) | t.AreasOf(t.Crossable(t.PlanetOf(from)))
	return near & t.Friendly() &^ board.Only(from)
}

// Hideouts is where the player's cloaked units may withdraw to from the open battle (C5).
func (t Table) Hideouts() board.Areas { return t.Refuges() & t.Around(t.Battle.Area) }

// HideoutsFor is those of them that admit a unit and have room.
func (t Table) HideoutsFor(u board.Unit) board.Areas {
	return t.Roomy(t.Hideouts() & t.Admitting(t.Units[u].Moves))
}

// NextHideouts is the next of the player's cloaked units to withdraw, the dearest first,
// and the hideouts that have room for it once those before it have taken some.
func (t Table) NextHideouts(taken []board.Area) (board.Unit, board.Areas) {
	mine := &t.Battle.Fight.Teams[combat.Player]
	fled := mine.Force(mine.Fled)
	fled = fled.DearestFirst()
	next := fled.At(len(taken))
	areas := t.HideoutsFor(next)
	var arrivals [board.MaxAreas]int
	for _, a := range taken {
		arrivals[a]++
		if arrivals[a] >= t.Room(a) {
			areas.Remove(a)
		}
	}
	return next, areas
}

func (t Table) checkRetreat(r Retreat) error {
	if err := t.InBattle(); err != nil {
		return err
	}
	b := &t.Battle
	if r.To != board.Nowhere && b.HoldsGround() {
		return t.Refuse(InterceptorsStay)
	}
	if a, ok := r.To.Area(); ok && !t.Refuges().Has(a) {
		return t.Refuse(OutOfRetreat,
			a, t.areaList(t.Refuges()))
	}
	if fled := b.Fight.Teams[combat.Player].Fled.Len(); len(r.Cloaked) > fled {
		return t.Refuse(TooManyHideouts,
			t.Words.Count(len(r.Cloaked), "area"), fled)
	}
	for i, a := range r.Cloaked {
		if _, open := t.NextHideouts(r.Cloaked[:i]); !open.Has(a) {
			return t.Refuse(NoHideout, a, t.areaList(open))
		}
	}
	return nil
}

func (t Table) areaList(areas board.Areas) string {
	return t.Candidates(event.Question{Topic: event.WhichTarget, Options: event.Options(areas)})
}

// SettlePlayer clears the battle's area and moves the player's survivors, before any
// invader's. In the reported seat, those of a battle lost on the table go only where the player says.
func (e *Engine) SettlePlayer(won bool, retreat Retreat, reported bool) {
	b := &e.Battle
	team := &b.Fight.Teams[combat.Player]
	var survivors board.Force
	team.List(team.Standing(), &survivors)
	present := b.Attacker == combat.Player || e.Occupant(b.Area) == board.Player
	e.Vacate(b.Area)
	if team.Units.Len() == 0 {
		if !e.Tracked() {
			e.settleUnlisted(won && present, retreat.To)
		}
		return
	}
	if !b.AtHome() {
		e.march(b.Area, &team.Units)
		e.Army.Sure.Add(b.Area)
	}
	e.Army.Survivors = survivors
	if won {
		e.Fill(board.Player, b.Area, &survivors)
	}
	if team.Fled != 0 {
		e.Army.Survivors = team.Force(team.All() &^ team.Dead)
		e.hide(team.Force(team.Fled), retreat, survivors.Len())
	}
	if won || !reported || e.Tracked() || retreat.To != board.Nowhere {
		e.fleeFrom(b.Area, &survivors, retreat.To)
	} else {
		e.Army.Survivors = board.Force{}
	}
	e.forget(b.Area, &team.Units)
}

// settleUnlisted takes the player's word for where their units are.
func (e *Engine) settleUnlisted(stay bool, retreat board.Place) {
	from := e.Battle.Area
	if stay {
		e.Occupy(from, board.Player, &board.Force{})
	}
	if to, ok := retreat.Area(); ok {
		e.Occupy(to, board.Player, &board.Force{})
		e.Emit(event.Event{Kind: event.Retreated, Rule: event.P12, Side: board.Player, From: from.Place(), To: retreat})
	}
}

// hold puts the player's units into an area that they take without a battle.
func (e *Engine) hold(a board.Area, units *board.Force) {
	if units.Len() == 0 {
		e.Occupy(a, board.Player, units)
		return
	}
	e.march(a, units)
	e.Army.Sure.Add(a)
	e.Army.Survivors = *units
	rest := *units
	e.Fill(board.Player, a, &rest)
	e.fleeFrom(a, &rest, board.Nowhere)
	e.forget(a, units)
}

// hide withdraws the player's cloaked units one by one (C5). Unless told otherwise, they
// follow a stated retreat as long as they leave room for those who are retreating.
func (e *Engine) hide(fled board.Force, retreat Retreat, retreating int) {
	from, dearest := e.Battle.Area, fled.DearestFirst()
	for i, u := range dearest.Units() {
		areas := e.HideoutsFor(u)
		refuge, stated := retreat.To.Area()
		switch {
		case i < len(retreat.Cloaked) && areas.Has(retreat.Cloaked[i]):
			areas = board.Only(retreat.Cloaked[i])
		case stated && areas.Has(refuge) && e.Room(refuge) > retreating:
			areas = board.Only(refuge)
		case areas&^e.BaseSites() != 0:
			areas &^= e.BaseSites() // a flier leaves the ground to those who need it
		case stated && areas.Len() > 1:
			areas.Remove(refuge)
		}
		unit := board.ForceOf(u)
		e.shelter(event.C5, from, &unit, areas)
	}
}

// fleeFrom has the player's units retreat where they say, or else to the best area in reach (P12).
func (e *Engine) fleeFrom(from board.Area, units *board.Force, to board.Place) {
	if units.Len() == 0 {
		return
	}
	areas := e.RetreatGround(from)
	if a, stated := to.Area(); stated {
		areas = board.Only(a)
	}
	e.shelter(event.P12, from, units, areas)
}

// shelter moves the player's units to the one area that takes most of them,
// their own and the same planet first. The rest are destroyed.
func (e *Engine) shelter(rule event.Rule, from board.Area, units *board.Force, areas board.Areas) {
	to, best := board.Area(0), 0
	for a := range areas.All() {
		if rank := e.shelterRank(from, a, units); rank > best {
			to, best = a, rank
		}
	}
	if best > 0 {
		unlisted := e.Unlisted(to)
		e.Army.Sure.Put(to, e.Army.Sure.Has(from) && !unlisted && !e.Stale(to))
		taken := e.Fill(board.Player, to, units)
		if unlisted {
			e.Occupy(to, board.Player, &board.Force{})
		}
		e.tellUnits(event.Retreated, rule, board.Player, &taken, from.Place(), to.Place())
	}
	if units.Len() == 0 {
		return
	}
	for _, u := range units.Units() {
		e.Army.Survivors.Remove(u)
	}
	destroyed := e.draftUnits(rule, board.Player, units, from.Place(), board.Nowhere)
	for a := range areas.All() {
		if e.Stale(a) && (best == 0 || a == to) {
			destroyed.To = a.Place() // they may fit after all
		}
	}
	e.tell(event.Destroyed)
}

// shelterRank is 0 for an area that takes none of the units.
func (t Table) shelterRank(from, a board.Area, units *board.Force) int {
	admitted, room := 0, t.Room(a)
	for _, u := range units.Units() {
		if t.Admits(a, u) {
			admitted++
		}
	}
	if t.Unlisted(a) {
		room-- // at least one stands there
	}
	rank := 4 * min(admitted, room)
	if rank > 0 && t.Holder(a) == board.Player {
		rank += 2
	}
	if rank > 0 && t.Around(from).Has(a) {
		rank++
	}
	return rank
}

// Aid is what the shield adds to the player's cards in an area (P13), with a gold order's bonus (P8).
func (t Table) Aid(a board.Area) (aid combat.Hand) {
	if t.Shielded().Has(a) {
		aid = t.ShieldAid
	}
	if t.Battle.Gold {
		aid.VsGround += int16(t.Economy.GoldAttack)
		aid.VsFlying += int16(t.Economy.GoldAttack)
	}
	return aid
}

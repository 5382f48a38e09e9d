package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/lang"
)

// Engage opens a battle.
func (e *Engine) Engage(side board.Side, a board.Area, attacker combat.Camp, line board.Place, invaders,
	players *board.Force) {
	b := &e.Battle
	b.Open, b.Area, b.Side, b.Attacker, b.Line = true, a, side, attacker, line
	e.Reckon()
	b.Fight.Begin(invaders, players)
	b.Fight.Aid = e.Aid(a)
	e.Combat.Pair(&b.Fight)
	ev := e.draftUnits(b.rule(event.A8), side, invaders, board.Nowhere, a.Place())
	ev.Also[0] = event.P13.If(e.Worked() && e.Shielded().Has(a))
	e.tell(event.Engaged)
	if e.Worked() && b.Players().Len() > 0 {
		e.cue(YourBattle)
	}
}

// Boosts is what the modifiers now add for each camp in a battle with an invader.
func (p *Position) Boosts(side board.Side) [2]combat.Boost {
	of := func(side board.Side) combat.Boost {
		bonus := &p.Seats[side].Bonus
		return combat.Boost{Attack: bonus[lang.Attack], Health: bonus[lang.Health]}
	}
	return [2]combat.Boost{combat.Invader: of(side), combat.Player: of(board.Player)}
}

// rule is the one that the battle is fought under, given the one for an invader's attack.
func (b *Battle) rule(invading event.Rule) event.Rule {
	switch {
	case b.Op != event.NoMission:
		return b.Op.Rule()
	case b.Attacker == combat.Player:
		return event.A11
	}
	return invading
}

// Attack is the player's attack on an invader's area, with their units listed or not.
type Attack struct {
	Area  board.Area
	Units board.Force
}

// Apply implements Move. It also ends a move order whose marchers these are.
func (m *Attack) Apply(e *Engine) error {
	a, units := m.Area, &m.Units
	gold := e.Order.Gold
	if e.Order.Assault == a.Place() && e.Order.Attackers == *units {
		e.closeOrder()
	} else if e.Tracked() {
		return e.Refuse(IsTracked)
	}
	if err := e.Ready(); err != nil {
		return err
	}
	if !e.Holder(a).Invades() {
		return e.Refuse(NotInvaded, a)
	}
	if err := e.checkArmy(a, units, e.Limit(a)+e.Overrun); err != nil {
		return err
	}
	e.Ordered = true
	e.field(units)
	if e.Occupant(a) == board.Nobody {
		e.Emit(event.Event{Kind: event.Taken, Rule: event.A11, Side: e.Base(a), To: a.Place()})
		e.hold(a, units)
		return nil
	}
	defenders := e.Garrison(a).DearestFirst()
	e.Battle.Gold = gold
	e.Engage(e.Occupant(a), a, combat.Player, board.Nowhere, &defenders, units)
	return nil
}

// Outcome is the player's word on a battle that they fought on the table. Any skirmish that was fought here stands.
type Outcome struct {
	Won     bool
	Dead    board.Force // the invader's losses
	Lost    board.Force // the player's, if their units are listed
	Retreat board.Place // where the player's units went, if they say
}

// Apply closes the open battle as the player says it went, and goes on with the card.
func (r *Outcome) Apply(e *Engine) error {
	retreat := Retreat{To: r.Retreat}
	if err := e.checkRetreat(retreat); err != nil {
		return err
	}
	b := &e.Battle
	teams, err := r.Teams(e.Table)
	if err != nil {
		return err
	}
	winner := combat.Invader
	if r.Won {
		winner = combat.Player
	}
	for skirmish := b.Fight.Fought; skirmish < b.Fight.Count && e.Worked(); skirmish++ {
		e.placeUnnamed(skirmish)
	}
	b.Fight.Teams = teams
	e.settle(winner, retreat, true)
	return nil
}

// Teams is the open battle's as the outcome leaves them, if it is a possible one.
func (r *Outcome) Teams(t Table) ([2]combat.Team, error) {
	teams := t.Battle.Fight.Teams
	if t.Forfeit() && (r.Won || r.Dead.Len() > 0) {
		return teams, t.Refuse(NoDefenders)
	}
	for c, losses := range [2]*board.Force{&r.Dead, &r.Lost} {
		if u := teams[c].Report(losses); u != board.NoUnit {
			return teams, t.notInBattle(combat.Camp(c), u)
		}
	}
	switch mine := &teams[combat.Player]; {
	case r.Won && mine.Units.Len() > 0 && mine.Standing() == 0:
		return teams, t.Refuse(WonWithNobody)
	case r.Won && r.Retreat != board.Nowhere && mine.Standing().Len() <= t.Limit(t.Battle.Area):
		return teams, t.Refuse(WinnersStay)
	}
	return teams, nil
}

func (t Table) notInBattle(c combat.Camp, u board.Unit) error {
	units := &t.Battle.Fight.Teams[c].Units
	if units.Len() == 0 {
		return t.unlisted()
	}
	return t.Refuse(NotInBattle,
		u, t.Battle.SideOf(c), units)
}

func (t Table) unlisted() error {
	return t.Refuse(Unlisted)
}

// InBattle refuses a battle's command when none is open.
func (t Table) InBattle() error {
	if !t.Battle.Open {
		return t.Refuse(NoBattle)
	}
	return nil
}

// settle carries out the open battle's outcome (A9 to A11), and goes on with the game.
func (e *Engine) settle(winner combat.Camp, retreat Retreat, reported bool) {
	b := &e.Battle
	if b.Op == event.NoMission {
		e.settleArea(winner, retreat, reported)
	} else {
		e.Referee.Settle(winner, retreat, reported)
	}
	*b = Battle{}
	piles := &e.Own.Piles
	piles.Discards, piles.InPlay = piles.Discards|piles.InPlay, 0
	if e.Turn.Open() {
		e.Resume()
	} else {
		e.CheckEnd()
	}
}

func (e *Engine) settleArea(winner combat.Camp, retreat Retreat, reported bool) {
	b := &e.Battle
	invaders := &b.Fight.Teams[combat.Invader]
	var survivors board.Force
	invaders.List(invaders.Standing(), &survivors)
	rule := b.rule(event.A9)
	holder := b.SideOf(winner)
	if winner == combat.Invader && survivors.Len() == 0 {
		holder = board.Nobody
	}
	ev := e.draft(rule, holder)
	ev.Also[0], ev.To = event.C6.If(!reported), b.Area.Place()
	e.tell(event.Decided)
	e.Bury(rule)
	e.SettlePlayer(winner == combat.Player, retreat, reported)
	if winner == combat.Invader {
		if stayed := e.Fill(b.Side, b.Area, &survivors); stayed.Len() > 0 {
			e.tellUnits(event.Stayed, rule, b.Side, &stayed, board.Nowhere, b.Area.Place())
		}
	}
	if invaders.Fled != 0 {
		e.withdraw(invaders.Force(invaders.Fled))
	}
	e.retreat(&survivors)
}

// Bury takes the dead off the table.
func (e *Engine) Bury(rule event.Rule) {
	b := &e.Battle
	for c := combat.Invader; c <= combat.Player; c++ {
		team := &b.Fight.Teams[c]
		if team.Dead == 0 {
			continue
		}
		killed := e.draft(rule, b.SideOf(c))
		killed.From = b.Area.Place()
		team.List(team.Dead, &killed.Units)
		if c == combat.Invader && b.Op == event.NoMission {
			e.Return(e.Stock(b.Side), killed.Units.Units()...)
		}
		e.tell(event.Killed)
	}
}

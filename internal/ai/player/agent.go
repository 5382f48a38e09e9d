package player

import (
	"cmp"

	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/headquarters"
	"invader/rules/lang"
)

// Defender is the agent that gives no order, and only fights back on its tables.
type Defender struct {
	draw  rules.Draw
	fight rules.Finish
}

// Choose implements rules.Agent.
func (d *Defender) Choose(open rules.Question) rules.Move {
	switch open {
	case rules.WhichOrder, rules.NextCard:
		return &d.draw
	case rules.NextRound:
		return rules.Regroup{}
	}
	d.fight.Auto = true
	return &d.fight
}

// Agent is the simulated player in a game's seat. It thinks of a whole order, and gives it move by move.
type Agent struct {
	Engine  *rules.Engine // with any headquarters among its hooks
	Luck    *dice.Stream
	Setup   *rules.Setup        // names the leader to deploy as a reported game opens; nil for any
	Weigher func() plan.Weights // a commander's, if it has one
	Tuning  *Tuning             // nil for the usual one
	// Worth is the price of the units that it takes to be wherever they are unlisted; 0 for a starting force's.
	Worth int
	// Orders counts those that it has carried out, and its actions.
	Orders int

	skill    game.Skill
	player   Player
	weights  plan.Weights
	defender Defender
	moves    []rules.Move   // the rest of the order
	legal    []lang.Move    // the pack's own actions
	acted    int            // how many of them it has taken before this card
	trial    estimate.Trial // on which it tries them

	// The moves that are not in the player's Order live here, so that none is allocated.
	begin   rules.Begin
	attack  rules.Attack
	deploys [board.MaxAreas]rules.Deploy
	next    int
}

// At is an agent for a game's seat.
func At(g *game.Game) *Agent { return &Agent{Engine: &g.Engine, Luck: &g.Luck.Player, Setup: &g.Setup} }

// Sit implements game.Player.
func (a *Agent) Sit(skill game.Skill) {
	a.skill, a.moves, a.next, a.acted = skill, a.moves[:0], 0, 0
	a.player.HQ, a.player.Tuning = rules.HookOf[*headquarters.Headquarters](a.Engine), a.Tuning
}

// Choose implements rules.Agent.
func (a *Agent) Choose(open rules.Question) rules.Move {
	if a.Engine.Worked() {
		legal := a.Engine.Legal()
		return legal[a.Luck.Intn(len(legal))]
	}
	if a.next == len(a.moves) {
		a.moves, a.next = a.moves[:0], 0
		switch open {
		case rules.WhichOrder:
			if action := a.takeAction(); action != nil {
				return action
			}
			if !a.Engine.HasBoard() {
				return a.defender.Choose(open)
			}
			a.giveOrder()
		case rules.WhichUnits:
			a.deploy()
		case rules.WhoFights:
			return a.muster()
		default:
			return a.defender.Choose(open)
		}
	}
	a.next++
	return a.moves[a.next-1]
}

func (a *Agent) add(m rules.Move) { a.moves = append(a.moves, m) }

func (a *Agent) think() *Order {
	t := a.Engine.Table
	t.Collect()
	if a.skill == game.Random {
		return a.player.Random(t, &t.Purse.Funds, a.Luck)
	}
	a.weights = plan.Even
	if a.Weigher != nil {
		a.weights = a.Weigher()
	}
	return a.player.Steady(t, &t.Purse.Funds, &a.weights)
}

func (a *Agent) giveOrder() {
	o := a.think()
	switch {
	case o.Passes():
		a.add(rules.Pass{})
		return
	case o.Builds():
		a.build(o)
	case o.Strike.Side != board.Nobody:
		a.add(&o.Strike)
	default:
		a.move(o)
	}
	a.Orders++
}

func (a *Agent) build(o *Order) {
	a.begin = rules.Begin{Token: rules.Token{Kind: rules.BuildOrder, Planet: o.Planet}}
	a.add(&a.begin)
	for i := range o.Recruits {
		a.add(&o.Recruits[i])
	}
	if o.Raise != 0 {
		a.add(rules.Raise{Building: o.Raise.First()})
	}
	if site, ok := o.Base.Area(); ok {
		a.add(rules.Found{Area: site})
	}
	if o.Shield {
		a.add(rules.SwitchShield{})
	}
	a.add(rules.EndOrder{})
}

func (a *Agent) move(o *Order) {
	a.begin = rules.Begin{Token: rules.Token{Kind: rules.MoveOrder, Planet: a.Engine.PlanetOf(o.Marches[0].To)}}
	a.add(&a.begin)
	a.attack.Units = board.Force{}
	for i := range o.Marches {
		m := &o.Marches[i]
		a.add(m)
		if m.To.Place() == o.Assault {
			a.attack.Area = m.To
			a.attack.Units.Push(m.Unit)
		}
	}
	if a.attack.Units.Len() > 0 {
		a.add(&a.attack)
	} else {
		a.add(rules.EndOrder{})
	}
}

// deploy lists the player's units where they are unlisted: a leader's force at
// the start of a game, and later a guess for one area at a time.
func (a *Agent) deploy() {
	t := a.Engine.Table
	home := t.AllUnlisted().First()
	opening := t.Played == 0 && t.Purse.Round == 0 && !t.Battle.Open && t.Garrisons(board.Player).Len() == 1
	if opening && a.Worth == 0 {
		a.deployLeader(home)
	}
	if len(a.moves) == 0 {
		a.list(home, a.guess(home, t.Limit(home)))
	}
}

// deployLeader puts a leader's force in the home, and what does not fit in its planet's empty areas.
func (a *Agent) deployLeader(home board.Area) {
	t, setup := a.Engine.Table, rules.Setup{Player: a.Engine.Seats[board.Player].Faction}
	if a.Setup != nil {
		setup = *a.Setup
	}
	t.DealLeader(&setup, a.Luck)
	t.Quarters(home, t.Faction(board.Player).Leader(setup.Leader).Units, a.list)
}

func (a *Agent) list(area board.Area, units board.Force) {
	a.deploys[area] = rules.Deploy{Area: area, Units: units}
	a.add(&a.deploys[area])
}

// muster guesses the player's units in the open battle, and gives it up if the box has none for it.
func (a *Agent) muster() rules.Move {
	t := a.Engine.Table
	if units := a.guess(t.Battle.Area, t.ArmyLimit()); units.Len() > 0 {
		return &rules.Muster{Units: units}
	}
	return &rules.Outcome{}
}

func (a *Agent) guess(area board.Area, most int) board.Force {
	t := a.Engine.Table
	return estimate.GuessByPrice(t, area, most, cmp.Or(a.Worth, estimate.UsualWorth(t)))
}

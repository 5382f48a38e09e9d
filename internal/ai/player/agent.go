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

// Defender is the agent that gives no order, and only fights back.
type Defender struct {
	draw  rules.Draw
	fight rules.Finish
}

// Choose implements rules.Agent.
func (d *Defender) Choose(open rules.Question) rules.Move {
	switch open {
	case rules.WhatToPlan, rules.WhichOrder, rules.NextCard:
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
	// Restraint, if any, is set before its first move and never changed.
	Restraint *Restraint
	// Worth is the price of the units that it takes to be wherever they are unlisted; 0 for a starting force's.
	Worth int
	// Search, if set, answers WhatToPlan and WhichOrder for the expert: with a candidate, or nil for steady's.
	Search func(open rules.Question) rules.Move
	// Orders counts those that it has carried out, and its actions.
	Orders int

	skill    game.Skill
	player   Player
	defender Defender
	errand   errand
	trial    estimate.Trial // on which it tries moves out
	followed rules.Move     // to be made next
	legal    []lang.Move    // the pack's own actions
	acted    int            // how many of them it has taken before this card

	// Its other moves live here, so that none is allocated.
	plan    rules.WholePlan
	token   rules.PlanOrder
	deploys []rules.Deploy
	next    int // the first of them that is not made yet
}

// At is an agent for a game's seat.
func At(g *game.Game) *Agent { return &Agent{Engine: &g.Engine, Luck: &g.Luck.Player, Setup: &g.Setup} }

// Sit implements game.Player.
func (a *Agent) Sit(skill game.Skill) {
	a.skill, a.followed, a.acted = skill, nil, 0
	a.player.heedless = skill == game.Heedless
	a.deploys, a.next, a.errand.parts = a.deploys[:0], 0, a.errand.parts[:0]
}

// Follow has the agent make one of the Candidates as its next move, in any seat.
func (a *Agent) Follow(candidate rules.Move) { a.followed = candidate }

// Choose implements rules.Agent.
func (a *Agent) Choose(open rules.Question) rules.Move {
	e := a.Engine
	if open == rules.WhichUnits || a.next < len(a.deploys) {
		return a.deploy()
	}
	switch open {
	case rules.WhatToBuild, rules.WhatToMove, rules.WhatToStudy:
		return a.errand.proceed(e.Table)
	case rules.WhatToPlan, rules.WhichOrder:
		return a.decide(open)
	case rules.NextCard:
		return a.defender.Choose(open)
	case rules.WhoFights:
		return a.muster()
	}
	switch {
	case a.skill == game.Random && (e.Worked() || e.Own.Events.Kept):
		legal := e.Legal()
		return legal[a.Luck.Intn(len(legal))]
	case open == rules.NextRound:
		return a.regroup()
	}
	return a.defender.Choose(open)
}

// decide is a plan, an action, or the first move of an order.
func (a *Agent) decide(open rules.Question) rules.Move {
	e, move := a.Engine, a.followed
	if move == nil && a.skill == game.Expert && a.Search != nil && a.acted < MaxActions {
		move = a.Search(open)
	}
	if move != nil {
		return a.follow(move)
	}
	switch {
	case open == rules.WhatToPlan && a.skill == game.Random:
		a.token.Token = planAnything(e.Table, a.Luck)
		return &a.token
	case open == rules.WhatToPlan:
		a.ready()
		a.plan.Tokens = a.planRound(a.plan.Tokens[:0], dice.Stream(a.Luck.Next()), detour{})
		return &a.plan
	}
	if action := a.takeAction(); action != nil {
		return action
	}
	if !e.HasBoard() {
		return a.defender.Choose(open)
	}
	order := a.think()
	if !order.Passes() {
		a.Orders++
	}
	return a.errand.open(order)
}

// follow is a candidate, or the first move of one that is an order.
func (a *Agent) follow(candidate rules.Move) rules.Move {
	acted := a.acted
	a.followed, a.acted = nil, 0
	switch m := candidate.(type) {
	case rules.Act:
		a.acted = acted + 1
		a.Orders++
	case *headquarters.Intercept:
		a.Orders++
	case *rules.WholeOrder:
		a.Orders++
		a.Engine.Collect()
		return a.errand.openWhole(m)
	case rules.Pass:
		a.Engine.Collect()
	}
	return candidate
}

// ready has the player think with the agent's numbers.
func (a *Agent) ready() {
	p := &a.player
	p.Tuning, p.restraint = a.Tuning, a.Restraint
	p.weights = plan.Even
	if a.Weigher != nil && a.skill != game.Random {
		p.weights = a.Weigher()
	}
}

func (a *Agent) think() *Order {
	a.Engine.Collect()
	a.ready()
	if a.skill == game.Random {
		return a.player.Random(a.Engine, a.Luck)
	}
	return a.player.Steady(a.Engine, &a.player.weights)
}

// deploy lists the player's units where they are unlisted: a leader's force at
// the start of a game, and later a guess for one area at a time.
func (a *Agent) deploy() rules.Move {
	if a.next == len(a.deploys) {
		a.deploys, a.next = a.deploys[:0], 0
		a.listUnits()
	}
	a.next++
	return &a.deploys[a.next-1]
}

func (a *Agent) listUnits() {
	t := a.Engine.Table
	home := t.AllUnlisted().First()
	opening := t.Played == 0 && t.Purse.Round == 0 && !t.Battle.Open && t.Garrisons(board.Player).Len() == 1
	if opening && a.Worth == 0 {
		a.deployLeader(home)
	}
	if len(a.deploys) == 0 {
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
	a.deploys = append(a.deploys, rules.Deploy{Area: area, Units: units})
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

package player_test

import (
	"testing"

	"invader/internal/ai/plan"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/script"
	"invader/rules"
	"invader/rules/event"
)

const opening = "new player=terran seed=1 rounds=10 " +
	"planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

func position(t *testing.T, lines ...string) *rules.Engine { return &played(t, lines...).Engine }

// with gives the player some funds.
func with(e *rules.Engine, minerals, gas int16) *rules.Engine {
	e.Purse.Funds = *funds(minerals, gas)
	return e
}

func played(t *testing.T, lines ...string) *game.Game {
	t.Helper()
	var s script.Session
	for _, line := range append([]string{opening}, lines...) {
		if _, err := s.Exec(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return s.History.Game
}

func funds(minerals, gas int16) *board.Cost { return &board.Cost{0, minerals, gas} }

func TestIncomeComesOnceARoundFromPlanetsWithABase(t *testing.T) {
	table := position(t, "set area braken.2 player", "set area braken.3 player", "set depleted braken.3 yes",
		"set area pridewater.1 player")
	purse := &table.Purse
	purse.Funds = *funds(1, 0)
	table.Collect()
	table.Collect()
	if purse.Funds != *funds(1+4, 2+2) {
		t.Errorf("the purse holds %v", purse.Funds)
	}
}

func TestSteadySavesForWhatItWants(t *testing.T) {
	// The barracks has its cheap level, and the next step up costs two.
	table := position(t, "set area braken.1 player marine*2")
	table.Seats[board.Player].Levels[0] = 3
	var p player.Player
	soldier, scholar := plan.Even, plan.Even
	soldier[plan.Expansion], soldier[plan.Domestic], soldier[plan.Economy] = 0, 0, 0
	scholar[plan.Expansion], scholar[plan.Domestic], scholar[plan.Economy] = 0, 0, 100*plan.One
	if o := p.Steady(with(table, 1, 0), &soldier); len(o.Recruits) != 1 {
		t.Errorf("with no need of a level, it gives %+v", o)
	}
	if o := p.Steady(with(table, 1, 0), &scholar); !o.Passes() {
		t.Errorf("while it wants a level that it cannot pay for, it gives %+v", o)
	}
	if o := p.Steady(with(table, 2, 1), &scholar); o.Raise == 0 {
		t.Errorf("once it can pay, it gives %+v", o)
	}
}

func TestSteadyAttacksOnlyWhatItCanBeat(t *testing.T) {
	army := []string{"set area braken.1 player siege-tank*3 marine", "set area braken.2 player marine*2",
		"set area braken.3 player marine"}
	for defenders, want := range map[string]bool{"zergling": true, "guardian*3": false} {
		table := position(t, append(army, "set area chau-sara.2 zerg "+defenders)...)
		weights := plan.Even
		weights[plan.Expansion] = 0
		if o := new(player.Player).Steady(with(table, 0, 0), &weights); (o.Assault != board.Nowhere) != want {
			t.Errorf("against %s it gives %+v", defenders, o)
		}
	}
}

func TestSteadyGoesForPoints(t *testing.T) {
	table := position(t, "set area braken.1 player marine*2", "set depleted braken.2 yes", "set depleted braken.3 yes")
	o := new(player.Player).Steady(with(table, 0, 0), &plan.Even)
	if len(o.Marches) == 0 || table.AreaID(o.Marches[0].To) != "chau-sara.2" {
		t.Errorf("it gives %+v", o)
	}
}

func TestSteadyAnswersOperations(t *testing.T) {
	steady := func(lines ...string) (rules.Table, *player.Order) {
		g := played(t, append([]string{opening + " with=headquarters", "set depleted braken.2 yes",
			"set depleted braken.3 yes"}, lines...)...)
		return g.Table(), new(player.Player).Steady(&g.Engine, &plan.Even)
	}
	if _, o := steady("set area braken.1 player siege-tank*2", "set area braken.2 player marine",
		"set area braken.3 player marine",
		"set operation zerg blockade braken chau-sara zergling"); o.Strike.Op != event.Blockade {
		t.Errorf("with a weak picket between it and the points, it gives %+v", o)
	}
	if _, o := steady("set area braken.1 player marine",
		"set operation zerg blockade braken chau-sara ultralisk*2"); o.Strike.Side != board.Nobody {
		t.Errorf("against a strong picket it gives %+v", o)
	}
	posted := []string{"set depleted chau-sara.2 yes", "set area braken.1 empty", "set area braken.2 player marine"}
	for _, a := range []string{"chau-sara.1", "chau-sara.3", "pridewater.1", "pridewater.2", "pridewater.3"} {
		posted = append(posted, "set area "+a+" zerg zergling")
	}
	table, o := steady(append(posted, "set operation zerg hunt braken braken.2 ultralisk*3")...)
	if len(o.Marches) != 1 || table.AreaID(o.Marches[0].From) != "braken.2" {
		t.Errorf("in the way of strong hunters it gives %+v", o)
	}
}

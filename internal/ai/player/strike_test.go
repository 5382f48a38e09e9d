package player_test

import (
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

type listener func(*event.Event)

func (l listener) Hear(ev *event.Event) { l(ev) }

var withHeadquarters = game.Recipe{With: []string{"headquarters"}}

func TestEveryBlowWasOnShowWhenThePlayerPlanned(t *testing.T) {
	g := load(t, withHeadquarters)
	var shown [board.MaxSides][event.OperationSlots]board.Place
	blows := map[event.Mission]int{}
	struck := func(side board.Side, op event.Mission, at board.Place) {
		blows[op]++
		if shown[side][op] != at || g.Dealt != g.Rules.OrdersPerRound {
			t.Errorf("round %d, card %d: a %s strikes where none was announced", g.Round, g.Dealt, op)
		}
	}
	g.Listen(listener(func(ev *event.Event) {
		switch b := &g.Battle; {
		case ev.Kind == event.Operated && ev.Result == event.Hit:
			struck(ev.Side, event.Battery, ev.To)
		case ev.Kind == event.Operated && ev.Result == event.Delivered:
			struck(ev.Side, event.Convoy, g.HQ.Corps[ev.Side].Ops[event.Convoy].Target)
		case ev.Kind == event.Engaged && b.Op == event.Hunt && b.Attacker == combat.Invader:
			struck(ev.Side, event.Hunt, ev.To)
		}
	}))
	playOut(t, g, game.Heedless, 40, func(m rules.Move) {
		if _, plans := m.(*rules.WholePlan); plans {
			for side := range g.Sides.All() {
				for op := range event.Operations.All() {
					shown[side][op] = g.HQ.Corps[side].Ops[op].Target
				}
			}
		}
	})
	if len(blows) != 3 {
		t.Errorf("the blows were %v; want shells, hunts and convoys", blows)
	}
}

func TestSteadyLosesFarFewerUnitsToShellsThanHeedless(t *testing.T) {
	shelled := func(skill game.Skill) (units int) {
		g := load(t, withHeadquarters)
		g.Listen(listener(func(ev *event.Event) {
			if ev.Kind == event.Operated && ev.Result == event.Hit {
				units += ev.Units.Len()
			}
		}))
		playOut(t, g, skill, 60, nil)
		return units
	}
	if steady, heedless := shelled(game.Steady), shelled(game.Heedless); 2*steady >= heedless {
		t.Errorf("steady loses %d units to shells, and heedless %d", steady, heedless)
	}
}

package player_test

import (
	"fmt"
	"testing"

	"invader/dice"
	"invader/internal/ai/plan"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/script"
	"invader/packs"
	"invader/rules"
)

const opening = "new player=terran seed=1 rounds=10 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

func position(t *testing.T, lines ...string) rules.Table {
	t.Helper()
	var s script.Session
	for _, line := range append([]string{opening}, lines...) {
		if _, err := s.Exec(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return s.History.Game.Table()
}

func funds(minerals, gas int16) *board.Cost { return &board.Cost{0, minerals, gas} }

// flaw says which of the player's own rules an order breaks, if any.
func flaw(t rules.Table, before board.Cost, o *player.Order) string {
	var touched board.Areas
	f, levels, spent := t.Faction(board.Player), &t.Seats[board.Player].Levels, 0
	price := func(c board.Cost) (sum int) {
		for _, n := range c {
			sum += int(n)
		}
		return sum
	}
	added := map[board.Unit]int{}
	for _, r := range o.Recruits {
		touched.Add(r.To)
		unit := &t.Units[r.Unit]
		spent += price(unit.Cost)
		if added[r.Unit]++; t.Supply(board.Player, r.Unit)-added[r.Unit] < unit.Figures*(t.Colours-1) {
			return "a figure of the second colour"
		}
		if t.Around(r.To)&t.Bases(board.Player)&t.Held(board.Player) == 0 || t.Holder(r.To).Invades() {
			return "a unit with no base, or in an invader's area"
		}
		for b, building := range f.Buildings {
			later := t.Unlocks(f, board.Building(b), uint8(len(building.Levels))) &^ t.Unlocked(f, levels)
			if later.Has(unit.Slot) {
				return "a locked unit"
			}
		}
	}
	for b := range o.Raise.All() {
		spent += price(f.Buildings[b].Levels[levels[b]].Cost)
	}
	if a, ok := o.Base.Area(); ok {
		touched.Add(a)
		if spent += price(t.Economy.BaseCost); t.Occupant(a) != board.Player || t.Base(a) != board.Nobody {
			return "a base in the wrong area"
		}
	}
	for _, m := range o.Marches {
		touched.Add(m.To)
		if from := t.PlanetOf(m.From); !(t.Passable(from) | board.Only(from)).Has(t.PlanetOf(m.To)) || t.Holder(m.To).Invades() != (m.To.Place() == o.Assault) {
			return "a march too far, or into an invader without a battle"
		}
	}
	switch {
	case o.Builds() && (len(o.Marches) > 0 || price(before)-price(o.Funds) < spent):
		return "a build that also moves, or is not paid for"
	case len(o.Recruits) > t.Economy.UnitsPerBuild || o.Raise.Len() > 1 || t.PlanetsOf(touched).Len() > 1:
		return "too much for one order"
	}
	return ""
}

func TestEveryOrderKeepsThePlayersRules(t *testing.T) {
	for _, recipe := range []game.Recipe{{}, {With: []string{"brood-war"}}, {Pack: "garden"}, {With: []string{"headquarters"}}} {
		book, err := packs.Load(recipe)
		if err != nil {
			t.Fatal(err)
		}
		var p player.Player
		g, luck := game.New(book), dice.Stream(1)
		for seed := range 90 {
			start := &game.Start{Seed: uint64(seed), Setup: rules.Setup{Player: board.Faction(seed % len(book.Factions)), Rounds: 8}}
			if !book.Factions[start.Setup.Player].Playable {
				continue
			}
			step := &game.Autoplay{Cards: 1, Skill: []game.Skill{game.Steady, game.Random}[seed%2]}
			for err = g.Do(start); err == nil; {
				if err = g.Do(step); g.Over() {
					break
				}
				purse := g.Autopilot
				purse.Collect(g.Table())
				if what := flaw(g.Table(), purse.Funds, p.Steady(g.Table(), &purse.Funds, &plan.Even)) +
					flaw(g.Table(), purse.Funds, p.Random(g.Table(), &purse.Funds, &luck)); what != "" {
					err = fmt.Errorf("card %d: %s", g.Played, what)
				}
			}
			if err != nil {
				t.Fatalf("%v, seed %d: %v", recipe, seed, err)
			}
		}
	}
}

func TestIncomeComesOnceARoundFromPlanetsWithABase(t *testing.T) {
	table := position(t, "set area braken.2 player", "set area braken.3 player", "set depleted braken.3 yes", "set area pridewater.1 player")
	purse := player.Purse{Funds: *funds(1, 0)}
	purse.Collect(table)
	purse.Collect(table)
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
	if o := p.Steady(table, funds(1, 0), &soldier); len(o.Recruits) != 1 {
		t.Errorf("with no wish for a level, it gives %+v", o)
	}
	if o := p.Steady(table, funds(1, 0), &scholar); !o.Passes() {
		t.Errorf("while it wants a level that it cannot pay for, it gives %+v", o)
	}
	if o := p.Steady(table, funds(2, 1), &scholar); o.Raise == 0 {
		t.Errorf("once it can pay, it gives %+v", o)
	}
}

func TestSteadyAttacksOnlyWhatItCanBeat(t *testing.T) {
	army := []string{"set area braken.1 player siege-tank*3 marine", "set area braken.2 player marine*2", "set area braken.3 player marine"}
	for defenders, want := range map[string]bool{"zergling": true, "guardian*3": false} {
		table := position(t, append(army, "set area chau-sara.2 zerg "+defenders)...)
		weights := plan.Even
		weights[plan.Expansion] = 0
		if o := new(player.Player).Steady(table, funds(0, 0), &weights); (o.Assault != board.Nowhere) != want {
			t.Errorf("against %s it gives %+v", defenders, o)
		}
	}
}

func TestSteadyGoesForPoints(t *testing.T) {
	table := position(t, "set area braken.1 player marine*2", "set depleted braken.2 yes", "set depleted braken.3 yes")
	o := new(player.Player).Steady(table, funds(0, 0), &plan.Even)
	if len(o.Marches) == 0 || table.AreaID(o.Marches[0].To) != "chau-sara.2" {
		t.Errorf("it gives %+v", o)
	}
}

func TestSteadyAnswersOperations(t *testing.T) {
	steady := func(lines ...string) (rules.Table, *player.Order) {
		table := position(t, append([]string{opening + " with=headquarters", "set depleted braken.2 yes", "set depleted braken.3 yes"}, lines...)...)
		return table, new(player.Player).Steady(table, funds(0, 0), &plan.Even)
	}
	if _, o := steady("set area braken.1 player siege-tank*2", "set area braken.2 player marine", "set area braken.3 player marine", "set operation zerg blockade braken chau-sara zergling"); o.Strike.Op != rules.Blockade {
		t.Errorf("with a weak picket between it and the points, it gives %+v", o)
	}
	if _, o := steady("set area braken.1 player marine", "set operation zerg blockade braken chau-sara ultralisk*2"); o.Strike.Side != board.Nobody {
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

package player_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

func load(t testing.TB, recipe game.Recipe) *game.Game {
	t.Helper()
	book, err := packs.Load(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return game.New(book)
}

// begin starts a numbered game, with the playable factions taking turns.
func begin(t testing.TB, g *game.Game, number int, tracked bool) {
	t.Helper()
	start := game.Start{Seed: uint64(number), Setup: rules.Setup{Tracked: tracked && g.Rules.HasBoard()}}
	for f := number; g.Rules.HasBoard(); f++ {
		start.Setup.Player = board.Faction(f % len(g.Rules.Factions))
		if g.Rules.Factions[start.Setup.Player].Playable {
			break
		}
	}
	if err := g.Do(&start); err != nil {
		t.Fatal(err)
	}
}

// playOut plays so many tracked games, shows each move to a visitor before it is made, and counts the wins.
func playOut(t testing.TB, g *game.Game, skill game.Skill, games int, visit func(rules.Move)) (wins int) {
	t.Helper()
	e := &g.Engine
	apply := e.Apply
	if visit != nil {
		apply = func(m rules.Move) error {
			visit(m)
			return e.Apply(m)
		}
	}
	for number := range games {
		begin(t, g, number, true)
		g.Player.Sit(skill)
		e.HandOver(true)
		if err := e.PlayOn(g.Player, 1000, apply); err != nil || !g.Over() {
			t.Fatalf("%s, game %d: over is %v, after %v", skill, number, g.Over(), err)
		}
		if g.Won() {
			wins++
		}
	}
	return wins
}

// kindOf names a move as finely as the rules tell moves apart.
func kindOf(t rules.Table, move rules.Move) string {
	switch m := move.(type) {
	case *rules.Begin:
		return fmt.Sprint(m.Kind, " gold=", m.Gold)
	case rules.Fit:
		return m.Subject(t)
	case rules.Regroup:
		return fmt.Sprint("event=", m.Event != nil)
	case rules.Study:
		return fmt.Sprint("technology keep=", m.Keep)
	case *rules.Recruit:
		if !t.Order.Unlocked.Has(t.Units[m.Unit].Slot) {
			return "morph"
		}
	}
	return reflect.Indirect(reflect.ValueOf(move)).Type().Name()
}

func TestEachKindOfMoveIsMade(t *testing.T) {
	both := []string{
		"build gold=false", "build gold=true", "move gold=false", "move gold=true", "research gold=false",
		"research gold=true", "Pass", "Recruit", "morph", "Hire", "Launch", "Raise", "supply", "research-development",
		"air-support", "Found", "Overwork", "March", "MoveBase", "Attack", "DrawCards", "technology keep=false",
		"Intercept", "ReadEvents", "event=true", "event=false", "Finish",
	}
	for skill, more := range map[game.Skill][]string{
		game.Steady: {"WholePlan"},
		game.Random: {"PlanOrder", "PlayCards", "Discard", "technology keep=true"},
	} {
		g, made := load(t, game.Recipe{With: []string{"brood-war", "headquarters"}}), map[string]bool{}
		playOut(t, g, skill, 300, func(m rules.Move) { made[kindOf(g.Table(), m)] = true })
		for _, kind := range slices.Concat(both, more) {
			if !made[kind] {
				t.Errorf("%s never makes a move of the kind %s", skill, kind)
			}
		}
	}
}

func TestSteadyHurriesTheEndOnlyWithThePoints(t *testing.T) {
	g := load(t, game.Recipe{})
	var rounds, drawn [2]int // without the points, and with them
	phase, before := 0, 0
	playOut(t, g, game.Steady, 100, func(m rules.Move) {
		switch m.(type) {
		case *rules.WholePlan:
			phase, before = min(1, g.Score/g.Rules.Target), int(g.Own.Events.Drawn)
		case rules.ReadEvents:
			rounds[phase]++
			drawn[phase] += int(g.Own.Events.Drawn) - before
		}
	})
	if 2*drawn[0] > rounds[0] || drawn[1] < 2*rounds[1] {
		t.Errorf("its orders drew %v event cards in %v rounds", drawn, rounds)
	}
}

// strengthen adds to every row of the combat tables.
func strengthen(g *game.Game, attack, health int16) *game.Game {
	for _, profile := range g.Rules.Combat.Profiles {
		for i := range profile.Front {
			profile.Front[i].Attack += attack
			profile.Front[i].Health += health
		}
	}
	return g
}

func TestStrongerTablesNeverHelpAPlayerWithCards(t *testing.T) {
	const games = 200
	usual := load(t, game.Recipe{})
	wins := playOut(t, usual, game.Steady, games, nil)
	for _, more := range [][2]int16{{2, 0}, {0, 2}} {
		g := strengthen(load(t, game.Recipe{}), more[0], more[1])
		if fewer := playOut(t, g, game.Steady, games, nil); fewer >= wins {
			t.Errorf("with %v more attack and health it wins %d games, and otherwise %d", more, fewer, wins)
		}
		if !slices.Equal(estimate.Ratings(g.Table()), estimate.Ratings(usual.Table())) {
			t.Errorf("%v more attack and health changes what it thinks of its own units", more)
		}
	}
}

func TestEveryCandidateCanBeFollowed(t *testing.T) {
	for _, c := range []struct {
		recipe  game.Recipe
		tracked bool
	}{
		{game.Recipe{With: []string{"headquarters"}}, true}, {game.Recipe{}, false},
		{game.Recipe{Pack: "garden"}, true}, {game.Recipe{Pack: "keep"}, false},
	} {
		g := load(t, c.recipe)
		var trial estimate.Trial
		agent, follower, asked, listed := player.At(g), player.Agent{Luck: new(dice.Stream)}, 0, 0
		agent.Search = func(rules.Question) rules.Move {
			candidates := agent.Candidates(8)
			asked, listed = asked+1, listed+len(candidates)
			for _, move := range candidates {
				follower.Engine = trial.Of(&g.Engine, 1)
				follower.Sit(game.Steady)
				follower.Follow(move)
				if err := follower.Engine.PlayOn(&follower, 1, follower.Engine.Apply); err != nil {
					t.Fatalf("%v: %+v: %v", c, move, err)
				}
			}
			return candidates[asked%len(candidates)]
		}
		g.Player = agent
		for number := range 3 {
			begin(t, g, number, c.tracked)
			if err := g.Do(&game.Autoplay{Skill: game.Expert}); err != nil || !g.Over() {
				t.Fatalf("%v: over is %v, after %v", c, g.Over(), err)
			}
		}
		if listed < 2*asked || asked == 0 {
			t.Errorf("%v: it lists %d candidates for %d questions", c, listed, asked)
		}
	}
}

func BenchmarkWorkedGame(b *testing.B) {
	for _, skill := range []game.Skill{game.Steady, game.Random} {
		b.Run(string(skill), func(b *testing.B) {
			g := load(b, game.Recipe{})
			b.ResetTimer()
			b.ReportMetric(100*float64(playOut(b, g, skill, b.N, nil))/float64(b.N), "%won")
		})
	}
}

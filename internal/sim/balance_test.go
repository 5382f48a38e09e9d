package sim

import (
	"slices"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules/event"
)

// balanceSeed is one that nothing was tuned on.
const balanceSeed = 2027

// These are what steady wins where expert, who is too slow to test, is in the ranges of the manual.
func TestTheDefaultPackIsBalanced(t *testing.T) {
	for _, with := range [][]string{nil, {"brood-war"}} {
		rate := func(games int, difficulty ...string) *Report {
			b := batchOf(t, game.Recipe{With: slices.Concat(with, difficulty)}, game.Steady, games)
			b.Seed = balanceSeed
			return run(t, b)
		}
		for _, faction := range rate(1200).Factions {
			if wins := faction.WinRate.Value; wins < 0.25 || wins > 0.6 {
				t.Errorf("with %v, steady wins %.3f as %s", with, wins, faction.Name)
			}
		}
		for difficulty, want := range map[string]float64{"easy": 0.64, "hard": 0.1} {
			if wins := rate(600, difficulty).WinRate.Value; wins < want-0.08 || wins > want+0.08 {
				t.Errorf("with %v, steady wins %.3f on %s", with, wins, difficulty)
			}
		}
	}
}

func TestEveryDeckOfTheDefaultPackTreatsTheFactionsEvenly(t *testing.T) {
	for _, with := range [][]string{nil, {"easy"}, {"hard"}, {"hard", "brood-war"}} {
		book := must(packs.Load(game.Recipe{With: with}))(t)
		type place struct {
			task   board.Task
			line   int
			letter board.Letter
		}
		counts := map[place][3]int{}
		for _, card := range book.Deck.Cards {
			for line, order := range card.Orders[:card.Count] {
				at := place{order.Task, line, card.Letter}
				n := counts[at]
				n[order.Faction]++
				counts[at] = n
			}
		}
		for at, n := range counts {
			if n[0] != n[1] || n[1] != n[2] {
				t.Errorf("with %v, the factions have %v of %+v", with, n, at)
			}
		}
	}
}

func TestSteadyBeatsRandomOnEveryPack(t *testing.T) {
	for _, pack := range packs.Names() {
		if testing.Short() && pack != packs.Default {
			continue
		}
		steady := run(t, batchOf(t, game.Recipe{Pack: pack}, game.Steady, 300))
		random := run(t, batchOf(t, game.Recipe{Pack: pack}, game.Random, 300))
		if steady.WinRate.Value < random.WinRate.Value+0.2 {
			t.Errorf("%s: steady wins %v, and random %v", pack, steady.WinRate, random.WinRate)
		}
	}
}

func TestMastermindHalvesThePlayersWins(t *testing.T) {
	if testing.Short() {
		t.Skip("fewer games of look-ahead would show nothing")
	}
	rates := func(commander string, games int) []Share {
		b := batchOf(t, game.Recipe{Commanders: []string{commander}}, game.Steady, games)
		b.Seed = balanceSeed
		return run(t, b).Factions
	}
	classic := rates("classic", 3000)
	for i, faction := range rates("mastermind", 300) {
		if faction.WinRate.Value > classic[i].WinRate.Value/2 {
			t.Errorf("as %s, steady wins %.3f against mastermind and %.3f against classic", faction.Name,
				faction.WinRate.Value, classic[i].WinRate.Value)
		}
	}
}

func TestHeadquartersIsBalancedAndUsesEveryOperation(t *testing.T) {
	b := batchOf(t, game.Recipe{With: []string{"headquarters"}}, game.Steady, 1500)
	b.Seed = balanceSeed
	report := run(t, b)
	for _, faction := range report.Factions {
		if wins := faction.WinRate.Value; wins < 0.08 || wins > 0.45 {
			t.Errorf("steady wins %.3f as %s", wins, faction.Name)
		}
	}
	for _, op := range []event.Mission{event.Scout, event.Hunt, event.Battery, event.Convoy} {
		if !slices.ContainsFunc(report.Missions,
			func(m Mission) bool { return m.Name == op.String() && 10*m.Games >= report.Games }) {
			t.Errorf("%s is used in under a tenth of games", op)
		}
	}
}

package estimate_test

import (
	"math"
	"testing"

	"invader/dice"
	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/internal/script"
	"invader/rules"
	"invader/rules/combat"
)

func table(t *testing.T, player string) rules.Table {
	t.Helper()
	var s script.Session
	if _, err := s.Exec("new seed=1 planets=chau-sara,braken home=braken.1 player=" + player); err != nil {
		t.Fatal(err)
	}
	return s.History.Game.Table()
}

// someOf is a random force of a side's fighters, cheapest first.
func someOf(t rules.Table, side board.Side, n int, luck *dice.Stream) (force board.Force) {
	for units := t.Faction(side).Units; force.Len() < n; {
		if u := units[luck.Intn(len(units))]; !t.Combat.Has(u, combat.Assist) {
			force.Rank(u)
		}
	}
	return force
}

// fought is the share of many battles, fought by the rules, in which the attacker takes the area.
func fought(t rules.Table, invaders, players *board.Force, attacker combat.Camp) float64 {
	const battles = 400
	var paired combat.Fight
	paired.Begin(invaders, players)
	t.Combat.Pair(&paired)
	won, dice := 0, &combat.Unwatched{Dice: t.Combat.Dice}
	for range battles {
		f := paired
		t.Combat.Auto(&f, dice)
		if winner, _ := t.Combat.Winner(&f, attacker); winner == attacker {
			won++
		}
	}
	return float64(won) / battles
}

// nearTheTruth compares rough odds with battles fought out, over random forces of every faction.
// They must also beat the best answer that ignores the forces.
func nearTheTruth(t *testing.T, meanMiss float64, odds func(rules.Table, *dice.Stream) (rough, exact float64)) {
	t.Helper()
	var truths []float64
	var missed float64
	luck := dice.Stream(1)
	for _, player := range []string{"terran", "zerg", "protoss"} {
		table := table(t, player)
		for range 100 {
			rough, exact := odds(table, &luck)
			missed += math.Abs(rough - exact)
			truths = append(truths, exact)
		}
	}
	blind := math.Inf(1)
	for _, guess := range truths {
		sum := 0.0
		for _, truth := range truths {
			sum += math.Abs(guess - truth)
		}
		blind = min(blind, sum)
	}
	n := float64(len(truths))
	t.Logf("off by %.3f on average, and the best constant by %.3f", missed/n, blind/n)
	if missed/n > meanMiss || missed >= blind {
		t.Errorf("want at most %.2f, and less than the constant", meanMiss)
	}
}

func TestOddsByDuelsAreNearTheTruth(t *testing.T) {
	nearTheTruth(t, 0.21, func(table rules.Table, luck *dice.Stream) (rough, exact float64) {
		defenders := someOf(table, board.FirstInvader, 1+luck.Intn(3), luck)
		attackers := someOf(table, board.Player, defenders.Len()+luck.Intn(3), luck)
		win, _ := estimate.NewDuels(&table.Combat).Odds(&attackers, &defenders)
		return float64(win) / estimate.Whole, fought(table, &defenders, &attackers, combat.Player)
	})
}

func TestAnInvadersOddsAreNearTheTruth(t *testing.T) {
	nearTheTruth(t, 0.17, func(table rules.Table, luck *dice.Stream) (rough, exact float64) {
		home := table.Bases(board.Player).First()
		defenders := someOf(table, board.Player, 1+luck.Intn(table.Limit(home)), luck)
		attackers := someOf(table, board.FirstInvader, 1+luck.Intn(table.Limit(home)+table.Overrun), luck)
		table.Occupy(home, board.Player, &defenders)
		win, _ := estimate.NewDuels(&table.Combat).Attack(table, attackers.Units(), home)
		return float64(win) / estimate.Whole, fought(table, &attackers, &defenders, combat.Invader)
	})
}

func TestTheGuessStartsFromTheBasicUnit(t *testing.T) {
	table := table(t, "terran")
	home, marine := table.Bases(board.Player).First(), table.Faction(board.Player).Basic
	strengths, two := estimate.NewStrengths(&table.Combat), board.ForceOf(marine, marine)
	if got := estimate.GuessByPrice(table, home, 3, 2*table.Units[marine].Price); got != two {
		t.Errorf("for the price of two Marines it guesses %s", table.Spell(&got, " "))
	}
	early := estimate.Defenders(table, home)
	table.Round = 9
	late := estimate.Defenders(table, home)
	if early != two || strengths.Of(&late) <= strengths.Of(&early) {
		t.Errorf("it guesses %s in round 1, and %s in round 9", table.Spell(&early, " "), table.Spell(&late, " "))
	}
}

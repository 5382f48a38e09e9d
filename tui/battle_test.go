package tui

import (
	"strings"
	"testing"

	"invader/internal/history"
)

// besieged is a line of Terran's attacking the player's home.
func besieged(t *testing.T, theirs, mine string) *driver {
	return playing(t, opening, "set area braken.1 player "+mine, "set active terran path-3", "set line path-1 empty",
		"set line path-3 terran "+theirs, "card terran:attack pick=braken.1")
}

func TestTwoSkirmishesTakeAtMost15Keys(t *testing.T) {
	d := besieged(t, "marine*2", "zealot dragoon")
	d.within(15, "the battle", func() {
		d.press("enter enter")
		d.sees("Is this your pairing?", "% to win")
		d.press("enter 9 9")
		d.sees("9/9: 100% to kill, 100% to survive")
		d.press("enter")
		d.sees("vs 9/9", "†Marine", "rolled")
		d.press("9 9 enter")
		d.sees("You win the battle")
		d.press("enter")
	})
	d.expect("battle none", "area braken.1 player zealot dragoon")
	d.sees("Put 2 Marines back in the box")
}

func TestTheLargestBattleFits(t *testing.T) {
	for theirs, mine := range map[string]string{
		"battlecruiser siege-tank goliath firebat ghost wraith":          "zealot dragoon archon carrier",
		"battlecruiser science-vessel*5":                                 "zealot high-templar*3",
		"battlecruiser siege-tank goliath science-vessel firebat wraith": "archon high-templar*3",
	} {
		d := besieged(t, theirs, mine)
		d.press("enter enter")
		for ; d.playing(); d.press("1 0 / 1 0 + 2 enter") {
			d.fits()
			d.lacks("more")
			d.lacks("…")
		}
		d.fits()
		d.sees("10+2", "Battlecruiser")
	}
}

func TestAnIllegalPairingIsRefusedWithItsReason(t *testing.T) {
	d := besieged(t, "vulture marine", "scout zealot")
	d.press("enter enter p a b enter")
	d.sees("Not legal", "The Vulture cannot hit the Scout")
	if _, arranging := d.top().(arranger); !arranging || !d.lastCommand().Card {
		t.Fatal("the pairing was accepted")
	}
	d.press("c d enter")
	d.sees("Skirmish 1: your card")
}

func TestASupporterIsMoved(t *testing.T) {
	d := besieged(t, "ghost firebat marine", "zealot*2")
	d.press("enter enter p c 2 enter")
	if got, want := d.lastCommand().Typed, "battle pair ghost/zealot firebat+marine/zealot"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestSplashOverrulingAndUndo(t *testing.T) {
	d := besieged(t, "goliath firebat marine", "archon")
	d.press("enter enter enter 2 0 / 2 0 a")
	d.choose("Splash Any")
	d.press("enter enter")
	d.sees("Splash takes which of Terran's units?", "1 Firebat 2 Marine")
	d.press("2")
	d.sees("†Marine")
	d.press("u")
	d.sees("Splash takes which")
	d.press("1 x")
	d.choose("Your Archon")
	d.choose("It dies")
	d.sees("Terran wins the battle")
	d.press("enter")
	d.expect("area braken.1 terran marine")
}

func TestOwnDiceInABattle(t *testing.T) {
	d := besieged(t, "marine", "scout")
	d.press("o 1 esc enter enter 7 7 enter")
	d.sees("Roll d6 for Terran's Marine")
	d.press("5")
	d.sees("7/3 vs 7/7", "Nobody is left")
}

func TestABattleFoughtOnTheTable(t *testing.T) {
	d := besieged(t, "marine*2 ghost firebat", "")
	d.within(4, "the outcome", func() {
		d.press("enter")
		d.choose("I won")
		d.choose("Marine")
		d.press("enter")
	})
	d.expect("line path-3 terran marine ghost firebat")
	d.press("p 3 right enter")
	d.expect("line path-3 terran marine firebat ghost")

	d = besieged(t, "marine*2", "")
	d.press("enter 3 enter e")
	d.expect("area braken.1 terran marine*2", "area braken.2 player")
}

func TestAnAttackShowsItsOddsAndOffersTheLastArmy(t *testing.T) {
	d := playing(t, opening, "set area braken.2 terran marine", "set area braken.3 zerg zergling")
	d.press("a e")
	d.choose("Dragoon")
	d.choose("Dragoon")
	d.sees("% to win", "you lose")
	d.expect("battle none")
	d.press("enter enter 9 9 enter enter")
	d.expect("area braken.2 player dragoon*2")
	d.press("a f enter")
	if got, want := d.lastCommand().Typed, "attack braken.3 units=dragoon*2"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestABattleGoesOnAfterARestart(t *testing.T) {
	d := besieged(t, "marine*2", "")
	d.press("enter enter 1 1 enter 9 9 enter")
	path := d.talk.Session.History.Path()
	if err := d.talk.Session.Close(); err != nil {
		t.Fatal(err)
	}
	h, err := history.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	d = drive(t, newApp(h, nil))
	if !strings.Contains(d.screen, "Skirmish 2: your card for the Zealot") {
		t.Fatalf("the battle was not resumed:\n%s", d.screen)
	}
}

func TestEnterPassesASkirmishInWhichNobodyCanHit(t *testing.T) {
	d := besieged(t, "science-vessel", "zealot")
	d.press("enter enter enter")
	d.sees("Neither side can hit")
	d.press("enter")
	d.sees("Nobody dies", "The result")
}

func TestLikeSupportersAreCounted(t *testing.T) {
	d := besieged(t, "marine*5", "zealot")
	d.press("enter enter")
	d.sees("+ Marine×4")
}

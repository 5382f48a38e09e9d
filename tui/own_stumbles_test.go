package tui

import "testing"

const zergAtHome = "new player=zerg seat=tracked with=brood-war seed=5 planets=tarsonis:2,halcyon:2 " +
	"home=tarsonis.1 pick=path-1,path-3"

func TestABuildShowsWhatItLeavesToSpend(t *testing.T) {
	d := boxless(t, tracked, planned)
	d.press("1")
	d.sees("You have 6M 4G, and 8 workers.", "Hits anything.")
	d.choose("Worker")
	d.sees("Pay 1M of 6M 4G, with 1 of 8 workers.", "To spend 5M 4G Workers 7/9")

	d = boxless(t, tracked, planned, "set pool 0")
	d.press("1")
	d.sees("no free worker", "To spend 0")

	d = boxless(t, tracked, "set module research-development 1", "plan gold-build:tarsonis")
	d.press("1")
	d.choose("Factory")
	d.sees("Pay 1M of", "Gold saves 1.")
}

func TestABuildWarnsOfWorkersOnALostCard(t *testing.T) {
	d := boxless(t, tracked, planned, "set area tarsonis.2 zerg zergling", "set mining minerals 3")
	d.press("1")
	d.choose("Worker")
	d.lacks("will die")
	d.choose("Worker")
	d.sees("1 worker will die unless you win Tarsonis 2 back.")
}

func TestAUnitIsBoughtAndMorphedInOneOrder(t *testing.T) {
	d := boxless(t, zergAtHome, "set area tarsonis.1 player zergling", "set area tarsonis.2 empty",
		"set building zerg spawning-pool 2", "set technology lurker-aspect yes", "plan build:tarsonis")
	d.press("1")
	d.choose("Lurker")
	d.sees("Its parts are not on the planet")
	d.choose("Hydralisk")
	d.choose("Lurker")
	d.press("enter")
	d.expect("area tarsonis.1 player lurker zergling")
}

func TestTechnologiesOfUseComeFirst(t *testing.T) {
	d := boxless(t, zergAtHome, "set area tarsonis.1 player mutalisk", "plan research:tarsonis")
	d.press("1")
	place := map[string]int{}
	for i, o := range d.prompt.Options {
		place[o.Label] = i
	}
	if place["Guardian Aspect"] > place["Chitinous Plating"] {
		t.Fatalf("the order is %v", place)
	}
}

func TestAMoveSaysWhatItScoresAndWhoCannotCome(t *testing.T) {
	d := boxless(t, tracked, planned, "set area halcyon.1 player marine")
	d.press("2")
	d.sees("Yours on Halcyon are out of reach")
	d.press("1 a")
	d.sees("a round, not", "✓ +1", "✓ 1/1")
}

func TestAnOrderThatCannotBeGivenSaysWhy(t *testing.T) {
	d := boxless(t, tracked, "plan research:halcyon")
	d.sees("Research on Halcyon: no base", "To drop an order, press enter")
}

func TestTheHandIsShownForTheUnitsAtHand(t *testing.T) {
	d := boxless(t, zergAtHome, "set hand-cards 18")
	d.sees("Hand 3/4")
	d = boxless(t, zergAtHome, "set hand-cards 18", "set area tarsonis.1 player lurker")
	d.sees("Hand 8/7")
}

// overrun has the player's units in a battle for their home, with every other area of the planet taken or not.
func overrun(t *testing.T, units string, surrounded bool) *driver {
	lines := []string{
		zergAtHome, "set transport tarsonis halcyon no", "set area tarsonis.1 player " + units, "set hand-cards 6",
	}
	trial := playing(t, lines...)
	for a := range trial.talk.Voice.Worlds[0].Areas.All() {
		if a > 0 && surrounded {
			lines = append(lines, "set area "+trial.talk.Voice.AreaID(a)+" protoss zealot")
		}
	}
	d := boxless(t, append(lines, "set line path-1 terran siege-tank*3", "card terran:attack pick=tarsonis.1")...)
	d.readOn()
	d.press("enter")
	return d
}

func TestTheResultSaysWhereUnitsRetreat(t *testing.T) {
	d := overrun(t, "queen*2", false)
	d.press("z")
	d.sees("back to Tarsonis 2.", "choose retreat")

	d = overrun(t, "queen*2", true)
	d.press("z")
	d.sees("With nowhere to retreat, you lose")
	d.lacks("choose retreat")
}

func TestCloakIsNoHelpWithNowhereToGo(t *testing.T) {
	overrun(t, "lurker", false).sees("100% to survive")

	d := overrun(t, "lurker", true)
	d.lacks("100% to survive")
	d.press("z")
	d.sees("With nowhere to withdraw to, you lose a Lurker.")
}

func TestAnUndefendedAreaIsNoFight(t *testing.T) {
	d := boxless(t, zergAtHome, "set area tarsonis.1 empty",
		"set line path-1 terran marine", "card terran:attack pick=tarsonis.1")
	d.sees("You have no unit there to fight.")
}

func TestCardsPlayedTogetherAreUndoneTogether(t *testing.T) {
	d := boxless(t, tracked, planned, "set area antiga-prime.1 zerg zergling*3")
	d.press("2 1 z enter")
	before := d.talk.Game.State()
	d.press("z")
	after := d.talk.Game.State()
	if d.press("u"); d.talk.Game.State() != before {
		t.Fatalf("some skirmishes are still fought:\n%s", d.screen)
	}
	d.sees("Skirmish 1: your card")
	if d.press("r"); d.talk.Game.State() != after {
		t.Fatalf("some skirmishes are not fought again:\n%s", d.screen)
	}
	d.press("u z enter")
	d.lacks("Undone")
	d.sees("lose")
}

func TestABankedBuildShowsWhatItLeavesToo(t *testing.T) {
	d := boxless(t, "new player=bee pack=garden seat=tracked seed=1")
	d.press("1")
	d.sees("Hits anything", "To spend 2N 1D")
	d.choose("Guard")
	d.sees("To spend 1N 1D")
}

func TestEachBankedOrderHasAProposal(t *testing.T) {
	for _, keys := range []string{"1 enter enter", "2 enter enter enter"} { // steady would choose only one of them
		d := boxless(t, "new player=bee pack=garden seat=tracked seed=1")
		before := d.talk.Game.Board
		if d.press(keys); d.talk.Game.Board == before {
			t.Errorf("%q did nothing:\n%s", keys, d.screen)
		}
	}
}

func TestTheLogOfAGameWithNoBoardHasNoChores(t *testing.T) {
	d := boxless(t, "new player=bee pack=garden seat=tracked seed=1")
	d.press("1 enter enter l")
	d.sees("You add")
	d.lacks("Put ")
}

func TestBesideABoxTheProgramAsksOnlyWhatItCannotKnow(t *testing.T) {
	d := playing(t, tracked, "plan research:tarsonis")
	d.press("1 1 1 enter")
	d.sees("I draw an event card for you")
	d = playing(t, tracked+" clock=no", "plan research:tarsonis")
	d.press("1 1 1 enter")
	d.sees("Draw an event card, face down")

	d = playing(t, zergAtHome, "set line path-1 terran marine", "card terran:attack pick=tarsonis.1")
	d.press("enter")
	d.sees("I lost on the table")
	d.lacks("undefended")
}

func TestARealHandIsNamedFromNothing(t *testing.T) {
	d := playing(t, tracked, planned)
	d.press("c tab")
	d.choose("Your hand")
	d.press("backspace")
	d.choose("Card 5 ")
	d.sees("You hold 1 card.")
	d.press("enter")
	d.expect("hand-cards 5")
}

package plain

import (
	"strings"
	"testing"
)

const tracked = "new player=terran seat=tracked seed=3 planets=antiga-prime,tarsonis,halcyon home=tarsonis.1 clock=no\n"

func TestOneLineNamesEveryDiscard(t *testing.T) {
	ownFolder(t)
	round := strings.Repeat("pass\ndraw\n", 4)
	calm := "set line path-1 empty\nset line path-2 empty\nset line path-3 empty\nset line path-4 empty\n"
	said := talk(t, "", tracked+calm+round+"set hand-cards 5 6 7 8 9 10 11 12 13 14\n\n1\n1 3\nexpect discards 5 7\n")
	inOrder(t, said, "Discard 2 cards. Give the places", "you have chosen 1; choose 2", "Discard card 5", "Round 2.")
	if strings.Count(said, "Not done") != 1 {
		t.Fatal(said)
	}
}

func TestDiscardsAreChosenAmongTheCardsThatAnEventDraws(t *testing.T) {
	ownFolder(t)
	start := strings.Replace(tracked, " clock=no", "", 1) + strings.Repeat("pass\ndraw\n", 4)
	hand := "set hand-cards 5 6 7 8 9 10 11 12\nset events-held field-reports\n"
	said := talk(t, "", start+hand+"\nfield-reports\n1 2\nexpect hand 8\nundo\nexpect hand-cards 5 6 7 8 9 10 11 12\n")
	inOrder(t, said, "Play which event card?", "10 Card 19", "Discard 2 cards", "Discard card 5", "Undone")
	if strings.Contains(said, "Not done") || strings.Contains(said, "expected") {
		t.Fatal(said)
	}
}

func TestWithNoBoardTheGalaxyIsToldAndNothingIsToBeDone(t *testing.T) {
	ownFolder(t)
	said := talk(t, "", "starcraft\n\nterran\n\n3\n\nhelp\n")
	inOrder(t, said, "To choose your own", "The galaxy is", "Routes lead from", "You have the resource card", "side reads")
	for _, chore := range []string{"Lay out", "Take the", "endcard", "dice own"} {
		if strings.Contains(said, chore) {
			t.Errorf("%q is in\n%s", chore, said)
		}
	}
}

func TestABattleIsReportedAsFarAsItCanBeTrue(t *testing.T) {
	const start = "new player=zerg seed=7 seat=tracked planets=abaddon:1,braken:1,halcyon:1 home=braken.1 " +
		"pick=path-1,path-2\nset area braken.1 player zergling*3\nset area braken.2 terran marine*3\n"
	const attack = start + "move zergling*3 from braken.1 to braken.2\n"
	const bare = start + "set area halcyon.1 player zergling\nset area braken.1 empty\n" +
		"card protoss:attack pick=braken.1\n"
	for typed, want := range map[string][]string{
		attack + "lost\n\n\n\n":     {"must retreat", "Move your 3 Zerglings"},
		attack + "\nwon\nall\n\n":   {"Skirmish 2", "units died?", "You take Braken 2"},
		attack + "20/20\nwon\n\n\n": {"So far that is a Marine", "Put a Marine back"},
		bare + "won\nlost\n":        {"no units there to fight", "Protoss takes Braken 1"},
	} {
		ownFolder(t)
		inOrder(t, talk(t, "", typed), want...)
	}
}

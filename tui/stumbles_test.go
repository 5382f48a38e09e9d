package tui

import (
	"slices"
	"strings"
	"testing"

	"invader/internal/dialogue"
	"invader/internal/history"
)

func TestASaveKeepsWhetherItHasABoard(t *testing.T) {
	for _, noBoard := range []bool{false, true} {
		d := playing(t, tracked, planned)
		if noBoard {
			d.press("o")
			d.choose("A board on the table")
			d.press("esc")
		}
		d.press("1 1 enter u")
		path := d.talk.Session.History.Path()
		d.talk.Prefs.NoBox = !noBoard // as another game's set-up leaves it
		if err := d.talk.Prefs.Save(); err != nil {
			t.Fatal(err)
		}
		if err := d.talk.Session.Close(); err != nil {
			t.Fatal(err)
		}
		h, err := history.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := drive(t, newApp(h, nil)).talk.OnScreen(); got != noBoard {
			t.Errorf("a game with no board: %v, and once it is opened again: %v", noBoard, got)
		}
	}
}

func TestAnOrderThatDoesNothingSaysSo(t *testing.T) {
	d := boxless(t, tracked, planned)
	d.press("2 0 2")
	d.sees("Nothing changes.")
	d.press("u 2 1 a enter")
	d.lacks("Nothing changes.")
}

func TestAnOrderTellsOfItsEventCard(t *testing.T) {
	d := boxless(t, tracked, "plan research:tarsonis")
	d.press("1")
	d.sees("It draws an event card")
	d.press("0 1")
	d.sees("You draw an event card")

	d = boxless(t, tracked)
	d.press(":")
	d.write("regroup")
	d.press("enter")
	d.sees("Round 2")
	d.lacks("You draw an event card")
}

func TestAFormHasUndoAndAHint(t *testing.T) {
	d := boxless(t, tracked, planned)
	d.press("1")
	d.sees("You have 6M")
	d.lacks("Pay 0")
	d.press("1 1 u")
	d.sees("Pay 1M of")
	d.press("u")
	d.sees("enter propose")
	d.press("h")
	d.sees("A hint")
	d.press("enter")
	d.sees("Your order is given")
}

func TestLaterSkirmishesKeepUndoAndTheProposals(t *testing.T) {
	d := boxless(t, tracked, "set area antiga-prime.1 protoss zealot*3", planned)
	d.press("2 1 z enter 2")
	d.sees("Skirmish 2: your card")
	d.press("u")
	d.sees("Skirmish 1: your card")
	label := d.top().(menu).ask.Options[1].Label
	card := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(label, ":", ""))[:2], " "))
	d.press("2 z")
	d.sees("The result")
	if played := d.talk.Fight.Told[0].Text; !strings.Contains(played, card) {
		t.Errorf("%s was chosen, but: %s", label, played)
	}
}

func TestASkirmishSaysWhoCannotHit(t *testing.T) {
	d := boxless(t, tracked, "set area tarsonis.2 player wraith", "set area antiga-prime.1 protoss zealot", planned,
		"move wraith from tarsonis.2 to antiga-prime.1")
	d.press("enter")
	d.choose("4/3")
	d.sees("The Zealot cannot hit the Wraith.")
}

func TestNoLineOfAListTakesTheKeyOfAHintOrUndo(t *testing.T) {
	marks := marksOf(dialogue.Prompt{Options: make([]dialogue.Option, 40)})
	if slices.Contains(marks, "h") || slices.Contains(marks, "u") || slices.Contains(marks, "") {
		t.Errorf("the keys are %q", marks)
	}
}

func TestARefusedActionIsNotCutOff(t *testing.T) {
	d := playing(t, "new seed=1 pack=keep", "set counter stores 0")
	d.sees("Build: that costs 2 stores")
	d.lacks(", and …")
}

func TestACardThatOnlyNamesAnAreaTakesNoLine(t *testing.T) {
	d := playing(t, "new seed=1 pack=wildfire")
	d.press("enter")
	d.sees("Weather card:", "flame", "To end your turn")
	d.lacks("Embers card:")
	d.press("w")
	d.sees("Embers card:")
}

func TestAHintThatIsTakenShowsItsResult(t *testing.T) {
	freshUser(t)
	d := drive(t, newApp(saved(t, "new seed=1 pack=keep"), nil))
	d.sees("reads on")
	d.press("h 1")
	d.lacks("Set the days")
	d.sees("It costs", "To end your turn")
}

package tui

import (
	"slices"
	"strings"
	"testing"

	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/event"
)

// newcomer is at the first screen of a sitting, with the lessons as the user has them.
func newcomer(t *testing.T) *driver {
	a := newApp(nil, func() uint64 { return 7 })
	off := a.talk.Prefs.NoLessons
	d := drive(t, a)
	a.talk.Prefs.NoLessons = off
	return d
}

const toTheTable = "enter enter enter enter enter enter"

func TestAStrangerWithNoBoardDecidesAfterTwoKeys(t *testing.T) {
	freshUser(t)
	d := newcomer(t)
	d.sees("0 Play now, with no board")
	d.within(2, "reaching a decision", func() {
		d.press("0")
		d.sees("How this works", "Have 15 conquest points")
		d.press("enter")
	})
	if !d.talk.OnScreen() || d.talk.Voice.Pending() != rules.WhatToPlan || len(d.talk.List.Unread()) > 0 {
		t.Fatalf("there is no plan to make:\n%s", d.screen)
	}
	d.sees("Your plan for round 1", "Your plan: You choose")
}

func TestEachPacksGuideIsOneScreenAndComesBeforeItsFirstGameOnly(t *testing.T) {
	goals := []string{"15 conquest points", "24 blossoms", "You win when the days", "You win when the last"}
	for i, goal := range goals {
		freshUser(t)
		for game := range 2 {
			d := newcomer(t)
			if game > 0 {
				d.choose("Set up a new game")
			}
			for d.press(mark(digitMarks, i)); d.talk.Game == nil; {
				d.press("enter")
			}
			if game > 0 {
				d.lacks(dialogue.GuideTitle)
				d.press("!")
			}
			d.sees(dialogue.GuideTitle+" ─", goal) // one that scrolls has a count in its title
			must(t, d.talk.Session.Close())
		}
	}
}

func TestTheGlossaryLeadsWithWhatIsSelected(t *testing.T) {
	d := playing(t, "new player=terran seed=7")
	linesUp := func(e narrate.Entry) bool { return e.Event == event.LinedUp }
	d.talk.List.At = slices.IndexFunc(d.talk.List.Entries, linesUp)
	d.press("/")
	selected, _, _ := strings.Cut(d.text(), "In view")
	for term, want := range map[string]bool{"Path:": true, "Active marker:": true, "Line:": true, "Skirmish:": false} {
		if strings.Contains(selected, term) != want {
			t.Errorf("%s should be there: %t\n%s", term, want, d.screen)
		}
	}
}

func TestLessonsComeOnceAndCostNoKey(t *testing.T) {
	// play presses Enter through some cards, and gives the keys that it took and the lessons that it saw.
	play := func(d *driver, cards int) (int, []string) {
		var seen []string
		for d.presses = 0; d.talk.Game.Played < cards; d.press("enter") {
			d.fits()
			for line := range strings.Lines(d.screen) {
				if lesson, ok := strings.CutPrefix(line, " "+signLesson+" "); ok {
					title, _, _ := strings.Cut(lesson, ":")
					seen = append(seen, title)
				}
			}
			if d.talk.Game.Battle.Open && d.talk.Depth() > 1 {
				d.choose("It was undefended")
			}
		}
		return d.presses, seen
	}
	const cards = 6
	freshUser(t)
	d := newcomer(t)
	d.press(toTheTable + " enter")
	keys, seen := play(d, cards)
	if !slices.Contains(seen, "Path") || !slices.Contains(seen, "Active marker") || !slices.Contains(seen, "Regroup") ||
		len(slices.Compact(slices.Sorted(slices.Values(seen)))) != len(seen) {
		t.Errorf("the lessons were %q", seen)
	}

	// In the next sitting the same game has nothing new, until the lessons start again.
	must(t, d.talk.Session.Close())
	d = newcomer(t)
	d.choose("Set up a new game")
	d.press(toTheTable)
	if slices.Contains(d.talk.Prefs.Explained["starcraft"], "splash") || strings.Contains(d.screen, "Path:") {
		t.Errorf("%q are remembered, and the screen is:\n%s", d.talk.Prefs.Explained, d.screen)
	}
	d.press("o")
	d.choose("Start the lessons again")
	d.sees("Path: A way onto")
	d.press("o")
	d.choose("Lessons")
	d.press("esc")
	if without, seen := play(d, cards); without != keys || seen != nil {
		t.Errorf("with lessons it took %d keys; with them off %d, and there were %q", keys, without, seen)
	}
}

func TestABattleOnTheTableShowsTheInvadersRows(t *testing.T) {
	d := playing(t, "new player=zerg seed=1 planets=tarsonis,pridewater,braken home=tarsonis.1",
		"set area braken.1 terran marine vulture", "attack braken.1")
	d.press("enter v")
	d.sees("Marine on d6", "5] 7/3", "Vulture on d6", "[5] 7/7, splash-ground",
		"Of its rows, 5 is Eric Pietrocupo's, and the rest are ours.")
	d.lacks("Goliath")
	d.press("esc")
	d.resize(roomyWidth, roomyHeight)
	d.sees("I won on the table", "5] 7/3")
}

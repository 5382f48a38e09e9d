package tui

import (
	"slices"
	"testing"
	"time"

	"invader/internal/dialogue"
	"invader/internal/narrate"
)

func TestUndoingAStrayKeyKeepsTheChecklist(t *testing.T) {
	for _, stray := range []string{
		"+ u", "t e u", "+ + u u", "+ u r u", "g u", "enter u", "g u g u g u", "+ : u n d o enter",
	} {
		t.Run(stray, func(t *testing.T) {
			d := playing(t, opening, "card terran:research zerg:build roll=9")
			d.press("space " + stray)
			d.sees("Undone", "✓ Raise its Barracks", "□ Put")
			d.expect("points 0", "cards 1", "area braken.2 empty")
		})
	}
}

func TestAnOlderLineIsOfferedOnOneKey(t *testing.T) {
	for _, stray := range []string{"+", "g"} {
		d := playing(t, opening, "card terran:build", "card zerg:build")
		d.press("u u " + stray + " u")
		d.sees("R older line")
		d.readOn()
		d.sees("2 steps", "key R")
		d.press("R r")
		d.expect("cards 2", "round 1", "points 0")
		d.lacks("key R")
	}
}

func TestNotesGetNoPageOfTheirOwn(t *testing.T) {
	d := playing(t, opening)
	steps := slices.Repeat([]narrate.Entry{{Role: narrate.Step, Text: "Move it."}}, 19)
	notes := slices.Repeat([]narrate.Entry{{Role: narrate.Note, Text: "It rests."}}, 5)
	for entries, enter := range map[*[]narrate.Entry]string{
		new(slices.Concat(steps, notes)): "enter card 1", new(slices.Concat(notes, steps)): "enter read on",
	} {
		d.talk.List = dialogue.NewChecklist(*entries)
		d.resize(minWidth, minHeight)
		d.sees(enter)
	}
}

func TestEveryPageOfAWatchedGameEndsWithItsResult(t *testing.T) {
	m := match(t)
	for !m.Over() {
		if _, err := m.Step(); err != nil {
			t.Fatal(err)
		}
	}
	d := drive(t, newWatch(m, time.Second))
	w := d.top().(*watch)
	w.talk.List = dialogue.NewChecklist(slices.Repeat([]narrate.Entry{{Role: narrate.Step, Text: "Move it."}}, 25))
	d.resize(minWidth, minHeight)
	d.sees(w.talk.Voice.Verdict(), " more")
	d.send(resume(func() { w.ring(w.timer) }))
	d.sees(w.talk.Voice.Verdict())
	d.lacks(" more")
}

func TestAFinishedGameIsNotContinued(t *testing.T) {
	freshUser(t)
	if err := saved(t, opening, "set ends 2", "regroup").Close(); err != nil {
		t.Fatal(err)
	}
	d := drive(t, newApp(nil, nil))
	d.sees("›1 Set up a new game", "2 Finished: protoss-")
	d.lacks("Continue")
}

package history

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/rules"
)

func TestUndoAndRedoReachEveryStep(t *testing.T) {
	for _, saved := range []bool{false, true} {
		t.Run(fmt.Sprint("saved=", saved), func(t *testing.T) {
			h := start(t, opening)
			states := playOn(t, h, 3*keepEvery)
			if saved {
				kept(t, h)
				h = restart(t, h)
			}
			for _, want := range slices.Backward(states[:len(states)-1]) {
				must(h.Undo())(t)
				standsAt(t, h, want)
			}
			_, err := h.Undo()
			refused(t, err, "nothing to undo")
			if saved {
				h = restart(t, h)
			}
			for _, want := range states[1:] {
				must(h.Redo())(t)
				standsAt(t, h, want)
			}
			_, err = h.Redo()
			refused(t, err, "nothing to redo")
		})
	}
}

// A game that is closed and opened before every step must go as one that never is.
func TestARestartChangesNothing(t *testing.T) {
	for _, first := range openings(t) {
		t.Run(first, func(t *testing.T) {
			steady, stopped := start(t, first), start(t, first)
			kept(t, stopped)
			for i := range 40 {
				if i%4 == 0 {
					stopped = restart(t, stopped)
				}
				want, got := do(t, steady, next(steady)), do(t, stopped, next(stopped))
				if said(got) != said(want) {
					t.Fatalf("step %d says\n%s\nwant\n%s", i, said(got), said(want))
				}
			}
			standsAt(t, stopped, steady.Game.State())
		})
	}
}

func TestAStepTakenAgainHasTheSameLuck(t *testing.T) {
	h := start(t, opening)
	kept(t, h)
	states := playOn(t, h, 12)
	for range 12 {
		must(h.Undo())(t)
	}
	h = restart(t, h)
	playOn(t, h, 12)
	standsAt(t, h, states[12])
}

func TestANewStepHasNothingToRedo(t *testing.T) {
	h := start(t, opening, "set points 1", "set points 2")
	kept(t, h)
	must(h.Undo())(t)
	do(t, h, "set points 3")
	h = restart(t, h)
	if h.CanRedo() {
		t.Fatal("the step that was undone can be redone")
	}
	must(h.Undo())(t)
	holds(t, h, "points 1")
}

func TestUndoListsWhatToPutBack(t *testing.T) {
	h := start(t, opening, "card terran:build")
	says(t, must(h.Undo())(t), "Path 1 (Chau Sara) has, from the front, 3 Marines.")
	says(t, must(h.Redo())(t), "Path 1 (Chau Sara) has, from the front, 6 Marines.")
}

func TestABattleIsSavedAtEveryPoint(t *testing.T) {
	lines := append(slices.Clone(midSkirmish), "battle play", "battle done")
	steady, stopped := start(t, opening), start(t, opening)
	kept(t, stopped)
	for _, line := range lines {
		want, got := do(t, steady, line), do(t, stopped, line)
		if stopped = restart(t, stopped); said(got) != said(want) || stopped.Game.Battle != steady.Game.Battle {
			t.Fatalf("after %s the battle differs; it says\n%s\nwant\n%s", line, said(got), said(want))
		}
	}
	standsAt(t, stopped, steady.Game.State())
	holds(t, stopped, "battle none")
}

func TestAFailedCommandChangesNothing(t *testing.T) {
	h := start(t, opening, "draw")
	path, state := kept(t, h), h.Game.State()
	before := contents(t, path)
	_, err := h.Do(must(notation.ParseText(h.Game, "card terran:build roll=7"))(t))
	refused(t, err, "left over")
	_, err = h.Slip(typed("set area braken.1 player zergling*9"))
	refused(t, err, "at most")
	_, err = h.Slip(typed(opening))
	refused(t, err, "one `new`")
	if standsAt(t, h, state); contents(t, path) != before {
		t.Error("the save changed")
	}
}

func TestScratchLeavesTheGameAlone(t *testing.T) {
	h := start(t, opening)
	path := kept(t, h)
	states := playOn(t, h, 3)
	before := contents(t, path)
	scratch := h.Scratch()
	must(scratch.Undo())(t)
	do(t, scratch, "set points 9")
	if standsAt(t, h, states[3]); contents(t, path) != before {
		t.Error("the save changed")
	}
	must(h.Undo())(t)
	standsAt(t, h, states[2])
}

func TestExportReachesThePositionAndDeck(t *testing.T) {
	for _, first := range openings(t) {
		t.Run(first, func(t *testing.T) {
			h := start(t, first)
			kept(t, h)
			do(t, h, "draw")
			must(h.Slip(typed("set points 2")))(t)
			playOn(t, h, 30)
			must(h.Undo())(t)
			h = restart(t, h)
			lines := must(h.Export())(t)
			standsAt(t, start(t, lines[0], lines[1:]...), h.Game.State())

			// With everything stated, another seed makes no difference.
			again := start(t, strings.Replace(lines[0], "seed=11", "seed=12", 1), lines[1:]...)
			if got, want := notation.Show(again.Game), notation.Show(h.Game); !slices.Equal(got, want) {
				t.Errorf("another seed reaches\n%q\nwant\n%q", got, want)
			}
		})
	}
}

func TestExportStopsMidSkirmish(t *testing.T) {
	h := start(t, opening, midSkirmish...)
	lines := must(h.Export())(t)
	if again := start(t, lines[0], lines[1:]...); *again.Game.Position != *h.Game.Position {
		t.Errorf("this reaches another position:\n%s", strings.Join(lines, "\n"))
	}
}

func BenchmarkStep(b *testing.B) {
	for _, at := range []int{3, 3000} {
		b.Run(fmt.Sprint("at=", at), func(b *testing.B) {
			h := longGame(b, at)
			kept(b, h)
			h = restart(b, h)
			for b.Loop() {
				must(h.Do(game.Command{Move: &rules.Draw{}}))(b)
				b.StopTimer()
				must(h.Undo())(b)
				b.StartTimer()
			}
		})
	}
}

func BenchmarkUndoAndRedo(b *testing.B) {
	h := longGame(b, 3000)
	kept(b, h)
	h = restart(b, h)
	for b.Loop() {
		must(h.Undo())(b)
		must(h.Redo())(b)
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, at := range []int{3, 3000} {
		b.Run(fmt.Sprint("at=", at), func(b *testing.B) {
			h := longGame(b, at)
			path := kept(b, h)
			check(b, h.Close())
			for b.Loop() {
				check(b, must(Open(path))(b).Close())
			}
		})
	}
}

// longGame is at least so many steps on a crowded table, ready for a card. It has no regroups, so that it never ends.
func longGame(b *testing.B, steps int) *History {
	h := start(b, opening, "set points 99")
	for h.steps < steps || h.Game.Battle.Open {
		do(b, h, strings.Replace(next(h), "regroup", "draw", 1))
	}
	return h
}

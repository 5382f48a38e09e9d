package history

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
)

func undo(t *testing.T, h *History, steps int) {
	t.Helper()
	for range steps {
		must(h.Undo())(t)
	}
}

func TestAStrayStepLosesNothing(t *testing.T) {
	h := start(t, opening)
	kept(t, h)
	states := playOn(t, h, 12)
	undo(t, h, 12)
	_, err := h.RedoOlder()
	refused(t, err, "no older line")
	do(t, h, "set points 9")
	h = restart(t, h)
	says(t, must(h.Undo())(t), "An older line of 12 steps waits here: `redo older`")
	must(h.RedoOlder())(t)
	h = restart(t, h)
	for _, want := range states[2:] {
		must(h.Redo())(t)
		standsAt(t, h, want)
	}
	undo(t, h, 12)
	must(h.Redo())(t)
	holds(t, h, "points 9")
}

func TestOlderLinesTakeTurns(t *testing.T) {
	h := start(t, opening)
	kept(t, h)
	for points := range 4 {
		do(t, h, fmt.Sprint("set points ", points+1))
		undo(t, h, 1)
	}
	for _, want := range []string{"3", "2", "1", "3", "2"} {
		h = restart(t, h)
		must(h.RedoOlder())(t)
		holds(t, h, "points "+want)
		says(t, must(h.Undo())(t), "one of 3")
	}

	// A stray step replaces the line that was in hand, however old that is.
	do(t, h, "set points 5")
	undo(t, h, 1)
	must(h.RedoOlder())(t)
	holds(t, h, "points 2")

	// Playing on makes it the newest.
	do(t, h, "set round 2")
	undo(t, h, 2)
	h = restart(t, h)
	must(h.Redo())(t)
	holds(t, h, "points 2")
}

// explore notes the state at every step from here on, using only the player's commands, and comes back.
func explore(t *testing.T, h *History, found map[int]string) {
	found[h.head().id] = stateText(t, h.Game)
	if h.CanRedo() {
		must(h.Redo())(t)
		explore(t, h, found)
		undo(t, h, 1)
	}
	for h.CanRedoOlder() {
		must(h.RedoOlder())(t)
		_, seen := found[h.head().id]
		if !seen {
			explore(t, h, found)
		}
		undo(t, h, 1)
		if seen {
			return
		}
	}
}

func TestEveryStepEverPlayedCanBeReached(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			h, random := start(t, opening), rand.New(rand.NewPCG(seed, 0))
			kept(t, h)
			played := map[int]string{}
			for range 150 {
				if _, seen := played[h.head().id]; !seen {
					played[h.head().id] = stateText(t, h.Game)
				}
				// A refusal is as good a part of the walk as any.
				switch random.IntN(16) {
				case 0, 1, 2, 3:
					do(t, h, next(h))
				case 4:
					_, _ = h.Slip(typed(fmt.Sprint("set points ", random.IntN(9))))
				case 5:
					_, _ = h.Reroll()
				case 6:
					_, _ = h.Override(1, "7")
				case 7:
					_, _ = h.Redo()
				case 8, 9:
					_, _ = h.RedoOlder()
				default:
					_, _ = h.Undo()
				}
			}
			played[h.head().id] = stateText(t, h.Game)
			reaches := func(name string, h *History) {
				for h.CanUndo() {
					undo(t, h, 1)
				}
				found := map[int]string{}
				explore(t, h, found)
				if !maps.Equal(found, played) {
					t.Errorf("%s reaches %d steps of %d, or other states", name, len(found), len(played))
				}
			}
			reaches("a scratch copy", h.Scratch())
			reaches("the save", must(Read(h.Path()))(t))
			reaches("the game", h)
		})
	}
}

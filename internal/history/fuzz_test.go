package history

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/save"
)

// busyGame has something in every part of a saved state: commanders, operations, a card and a skirmish under way.
func busyGame(t testing.TB) (h *History, steps []string) {
	h = start(t, opening+" with=headquarters", "draw", "draw")
	for h.Game.Battle.Open {
		do(t, h, "battle won")
	}
	do(t, h, "set operation protoss scout braken zealot", "set line path-1 terran marine*6",
		"set area chau-sara.2 player hydralisk zergling",
		"card terran:attack protoss:research pick=chau-sara.2", "battle play 5/5")
	return h, slices.Collect(strings.Lines(string(stepsText(t, h))))
}

// exercise opens some edited steps of a game, with their sums made right so that the edit is read.
// Whatever opens must be playable, and must open again once it has been played.
func exercise(t *testing.T, original *History, steps string) {
	header := must((&save.Log{Header: save.Header{Opening: original.Header.Opening}}).Text())(t)
	reopen := func(steps []byte) (*History, error) { // without compiling the rules each time
		log, err := save.Parse("game.save", slices.Concat(header, steps))
		if err != nil {
			return nil, err
		}
		return follow("game.save", log, original.Game.Rules)
	}
	h, err := reopen([]byte(resummed(steps)))
	if err != nil {
		return
	}
	// Any of these may be refused, but none may crash.
	_, _ = h.Export()
	_, _ = h.Scratch().Reroll()
	_, _ = h.Scratch().Slip(typed("set points 2"))
	_, _ = h.Scratch().Undo()
	_, _ = h.Scratch().Redo()
	narrate.VoiceOf(h.Game).Look()
	for side := range h.Game.Sides.All() {
		narrate.Inspect(h.Game, side)
	}
	for _, line := range []string{"battle play", "battle auto", "battle lost", "draw", "regroup"} {
		if c, err := notation.ParseText(h.Game, line); err == nil {
			_, _ = h.Do(c)
		}
	}
	standsAt(t, must(reopen(stepsText(t, h)))(t), h.Game.State())
}

func TestNoNumberInAStateCrashesTheGame(t *testing.T) {
	h, steps := busyGame(t)
	last := steps[len(steps)-1]
	before, state, _ := strings.Cut(last, `"state":`)
	numbers := []string{"200", "-1", "0", "9", "9223372036854775807"}
	if testing.Short() {
		numbers = numbers[:1]
	}
	for _, at := range places(`\d+`, state) {
		for _, n := range numbers {
			t.Run(state[max(0, at[0]-20):at[0]]+n, func(t *testing.T) {
				exercise(t, h, before+`"state":`+state[:at[0]]+n+state[at[1]:])
			})
		}
	}
}

func TestNoMissingNameInAStateCrashesTheGame(t *testing.T) {
	h, steps := busyGame(t)
	before, state, _ := strings.Cut(steps[len(steps)-1], `"state":`)
	for _, at := range places(`"[^"]*"`, state) {
		t.Run(state[at[0]:at[1]], func(t *testing.T) {
			exercise(t, h, before+`"state":`+state[:at[0]]+`""`+state[at[1]:])
		})
	}
}

func FuzzParse(f *testing.F) {
	h, steps := busyGame(f)
	for _, step := range steps {
		f.Add(step)
	}
	must(h.Slip(typed("set points 1")))(f)
	must(h.Undo())(f)
	f.Add(strings.Join(slices.Collect(strings.Lines(string(stepsText(f, h))))[len(steps)-2:], ""))
	f.Fuzz(func(t *testing.T, steps string) { exercise(t, h, steps) })
}

// places is where a pattern stands in a state. A short run takes one in four.
func places(pattern, state string) (all [][]int) {
	for i, at := range regexp.MustCompile(pattern).FindAllStringIndex(state, -1) {
		if !testing.Short() || i%4 == 0 {
			all = append(all, at)
		}
	}
	return all
}

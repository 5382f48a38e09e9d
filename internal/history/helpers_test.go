package history

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/packs"
)

const opening = "new player=zerg seed=7 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

// midSkirmish stops after the first of a battle's two skirmishes, with half a card to come.
var midSkirmish = []string{
	"set area chau-sara.2 player hydralisk zergling",
	"card terran:attack protoss:research pick=chau-sara.2",
	"battle play 5/5",
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got the error %v, want one that says %q", err, want)
	}
}

func start(t testing.TB, first string, rest ...string) *History {
	t.Helper()
	line := must(notation.Cut(first))(t)
	r := must(packs.Load(notation.RecipeOf(line)))(t)
	h, _, err := Start(r, must(notation.Parse(game.New(r), line))(t))
	check(t, err)
	t.Cleanup(func() { check(t, h.Close()) })
	do(t, h, rest...)
	return h
}

func do(t testing.TB, h *History, lines ...string) (told []narrate.Entry) {
	t.Helper()
	for _, line := range lines {
		if fact, ok := strings.CutPrefix(line, "expect "); ok {
			holds(t, h, fact)
		} else if !strings.HasPrefix(line, "#") {
			told = must(h.Do(must(notation.ParseText(h.Game, line))(t)))(t)
		}
	}
	return told
}

// next is a command that takes any game on, even one that is over.
func next(h *History) string {
	switch g := h.Game; {
	case g.Battle.Open:
		return "battle won"
	case g.Over():
		return "set points 1"
	case g.Dealt >= g.Rules.OrdersPerRound:
		return "regroup"
	}
	return "draw"
}

// playOn takes n steps, and gives the state before each and after the last.
func playOn(t testing.TB, h *History, n int) []game.State {
	t.Helper()
	states := []game.State{h.Game.State()}
	for range n {
		do(t, h, next(h))
		states = append(states, h.Game.State())
	}
	return states
}

func kept(t testing.TB, h *History) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.save")
	check(t, h.Keep(path))
	return path
}

func open(t testing.TB, path string) *History {
	t.Helper()
	h := must(Open(path))(t)
	t.Cleanup(func() { check(t, h.Close()) })
	return h
}

func restart(t testing.TB, h *History) *History {
	t.Helper()
	path := h.Path()
	check(t, h.Close())
	return open(t, path)
}

func contents(t testing.TB, path string) string {
	t.Helper()
	return string(must(os.ReadFile(path))(t))
}

func standsAt(t *testing.T, h *History, want game.State) {
	t.Helper()
	wanted := h.Game.Fork()
	wanted.Restore(&want)
	if got, want := stateText(t, h.Game), stateText(t, wanted); got != want {
		t.Fatalf("the game stands at\n%s\nwant\n%s", got, want)
	}
}

func stateText(t *testing.T, g *game.Game) string {
	t.Helper()
	return string(must(json.Marshal(must(notation.RecordOf(g))(t)))(t))
}

func said(entries []narrate.Entry) string { return strings.Join(narrate.Aloud(entries), "\n") }

func says(t *testing.T, entries []narrate.Entry, want string) {
	t.Helper()
	if !strings.Contains(said(entries), want) {
		t.Fatalf("it says\n%s\nwant %q in that", said(entries), want)
	}
}

func holds(t testing.TB, h *History, fact string) {
	t.Helper()
	if v := must(notation.Expect(h.Game, must(notation.Cut(fact))(t)))(t); !v.Holds {
		t.Fatalf("got %s, want %s", v.Actual, fact)
	}
}

func rolls(t *testing.T, h *History) (totals []int) {
	t.Helper()
	for _, a := range slices.DeleteFunc(must(h.Asked())(t), func(a game.Asked) bool { return !a.IsRoll() }) {
		totals = append(totals, a.Answer)
	}
	return totals
}

// openings starts a game as each faction of each built-in pack, and against commanders.
func openings(t testing.TB) (lines []string) {
	t.Helper()
	for _, pack := range packs.Names() {
		r := must(packs.Load(game.Recipe{Pack: pack}))(t)
		for _, f := range r.Factions {
			if f.Playable {
				lines = append(lines, "new seed=11 pack="+pack+" player="+f.ID)
			}
			if f.Playable && testing.Short() {
				break
			}
		}
		if last := len(lines) - 1; r.HasBoard() {
			lines = append(lines, lines[last]+" commander=turtle", lines[last]+" with=headquarters")
		}
	}
	return lines
}

// stepsText is a save without its headers.
func stepsText(t testing.TB, h *History) []byte {
	return bytes.SplitAfterN(must(h.Text())(t), []byte("\n"), headerLines+1)[headerLines]
}

func typed(text string) func(*game.Game) (game.Command, error) {
	return func(g *game.Game) (game.Command, error) { return notation.ParseText(g, text) }
}

// As in the program itself: loading packs makes much garbage.
func init() { debug.SetGCPercent(300) }

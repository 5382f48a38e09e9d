package history

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/packs"
)

// exported runs a game's script, and checks that it reaches all but the same unrolled dice.
func exported(t *testing.T, h *History) string {
	t.Helper()
	lines := must(h.Export())(t)
	if last := lines[len(lines)-1]; !strings.HasPrefix(last, "expect ") {
		t.Errorf("the script ends with %s", last)
	}
	again := start(t, lines[0], lines[1:]...)
	again.Game.Luck, again.Game.Army = h.Game.Luck, h.Game.Army // no fact tells how old a list is
	standsAt(t, again, h.Game.State())
	return strings.Join(lines, "\n")
}

func TestExportNoticesAChangeToTheUsersRules(t *testing.T) {
	add := func(text string) func(string) {
		return func(path string) { check(t, os.WriteFile(path, []byte(contents(t, path)+text), 0o600)) }
	}
	edit := func(from, to string) func(string) {
		return func(path string) {
			check(t, os.WriteFile(path, []byte(strings.ReplaceAll(contents(t, path), from, to)), 0o600))
		}
	}
	remove := func(path string) { check(t, os.Remove(path)) }
	for name, c := range map[string]struct {
		file    string
		change  func(path string)
		refusal string
	}{
		"overlay edited":      {"mine.toml", edit("12", "13"), "mine.toml: has changed"},
		"overlay gone":        {"mine.toml", remove, "would not find these rules"},
		"overlay commented":   {"mine.toml", add("# for Sunday\n"), ""},
		"overlay resaved":     {"mine.toml", edit("\n", " \r\n"), ""},
		"pack edited":         {"pack/pack.toml", edit("target = 15", "target = 14"), "pack.toml: has changed"},
		"file of a pack gone": {"pack/more.toml", remove, "more.toml: has gone"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			check(t, os.CopyFS("pack", must(packs.Find(packs.Default))(t).FS))
			check(t, os.WriteFile("mine.toml", []byte("[game]\ntarget = 12\n"), 0o600))
			check(t, os.WriteFile(filepath.Join("pack", "more.toml"), nil, 0o600))
			h := start(t, opening+" pack=pack with=mine.toml", "draw")
			c.change(c.file)
			if c.refusal == "" {
				exported(t, h)
				return
			}
			_, err := h.Export()
			refused(t, err, c.refusal)
		})
	}
}

func TestExportOutlivesAChangeToTheBuiltInRules(t *testing.T) {
	r := must(packs.Load(game.Recipe{}))(t)
	old := append(slices.Clone(r.Files), game.File{Name: "starcraft/old.toml", Text: "[game]\ntarget = 12\n"})
	r = must(packs.Compile(r.Recipe, old))(t)
	h, _, err := Start(r, must(notation.ParseText(game.New(r), opening))(t))
	check(t, err)
	playOn(t, h, 6)
	if script := exported(t, h); !strings.Contains(script, "built-in rules have changed") {
		t.Errorf("it does not say so:\n%s", script)
	}
}

func TestExportOfStepsThatNowPlayDifferently(t *testing.T) {
	for exact, want := range map[string]string{"set points 1": "put that right", "set pints 2": "are left out"} {
		h := start(t, opening, "draw", "set points 2")
		h.head().Exact = exact
		if script := exported(t, h); !strings.Contains(script, want) {
			t.Errorf("want %q in\n%s", want, script)
		}
	}
	for fact, steps := range map[string][]string{"set unfinished": midSkirmish, "set ending": {"autoplay"}} {
		h := start(t, opening, steps...)
		h.head().Exact = "set pints 2"
		if script := exported(t, h); !strings.Contains(script, fact) {
			t.Errorf("want %q in\n%s", fact, script)
		}
	}
}

func TestExportOfADamagedSaveReachesTheSameGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes over a second")
	}
	for _, first := range openings(t) {
		t.Run(first, func(t *testing.T) {
			h := start(t, first)
			for h.steps < 12 || h.Game.Battle.Open {
				playOn(t, h, 1)
			}
			whole := slices.Collect(strings.Lines(string(must(h.Text())(t))))
			for _, line := range []int{headerLines, 9, len(whole) - 2} {
				t.Run(fmt.Sprint("line ", line+1), func(t *testing.T) {
					lines := slices.Clone(whole)
					lines[line] = flipped(lines[line])
					exported(t, must(Parse("game.save", []byte(strings.Join(lines, ""))))(t))
				})
			}
		})
	}
}

func TestShowLetsAGameGoOnAsItWould(t *testing.T) {
	for _, first := range openings(t) {
		t.Run(first, func(t *testing.T) {
			h := start(t, first, "autoplay 6")
			shown := start(t, first, notation.Show(h.Game)...)
			do(t, h, "draw", "autoplay 3")
			do(t, shown, "draw", "autoplay 3")
			shown.Game.Army = h.Game.Army
			standsAt(t, shown, h.Game.State())
		})
	}
}

func TestAMindNeedsItsCommander(t *testing.T) {
	lines := notation.Show(start(t, opening+" commander=turtle", "card terran:build").Game)
	if !slices.Contains(lines, "# commander terran turtle") || !slices.Contains(lines, "set played 1") {
		t.Errorf("it shows\n%s", strings.Join(lines, "\n"))
	}
	mind := lines[slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "set mind terran") })]
	classic := &draft{game: start(t, opening).Game}
	refused(t, classic.add(mind), "commander=")
	refused(t, classic.add(`set mind terran state="{"`), "copy the whole line")
}

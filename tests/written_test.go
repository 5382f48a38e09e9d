package tests

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/rules"
)

// writtenScripts is the scripts whose packs and overlays write rules.
func writtenScripts(t *testing.T) []string {
	all := filesUnder(t, "mechanics", ".inv")
	const others = "ford dig-in moments cards-that-do board-members research-rows fixed-units keep wildfire " +
		"tracked-regroup"
	for name := range strings.FieldsSeq(others) {
		all = append(all, "language/"+name+".inv")
	}
	return all
}

func TestEveryMechanicHasAScript(t *testing.T) {
	for _, pack := range filesUnder(t, "mechanics", "pack.toml") {
		checksSomething(t, filepath.Dir(pack)+".inv")
	}
}

func TestWrittenRulesSurviveAtEveryStep(t *testing.T) {
	for i, path := range writtenScripts(t) {
		if testing.Short() && i%4 != 0 {
			continue
		}
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			s := &script.Session{}
			for text := range strings.Lines(string(contents(t, path))) {
				execute(t, s, text)
				if line, _ := notation.Cut(text); !line.Blank() && line.Verb() != "set" && !script.OnlyLooks(line) {
					survives(t, s.History, text)
				}
			}
			execute(t, s, "log all", "why", "look")
		})
	}
}

func TestSimulatedPlayOfWrittenRulesSurvives(t *testing.T) {
	others := []string{"language/ford/pack.toml", "keep/pack.toml", "wildfire/pack.toml"}
	for _, pack := range append(filesUnder(t, "mechanics", "pack.toml"), others...) {
		t.Run(pack, func(t *testing.T) {
			t.Parallel()
			s := &script.Session{}
			execute(t, s, "new seed=3 rounds=9 pack="+filepath.Dir(pack))
			for !s.History.Game.Over() {
				execute(t, s, "autoplay 3")
				survives(t, s.History, "autoplay 3")
			}
		})
	}
}

// survives checks that a save, `show` and `export` each give the game back.
func survives(t *testing.T, h *history.History, after string) {
	t.Helper()
	g := h.Game
	record, err := notation.RecordOf(g)
	noError(t, err)
	restored := g.Fork()
	if err := notation.Restore(restored, &record); err != nil || restored.State() != g.State() {
		t.Fatalf("after %s a save gives another state (%v):\n%s", after, err, record)
	}
	exported, err := h.Export()
	if err != nil || slices.ContainsFunc(exported, func(line string) bool { return strings.HasPrefix(line, "#") }) {
		t.Fatalf("after %s the export is not a plain replay (%v):\n%s", after, err, strings.Join(exported, "\n"))
	}
	unheard := game.New(g.Rules)
	for _, line := range exported {
		if c, err := notation.ParseText(unheard, line); err == nil { // the rest are `expect` lines
			noError(t, unheard.Apply(c))
		}
	}
	if unheard.Turn != g.Turn || unheard.Kept != g.Kept {
		t.Fatalf("after %s the export reaches another state", after)
	}
	shown, again := notation.Show(g), game.New(g.Rules)
	for _, line := range slices.Insert(slices.Clone(shown), 0, h.Header.Opening) {
		if !strings.HasPrefix(line, "#") {
			c, err := notation.ParseText(again, line)
			if err == nil {
				err = again.Apply(c)
			}
			if err != nil {
				t.Fatalf("after %s `show` prints %s: %v", after, line, err)
			}
		}
	}
	same := slices.Equal(notation.FactTexts(again), notation.FactTexts(g)) && notation.SameMoment(again, g)
	for side := range g.Seats {
		same = same && again.Seats[side].Bonus == g.Seats[side].Bonus
	}
	if !same {
		t.Fatalf("after %s `show` gives another game:\n%s", after, strings.Join(shown, "\n"))
	}
}

func TestHiddenCountersAreShownOnlyAtTheEnd(t *testing.T) {
	const game = "new pack=mechanics/18-secret-force seed=1\nset round 2\nset counter pool 21\nregroup\nregroup\n"
	if out := told(t, "secret", game+"draw roll=1\nanswer 0\nundo\nlog all\nwhy\nlook\n"); strings.Contains(out, "41") {
		t.Errorf("the pool is told:\n%s", out)
	}
	if out := told(t, "secret", game+"show"); strings.Contains(out, "counter pool") {
		t.Errorf("the pool is shown:\n%s", out)
	}
	if out := told(t, "secret", game+"end\nshow"); !strings.Contains(out, "set counter pool 41") {
		t.Errorf("the pool is still hidden:\n%s", out)
	}
}

func TestRefusalsOfWrittenRulesSayWhatToDo(t *testing.T) {
	for lines, want := range map[string]string{
		"draw card=ambush":                     "muster, march or spies",
		"draw card=spies roll=2":               "move it to `answer`",
		"draw card=muster,march":               "no more cards were drawn",
		"attack town":                          "has no factions or planets",
		"card zerg:attack":                     "has no action deck",
		"act flee":                             "has no actions",
		"set counter raiders 2":                "unknown area",
		"set counter raiders town 5":           "use 0 to 4",
		"set pile raids discards march*3":      "which is 2",
		"set secrets 00":                       "not this game's secrets",
		"draw card=spies\nanswer maybe":        "no or yes",
		"draw card=spies\nset ending sacked":   "answer it first",
		"discards loot":                        "unknown deck",
		"draw card=spies\nreroll":              "rolled and picked nothing",
		"new pack=language/ford option=hard:1": "has no options",
	} {
		var s script.Session
		err := s.Run("", strings.NewReader("new pack=language/ford seed=1\n"+lines), script.Text(new(strings.Builder)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", lines, err, want)
		}
	}
}

// Whatever completion offers may be refused, but never with a panic.
func TestEveryWordIsSafeWithNoBoard(t *testing.T) {
	for _, start := range []string{"show", "draw card=spies", "end"} {
		s := &script.Session{}
		execute(t, s, "new pack=language/ford seed=1", start)
		lines := script.Verbs()
		for _, fact := range notation.Facts() {
			lines = append(lines, "set "+fact.Name, "expect "+fact.Name)
		}
		for _, line := range lines {
			for _, rest := range []string{"", " 1", " town", " player", " none", " T1", " town player"} {
				trial := &script.Session{History: s.History.Scratch()}
				trial.Complete(line + rest + " ")
				trial.Complete(line + rest + " dead=")
				if line != "new" {
					_, _ = trial.Exec(line + rest)
				}
			}
		}
		got := s.Complete("expect counter raiders wo")
		if !slices.Equal(got, []string{"expect counter raiders woods"}) {
			t.Errorf("completion gives %q", got)
		}
	}
}

func TestOwnCardsAndDiceAreAskedFor(t *testing.T) {
	s := &script.Session{}
	execute(t, s, "new pack=mechanics/05-draws-cause-draws seed=1")
	c := game.Command{Move: &rules.Draw{}, Luck: game.Stated{OwnCards: true, OwnDice: true}}
	var asked []string
	for len(asked) < 9 {
		_, err := s.Do(c)
		if need, ok := errors.AsType[*game.NeedCard](err); ok {
			asked, c.Luck.Cards = append(asked, need.Deck.ID), append(c.Luck.Cards, need.Candidates[0])
		} else if need, ok := errors.AsType[*game.NeedRoll](err); ok {
			asked, c.Luck.Rolls = append(asked, need.Dice.String()), append(c.Luck.Rolls, 3)
		} else {
			noError(t, err)
			break
		}
	}
	if got := strings.Join(asked, " "); got != "bag d6 bag d6" {
		t.Errorf("it asks for %s", got)
	}
	execute(t, s, "expect said sector 3", "expect pile bag discards creature*2")
}

func TestEndlessQuestionsFailASimulatedGame(t *testing.T) {
	dir := t.TempDir()
	const pack = "[game]\nname = \"Nag\"\norders_per_round = 1\n[questions]\n" +
		"more = { text = \"More?\", simulated = \"1 == 1\" }\n" +
		"[turn]\nwhile = \"ask(more)\"\ndo = [\"say Again.\"]\n"
	noError(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(pack), 0o600))
	s := &script.Session{}
	execute(t, s, fmt.Sprintf(`new pack="%s"`, dir))
	if _, err := s.Exec("autoplay 1"); err == nil || !strings.Contains(err.Error(), "pack.toml:") {
		t.Errorf("got %v", err)
	}
	execute(t, s, "expect played 0")
}

func TestAFailingRuleChangesNothing(t *testing.T) {
	dir := t.TempDir()
	const pack = "[game]\nname = \"Slip\"\norders_per_round = 1\n[counters]\nn = {}\n[questions]\n" +
		"share = { text = \"Among how many?\", kind = \"number\" }\n" +
		"[turn]\ndo = [\"add n 1\", \"add n 6 / ask(share)\"]\n"
	noError(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(pack), 0o600))
	s := &script.Session{}
	execute(t, s, fmt.Sprintf(`new pack="%s"`, dir), "draw")
	before := s.History.Game.State()
	if _, err := s.Exec("answer 0"); err == nil || !strings.Contains(err.Error(), "pack.toml:9:") {
		t.Errorf("got %v", err)
	}
	if s.History.Game.State() != before {
		t.Error("the game has changed")
	}
	execute(t, s, "answer 2", "expect counter n 4")
}

package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/history"
	"invader/internal/notation"
	"invader/internal/save"
	"invader/internal/script"
)

// The saves stand for games on people's tables, so UPDATE=1 leaves them alone: every release must open them.
// To add one, write NAME.inv so that it ends in `expect` lines, and run `invader run NAME.inv --save NAME.save`.
// NAME.save is of format version 1, and NAME-v2.save is the same game, or a newer kind, in version 2.
// Each stands at a battle or a question.
func TestKeptSavesOpenAndPlayOn(t *testing.T) {
	for _, source := range filesUnder(t, "saves", ".save") {
		t.Run(source, func(t *testing.T) {
			s := openCopy(t, source)
			h := s.History
			stood, played := h.Game.State(), h.Game.Played
			goOn := "battle auto"
			if !h.Game.Battle.Open {
				goOn = "answer yes"
			}
			if h.Notice != "" {
				t.Fatalf("it does not open cleanly: %s", h.Notice)
			}
			execute(t, s, lastExpects(t, scriptOf(source))...)
			for h.CanUndo() {
				execute(t, s, "undo")
			}
			for h.CanRedo() {
				execute(t, s, "redo")
			}
			if h.Game.State() != stood {
				t.Fatal("undoing and redoing it all ends somewhere else")
			}
			execute(t, s, "log all", goOn, "autoplay 8")
			if h.Game.Played == played {
				t.Error("no card was played")
			}
			again, err := history.Read(h.Path())
			if err != nil || again.Notice != "" || again.Game.Played != h.Game.Played {
				t.Errorf("the steps played on are not in the save: %v", err)
			}
		})
	}
}

func TestKeptSavesExport(t *testing.T) {
	for _, source := range filesUnder(t, "saves", ".save") {
		t.Run(source, func(t *testing.T) {
			s := openCopy(t, source)
			if strings.Contains(source, "headquarters") {
				execute(t, s, "undo") // its skirmish would be an ambush by today's rules, which a script uses
			}
			lines, err := s.History.Export()
			if err != nil {
				t.Fatal(err)
			}
			stands := lastExpects(t, scriptOf(source))
			execute(t, &script.Session{}, append(lines, stands...)...)
		})
	}
}

func scriptOf(source string) string {
	return strings.TrimSuffix(strings.TrimSuffix(source, save.Suffix), "-v2") + ".inv"
}

func TestAVersion1SaveIsUpgradedWhenItIsPlayedOn(t *testing.T) {
	const source = "saves/headquarters.save"
	old := string(contents(t, source))
	oldSteps := strings.SplitAfterN(old, "\n", 3)[2]
	for name, playOn := range map[string]func(*testing.T, *script.Session){
		"in place": func(t *testing.T, s *script.Session) { execute(t, s, "battle auto") },
		"from and to the same file": func(t *testing.T, s *script.Session) {
			path := s.History.Path()
			noError(t, s.Close())
			h, err := history.Read(path)
			noError(t, err)
			s.History = h
			execute(t, s, "battle auto")
			noError(t, h.Keep(path))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := openCopy(t, source)
			path := s.History.Path()
			if string(contents(t, path)) != old {
				t.Fatal("opening it has changed it")
			}
			playOn(t, s)
			noError(t, s.Close())
			now := string(contents(t, path))
			if strings.Count(now, `"version":2`) != 2 || !strings.Contains(now, oldSteps) {
				t.Error("its headers are not of version 2, or its old steps have changed")
			}
			if !strings.Contains(now, `"inherited":true`) {
				t.Error("it has no copy of the rules that it inherits")
			}
			again := openCopy(t, path)
			if again.History.Notice != "" || again.History.Game.State() != s.History.Game.State() {
				t.Errorf("it opens somewhere else: %s", again.History.Notice)
			}
			execute(t, again, "undo")
			execute(t, again, lastExpects(t, scriptOf(source))...)
		})
	}
}

// A state that is refused is played again without a word, so each is read here on its own.
func TestEveryStateOfAKeptSaveIsRestored(t *testing.T) {
	for _, source := range filesUnder(t, "saves", ".save") {
		h := openCopy(t, source).History
		for _, line := range h.Lines {
			if line.Step > 0 {
				body, err := line.Read()
				noError(t, err)
				noError(t, notation.Restore(h.Game.Fork(), &body.State))
			}
		}
	}
}

func openCopy(t *testing.T, source string) *script.Session {
	t.Helper()
	path := filepath.Join(t.TempDir(), filepath.Base(source))
	if err := os.WriteFile(path, contents(t, source), 0o600); err != nil {
		t.Fatal(err)
	}
	h, err := history.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = h.Close() })
	return &script.Session{History: h}
}

func execute(t *testing.T, s *script.Session, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if _, err := s.Exec(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
}

// lastExpects is the `expect` lines that a script ends with.
func lastExpects(t *testing.T, path string) (lines []string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(string(contents(t, path)))) {
		if lines = append(lines, line); !strings.HasPrefix(line, "expect ") {
			lines = nil
		}
	}
	if lines == nil {
		t.Fatalf("%s must end with `expect` lines that say where its save stands", path)
	}
	return lines
}

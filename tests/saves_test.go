package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/history"
	"invader/internal/script"
)

// The saves stand for games on people's tables, so UPDATE=1 leaves them alone: every release must open them.
// To add one, write NAME.inv so that it ends in `expect` lines, and run `invader run NAME.inv --save NAME.save`.
func TestKeptSavesOpenAndPlayOn(t *testing.T) {
	for _, source := range filesUnder(t, "saves", ".save") {
		t.Run(source, func(t *testing.T) {
			s := openCopy(t, source)
			h := s.History
			stood, played := h.Game.State(), h.Game.Played
			if h.Notice != "" || !h.Game.Battle.Open {
				t.Fatalf("it does not open cleanly in a battle: %s", h.Notice)
			}
			execute(t, s, lastExpects(t, strings.TrimSuffix(source, history.Suffix)+".inv")...)
			for h.CanUndo() {
				execute(t, s, "undo")
			}
			for h.CanRedo() {
				execute(t, s, "redo")
			}
			if h.Game.State() != stood {
				t.Fatal("undoing and redoing it all ends somewhere else")
			}
			execute(t, s, "log all", "battle auto", "autoplay 8")
			if h.Game.Played == played {
				t.Error("no card was played")
			}
			if again, err := history.Read(h.Path()); err != nil || again.Notice != "" || again.Game.Played != h.Game.Played {
				t.Errorf("the steps played on are not in the save: %v", err)
			}
		})
	}
}

func TestKeptSavesExport(t *testing.T) {
	for _, source := range filesUnder(t, "saves", ".save") {
		t.Run(source, func(t *testing.T) {
			lines, err := openCopy(t, source).History.Export()
			if err != nil {
				t.Fatal(err)
			}
			stands := lastExpects(t, strings.TrimSuffix(source, history.Suffix)+".inv")
			execute(t, &script.Session{}, append(lines, stands...)...)
		})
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

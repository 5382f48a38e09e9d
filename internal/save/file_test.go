package save

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestALinePastTheLimitIsRefused(t *testing.T) {
	l := &Log{}
	if err := l.Keep(filepath.Join(t.TempDir(), "game.save")); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = l.Close() }()
	// The file grows as if by its own steps.
	f := l.file
	if err := f.out.Truncate(MaxSize); err != nil {
		t.Fatal(err)
	}
	f.size, f.tail = MaxSize, nil
	f.stat, _ = f.out.Stat()
	err := l.Append(&Line{Link: Link{At: 1}})
	if err == nil || !strings.Contains(err.Error(), "a save holds at most") || len(l.Lines) != 0 || !f.intact() {
		t.Errorf("it gives %v, and has %d lines", err, len(l.Lines))
	}
}

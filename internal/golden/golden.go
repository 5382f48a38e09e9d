// Package golden compares what a test made with a file in the repository.
// With UPDATE=1 in the environment it rewrites the file instead.
package golden

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// Updating tells whether files are being rewritten.
func Updating() bool { return os.Getenv("UPDATE") != "" }

// File checks that a file holds exactly some text.
func File(t testing.TB, path, text string) {
	t.Helper()
	if Updating() {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if old := read(t, path); old != text {
		t.Errorf("%s is out of date. If the change is meant, run this test with UPDATE=1.\n%s", path,
			udiff.Unified(path, "now", old, text))
	}
}

// Section checks the part of a Markdown page between <!-- generated NAME --> and <!-- end -->.
func Section(t testing.TB, path, name, text string) {
	t.Helper()
	open, end := fmt.Sprintf("<!-- generated %s -->\n", name), "<!-- end -->"
	before, rest, _ := strings.Cut(read(t, path), open)
	_, after, found := strings.Cut(rest, end)
	if !found {
		t.Fatalf("%s needs the lines %s%s", path, open, end)
	}
	File(t, path, before+open+"\n"+strings.TrimSpace(text)+"\n\n"+end+after)
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

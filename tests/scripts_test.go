// Package tests holds the checks of the whole program: scripts, the command line and the manual.
package tests

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/script"
	"invader/packs"
	"invader/rules/event"
)

// filesUnder lists the files with an extension, or with "" all, in a folder and those below it,
// bar hidden folders.
func filesUnder(t testing.TB, dir, ext string) (paths []string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != dir && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() && strings.HasSuffix(path, ext) {
			paths = append(paths, filepath.ToSlash(path))
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("no %s files under %s: %v", ext, dir, err)
	}
	return paths
}

func contents(t testing.TB, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestScripts(t *testing.T) {
	for _, path := range filesUnder(t, ".", ".inv") {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			told(t, path, string(contents(t, path)))
		})
	}
}

// told runs a script that must pass, and gives what it printed.
func told(t testing.TB, path, text string) string {
	t.Helper()
	var session script.Session
	var out strings.Builder
	if err := session.Run(path, strings.NewReader(text), script.Text(&out)); err != nil {
		t.Fatalf("%s\n%v", &out, err)
	}
	return out.String()
}

func TestSpellingMakesNoDifference(t *testing.T) {
	for _, path := range filesUnder(t, "scenarios", ".inv") {
		text := string(contents(t, path))
		want := told(t, path, text)
		for name, variant := range map[string]string{
			"a byte-order mark": "\uFEFF" + text,
			"CRLF":              strings.ReplaceAll(text, "\n", "\r\n"),
			"capitals":          strings.ToUpper(text),
			"spaces": strings.NewReplacer(" ", " \t ", ",", " , ", "=", " = ", "*", " * ", "\n",
				" \n\n ").Replace(text),
			"no last line end": strings.TrimSpace(text),
		} {
			if told(t, path, variant) != want {
				t.Errorf("%s is told differently with %s", path, name)
			}
		}
	}
}

func TestEveryRuleHasAScript(t *testing.T) {
	for rule := event.NoRule + 1; rule < event.RuleCount; rule++ {
		checksSomething(t, "rules/"+rule.String()+".inv")
	}
}

func TestEveryHouseRuleHasAScript(t *testing.T) {
	for _, overlay := range overlays(t) {
		if overlay.Kind == packs.HouseRule {
			checksSomething(t, "house-rules/"+overlay.ID+".inv")
		}
	}
}

// overlays is the default pack's.
func overlays(t *testing.T) (all []packs.Overlay) {
	t.Helper()
	pack, err := packs.Find(packs.Default)
	if err != nil {
		t.Fatal(err)
	}
	defer pack.Close()
	for _, name := range pack.OverlayNames() {
		overlay, err := pack.Overlay(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, overlay)
	}
	return all
}

func checksSomething(t *testing.T, path string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil || !bytes.Contains(text, []byte("\nexpect ")) && !bytes.Contains(text, []byte("\n! ")) {
		t.Errorf("write %s, a script that fails if its rule is broken", path)
	}
}

// BenchmarkScript is all of `invader run` but the start of the process: the pack is loaded each time.
func BenchmarkScript(b *testing.B) {
	const path = "scenarios/attack.inv"
	text := string(contents(b, path))
	for b.Loop() {
		told(b, path, text)
	}
}

package packs

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func wantSound(t *testing.T, r findings, parts ...string) {
	t.Helper()
	if len(r.Problems) > 0 {
		t.Fatal(errors.Join(r.Problems...))
	}
	for _, part := range parts {
		if text := filepath.ToSlash(strings.Join(r.Sound, "\n")); !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

func TestEverythingBuiltInIsSound(t *testing.T) {
	wantSound(t, checked("", nil), "starcraft (built in): ok", "garden (built in): ok, 5 swarms",
		"dark-templar-morph.toml: ok, on starcraft (built in) with brood-war", "headquarters.toml: ok",
		"raider.toml: ok, a commander")
}

func TestCheckFindsAnOverlaysPack(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Dir(write(t, dir, "mine/pack.toml", tinyText(t)))
	inside := write(t, mine, "overlays/short.toml", "factions.red.line_limit = 2")
	loose := write(t, dir, "loose.toml", "factions.red.line_limit = 3")
	marked := write(t, dir, "marked.toml", "overlay.pack = \"garden\"\nfactions.ant.line_limit = 3")
	second := write(t, dir, "second.toml", "overlay.needs = \"loose\"")
	wantSound(t, checked("", []string{inside, marked, "hardy-plants"}), "short.toml: ok", "marked.toml: ok, on garden",
		"hardy-plants.toml: ok, on garden")
	wantSound(t, checked("", []string{filepath.Join(mine, mainFile), loose}), "short.toml: ok", "loose.toml: ok")
	wantSound(t, checked(mine, []string{second, "short"}), "second.toml: ok", "short.toml: ok")
	wantError(t, errors.Join(checked("", []string{loose}).Problems...), "loose.toml:1: factions.red.basic is missing")
}

func TestCheckTellsAPresetFromAnOverlay(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Dir(write(t, dir, "mine/pack.toml", tinyText(t)))
	write(t, mine, "commanders/idle.toml", "")
	flier := write(t, dir, "flier.toml", "\n[production]\nwaves.up = { units = [\"air\"] }")
	wantSound(t, checked("", []string{flier, "Classic", "turtle", mine}), "flier.toml: ok, a commander",
		"turtle.toml: ok", "idle.toml: ok, a commander")
	slip := write(t, dir, "slip.toml", "think_time = 2\n[sqad]")
	wantError(t, errors.Join(checked(mine, []string{flier, slip}).Problems...),
		`flier.toml:3: no unit of Tiny carries the role "air"`, `slip.toml:2: unknown key "sqad"; did you mean squad?`)
}

func TestCheckReportsEachProblemOnce(t *testing.T) {
	mine := filepath.Dir(write(t, t.TempDir(), mainFile, tinyText(t)+"[gaem]"))
	write(t, mine, "overlays/a.toml", "game.traget = 1")
	write(t, mine, "overlays/b.toml", "\noverlay.needs = \"b\"")
	write(t, mine, "overlays/c.toml", "\noverlay.needs = \"nothing\"")
	r := checked("", []string{mine, "starcarft"})
	wantError(t, errors.Join(r.Problems...), `unknown key "gaem"`, "a.toml:1: unknown key",
		"b.toml:2: overlays cannot need each other",
		`c.toml:2: there is no overlay "nothing"`, "did you mean starcraft?")
	if len(r.Problems) != 5 || len(r.Sound) != 0 {
		t.Errorf("got problems %v, and sound %v", r.Problems, r.Sound)
	}
}

func TestCheckCoversTheUsersFolder(t *testing.T) {
	dir := ownFolder(t)
	write(t, dir, "packs/broken/pack.toml", "= 1")
	write(t, dir, "packs/garden/pack.toml", tinyText(t))
	write(t, dir, "overlays/slip.toml", "game.traget = 1")
	write(t, dir, "overlays/brood-war.toml", "")
	write(t, dir, "commanders/slow.toml", "think_time = 99")
	wantError(t, errors.Join(checked("", nil).Problems...), "pack.toml:1: ", "slip.toml:1: unknown key",
		"slow.toml:1: think_time",
		"garden: has a built-in name", "brood-war.toml: has a built-in name")
}

func TestACopyIsTheSamePackAndPointsAtItsSchemas(t *testing.T) {
	for _, name := range Names() {
		dir := filepath.Join(t.TempDir(), "new", "my copy")
		if err := Copy(name, dir); err != nil {
			t.Fatal(err)
		}
		if !sameRules(mustLoad(t, dir), mustLoad(t, name)) {
			t.Errorf("the copy of %s differs", name)
		}
		wantSound(t, checked("", []string{dir}), "overlays/")
		for _, file := range tomlFiles(t, os.DirFS(dir)) {
			first, _, _ := strings.Cut(readFile(t, filepath.Join(dir, file)), "\n")
			if _, err := os.Stat(filepath.Join(dir, filepath.Dir(file),
				strings.TrimPrefix(first, "#:schema "))); err != nil {
				t.Errorf("%s starts with %s: %v", file, first, err)
			}
		}
	}
}

func TestCopyNeverOverwrites(t *testing.T) {
	file := write(t, t.TempDir(), mainFile, "mine")
	for _, dir := range []string{file, filepath.Dir(file)} {
		wantError(t, Copy(Default, dir), "nothing is overwritten")
	}
	if readFile(t, file) != "mine" {
		t.Error("the file changed")
	}
	wantError(t, Copy("gardn", t.TempDir()), "did you mean garden?")
}

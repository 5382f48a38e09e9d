package packs

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
)

// typedDeck is cards 1 to n, with their numbers in some format.
func typedDeck(format string, n int) string {
	text := "[deck.cards]\n"
	for i := range n {
		text += fmt.Sprintf(format, i+1) +
			` = { orders = ["terran:build", "zerg:attack"], buildings = ["A", "B"] }` + "\n"
	}
	return text
}

func TestCheckAndSetUpSayWhatAnOverlayDoes(t *testing.T) {
	const unit = "figures = 1\nprice = 1\ntable = \"marine\"\nplayer_only = true"
	const faction = "invades = false\nbasic = \"x\"\nbuildings.b.levels.1.units = \"x\"\n" +
		"units.x = { figures = 1, price = 1, table = \"marine\" }"
	for _, c := range []struct{ text, does, asks string }{
		{"[planets.brakken]\nareas.1.limit = 2", "adds planet brakken and keeps 17 others",
			"mine.toml:1: brakken is a new planet; did you mean braken?"},
		{"[planets.antiga]\nareas.1.limit = 2", "adds planet antiga", "did you mean antiga-prime?"},
		{"[factions.zergs]\n" + faction, "adds faction zergs", "did you mean zerg?"},
		{"[factions.terran.units.marines]\n" + unit, "adds unit marines", "did you mean marine?"},
		{"[factions.zerg.buildings.spires]\nlevels.1.units = \"queen\"", "adds building spires", "did you mean spire?"},
		{"[factions.zerg.leaders.overmnd]\nunits = \"queen\"", "adds leader overmnd", "did you mean overmind?"},
		{"[resources.mineral]", "adds resource mineral", "did you mean minerals?"},
		{typedDeck("%02d", 1), "adds card 01", "did you mean 1?"},
		{typedDeck("%d", 18), "replaces cards 1-18 and keeps 6 others (19-24) in deck.cards", "add replace = true"},
		{typedDeck("c%d", 18), "keeps 24 others (1-24)", "add replace = true"},
		{typedDeck("p%d", 3), "adds cards p1, p2 and p3", ""},
		{"[planets.new-haven]\nareas.1.limit = 2", "adds planet new-haven", ""},
		{"[planets]\nbraken = false\nbrakken.areas.1.limit = 2", "adds planet brakken, drops planet braken", ""},
		{"[planets.braken]\nareas.1.limit = 2", "replaces area 1 and keeps 2 others (2-3)", ""},
		{"[factions.zerg.research]\n2-9.raise = \"spire\"", "replaces rows 2-9 and keeps 3 others (10-12)", ""},
		{"[combat.marine]\nreplace = true\n1-6 = { attack = 1, health = 1 }", "replaces rows 1-6 in combat.marine", ""},
		{"game.target = 9", "sets game.target", ""},
	} {
		file := write(t, t.TempDir(), "mine.toml", c.text)
		wantSound(t, checked("", []string{file}), c.does, c.asks)
		notes := mustLoad(t, Default, file).Notes
		want := 1 + min(1, len(c.asks))
		if len(notes) != want || !strings.Contains(notes[0], c.does) || !strings.Contains(notes[want-1], c.asks) {
			t.Errorf("%s\ngave the notes %q, want %q and %q", c.text, notes, c.does, c.asks)
		}
	}
}

func TestBuiltInOverlaysAreAccountedForOnlyWhenChecked(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	if err := Copy(Default, dir); err != nil {
		t.Fatal(err)
	}
	write(t, dir, "overlays/hard.toml", strings.ReplaceAll(readFile(t, dir+"/overlays/hard.toml"), "\n", "\r\n"))
	for _, pack := range []string{Default, dir} {
		if notes := mustLoad(t, pack, "brood-war", "hard", "one-colour", "headquarters").Notes; notes != nil {
			t.Errorf("%s has the notes %q", pack, notes)
		}
	}
	wantSound(t, checked("", []string{"hard"}), "replaces cards 1-9 and drops cards 10-24 in deck.cards")
}

func TestAChangeThatBreaksOtherLinesIsOneProblemAtItsOwn(t *testing.T) {
	for text, fix := range map[string]string{
		"[game]\ncombat_dice = \"d8\"":                   "write every combat and support table",
		"[game]\ncombat_dice = \"d2\"":                   "write every combat and support table",
		"[game]\nresearch_dice = \"d6\"":                 "write each research table",
		"[factions.zerg]\nresearch_dice = \"2d8\"":       "add one for each total of 2d8",
		"[deck]\nletters = 1":                            "write cards that suit it",
		"[deck]\norders = 1":                             "write cards that suit it",
		"[deck]\nbuildings = 3":                          "write cards that suit it",
		"[factions.zerg]\nline_limit = 5":                "raise line_limit",
		"[factions]\nzerg = false":                       "drop those too",
		"[factions.zerg.units]\nmutalisk = false":        "drop those too",
		"[factions.zerg.buildings]\nspire = false":       "drop those too",
		"[resources]\ngas = false":                       "drop those too",
		"[planets]\nreplace = true\na.areas.1.limit = 1": "add planets",
	} {
		file := write(t, t.TempDir(), "mine.toml", text)
		_, err := Load(game.Recipe{With: []string{"brood-war", "hard", file}})
		wantError(t, err, file+":2: ", fix)
		if strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngave %v", text, err)
		}
	}
	file := write(t, t.TempDir(), "mine.toml", "[factions.zerg]\nline_limit = 5")
	_, err := Load(game.Recipe{With: []string{file, "hard"}})
	wantError(t, err, file+":2: zerg's line holds 5")
}

func TestADeckHasNoMoreLettersThanABuildingRanksUnitsFor(t *testing.T) {
	file := write(t, t.TempDir(), "mine.toml", fmt.Sprint("[deck]\nletters = ", board.MaxLetters+1))
	_, err := Load(game.Recipe{With: []string{file}})
	wantError(t, err, file+":2: ", fmt.Sprint("1 to ", board.MaxLetters))
}

// editedCopy is a copy of the default pack with some text replaced in one file.
func editedCopy(t *testing.T, file, before, after string) string {
	dir := filepath.Join(t.TempDir(), "mine")
	if err := Copy(Default, dir); err != nil {
		t.Fatal(err)
	}
	write(t, dir, file, strings.Replace(readFile(t, filepath.Join(dir, file)), before, after, 1))
	return dir
}

func TestSoIsSuchAChangeInACopy(t *testing.T) {
	for _, c := range [][3]string{
		{"pack.toml", `combat_dice = "d6"`, `combat_dice = "d8"`},
		{"pack.toml", `research_dice = "2d6"`, `research_dice = "2d8"`},
		{"deck.toml", "letters = 2", "letters = 1"},
		{"deck.toml", "buildings = 2", "buildings = 1"},
	} {
		dir := editedCopy(t, c[0], c[1], c[2])
		above, _, _ := strings.Cut(readFile(t, filepath.Join(dir, c[0])), c[2])
		_, err := Load(game.Recipe{Pack: dir})
		wantError(t, err, fmt.Sprintf("%s:%d: ", c[0], 1+strings.Count(above, "\n")))
		if strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gave %v", c[2], err)
		}
	}
}

package tests

import (
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/packs"
)

func loaded(t *testing.T, pack string, with ...string) *game.Rules {
	t.Helper()
	r, err := packs.Load(game.Recipe{Pack: pack, With: with})
	noError(t, err)
	return r
}

func TestFirstTablesAreTheReleasedOnes(t *testing.T) {
	released := filepath.Join(releasedSource(t, "packs/starcraft"), "packs", "starcraft")
	for _, overlays := range []string{"", "brood-war", "easy", "hard", "brood-war easy", "hard brood-war"} {
		with := strings.Fields(overlays)
		then, now := loaded(t, released, with...), loaded(t, "", append(with, "first-tables")...)
		same := reflect.DeepEqual(then.Deck, now.Deck)
		for u, profile := range then.Combat.Profiles {
			same = same && reflect.DeepEqual(profile.Front, now.Combat.Profiles[u].Front)
		}
		for f, faction := range then.Factions {
			same = same && faction.Start == now.Factions[f].Start && faction.LineLimit == now.Factions[f].LineLimit
		}
		if !same {
			t.Errorf("with %q, the deck, the combat rows or the lines differ", overlays)
		}
		if a, b := researchOf(t, released, with), researchOf(t, "", append(with, "first-tables")); a != b {
			t.Errorf("with %q, research was\n%s\nand is\n%s", overlays, a, b)
		}
	}
}

// researchOf is the research tables as a script reads them out.
func researchOf(t *testing.T, pack string, with []string) string {
	opening := "new player=zerg seed=1"
	if pack != "" {
		opening += ` pack="` + pack + `"`
	}
	if len(with) > 0 {
		opening += " with=" + strings.Join(with, ",")
	}
	tables, found := strings.CutPrefix(told(t, "tables", opening+"\ntables research"), told(t, "opening", opening))
	if !found || !strings.Contains(tables, "Starport") {
		t.Fatalf("it reads out %q", tables)
	}
	return tables
}

func TestReleasedOverlaysLoadOnTodaysPack(t *testing.T) {
	dir := releasedSource(t, "packs/starcraft/overlays")
	for _, name := range []string{"easy", "hard", "one-colour", "two-step-depletion"} {
		loaded(t, "", filepath.Join(dir, "packs", "starcraft", "overlays", name+".toml"))
	}
}

var openings = regexp.MustCompile(`(?m)^new .*$`)

func TestReleasedScriptsPassWithFirstTables(t *testing.T) {
	// The changelog has other steps for these: a battle that was misjudged, and the new operations.
	others := []string{"rules/C5.inv", "rules/H10.inv", "saves/headquarters.inv"}
	t.Chdir(filepath.Join(releasedSource(t, "tests"), "tests"))
	for _, path := range filesUnder(t, ".", ".inv") {
		if slices.Contains(others, path) {
			continue
		}
		told(t, path, openings.ReplaceAllStringFunc(string(contents(t, path)), func(line string) string {
			switch {
			case strings.Contains(line, "pack="):
				return line
			case strings.Contains(line, "with="):
				return strings.Replace(line, "with=", "with=first-tables,", 1)
			}
			return strings.Replace(line, "new ", "new with=first-tables ", 1)
		}))
	}
}

package sheets

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

func load(t *testing.T, pack, overlay string) *rules.Book {
	t.Helper()
	name := filepath.Join(t.TempDir(), "overlay.toml")
	if err := os.WriteFile(name, []byte(overlay), 0o666); err != nil {
		t.Fatal(err)
	}
	r, err := packs.Load(game.Recipe{Pack: pack, With: []string{name}})
	if err != nil {
		t.Fatal(err)
	}
	return r.Book
}

func pageOf(t *testing.T, book *rules.Book) string {
	var page strings.Builder
	if err := HTML(&page, book, Of(book)); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestATableHasExactOddsAndSources(t *testing.T) {
	text := textOf(load(t, packs.Default, `[factions.terran.research]
replace = true
2-6 = { raise = "factory" }
7 = { raise = "factory" }
8 = { raise = "factory", source = "guide" }
9-12 = { if = { round = 3 }, raise = "starport", else = "barracks", source = "ours" }`), 100)
	want := `Research table
  2d6   Odds           Raises                                            Source
  2-7   21/36 (58.3%)  Factory                                           a house rule
  8     5/36 (13.9%)   Factory                                           Eric Pietrocupo's
  9-12  10/36 (27.8%)  Starport if round 3 has come, otherwise Barracks  ours
`
	if !strings.Contains(text, want) {
		t.Errorf("want\n%s\nin\n%.2000s", want, text)
	}
}

func TestTheDecksOddsCountItsCards(t *testing.T) {
	text := textOf(load(t, "garden", `[deck.cards]
replace = true
1 = { orders = ["ant:attack", "slug:build"], buildings = "A" }
2 = { orders = ["moth:research", "ant:attack"], buildings = "A" }
3 = { orders = ["ant:build"], buildings = "B" }`), 80)
	if want := "  Ant    2/3 (66.7%)  1/3 (33.3%)  0/3 (0%)\n"; !strings.Contains(text, want) {
		t.Errorf("want %q in\n%s", want, text[strings.Index(text, "Action deck"):])
	}
}

func TestOddsAreNeverRoundedToCertainty(t *testing.T) {
	if got := odds(1, 10000) + " " + odds(9999, 10000); got != "1/10000 (<0.1%) 9999/10000 (>99.9%)" {
		t.Error(got)
	}
}

func TestEveryTableIsCreditedAndItsOddsAddUp(t *testing.T) {
	for _, pack := range []string{packs.Default, "garden"} {
		for _, sheet := range Of(load(t, pack, "")) {
			for _, table := range sheet.Tables {
				if table.Source == "" && !slices.Contains(table.Head, sourceColumn) &&
					!strings.HasPrefix(table.Title, "Odds") {
					t.Errorf("%s: %s has no source", sheet.Title, table.Title)
				}
				if !table.Dice {
					continue
				}
				var sum, ways, all int
				for _, row := range table.Rows {
					_, _ = fmt.Sscanf(row[1], "%d/%d", &ways, &all)
					sum += ways
				}
				if sum != all || all == 0 {
					t.Errorf("%s: the odds of %s add up to %d/%d", sheet.Title, table.Title, sum, all)
				}
			}
		}
	}
}

func TestTextFitsItsWidth(t *testing.T) {
	book := load(t, packs.Default, `factions.terran.units.marine.name = "海兵隊海兵隊海兵隊海兵隊海兵隊海兵隊"`)
	for width := 44; width <= 100; width += 4 {
		for line := range strings.Lines(textOf(book, width)) {
			if ansi.StringWidth(line) > width {
				t.Fatalf("wider than %d: %s", width, line)
			}
		}
	}
}

func TestThePageHasEveryCardAndNeedsNoOtherFile(t *testing.T) {
	book := load(t, "garden", "")
	page := pageOf(t, book)
	if got := strings.Count(page, `<article class="card">`); got != len(book.Deck.Cards) {
		t.Errorf("it has %d cards, and the deck %d", got, len(book.Deck.Cards))
	}
	for _, outside := range []string{"src=", "url(", "<link", "<script", "://", "ZgotmplZ"} {
		if strings.Contains(page, outside) {
			t.Errorf("it has %s", outside)
		}
	}
	for _, want := range []string{"--own: " + book.Factions[2].Colour, "Ant <b>raids</b>", "Chamber A"} {
		if !strings.Contains(page, want) {
			t.Errorf("it lacks %s", want)
		}
	}
}

func TestAPacksTextStaysText(t *testing.T) {
	const text = `<i a="b">%s{area}&amp;`
	book := load(t, "garden", strings.ReplaceAll(`
game = { name = X, about = X, notice = X }
sources.ours = X
words = { unit.one = X, attack.one = X, building.one = X, planet.one = X, line.one = X }
factions.ant = { name = X, about = X, emblem = "<i", units.worker.name = X, buildings.tower.name = X }
combat.worker.8 = { attack = 1, health = 1, note = X }
planets.pond.name = X
resources.dew.name = X`, "X", "'"+text+"'"))
	page := pageOf(t, book)
	if strings.Contains(page, "<i") || !strings.Contains(html.UnescapeString(page), text) {
		t.Error("markup got into the page, or text was lost")
	}
	if plain := textOf(book, 500); strings.Contains(plain, "%!") ||
		strings.Count(plain, "<i a") != strings.Count(plain, text) {
		t.Errorf("text was taken for a template:\n%s", plain)
	}
}

func textOf(book *rules.Book, width int) string { return Text(book, Of(book), width) }

func TestWrittenRulesReadAsSentences(t *testing.T) {
	for pack, wanted := range map[string][]string{
		"starcraft": {
			"Starport if the Firebat is available, otherwise Barracks",
			"Pick an area of that planet that is held by the invader and that still yields.",
		},
		"../../tests/mechanics/13-lanes":            {"Left Near and Right Near", "put 1 attacker in that area"},
		"../../tests/mechanics/06-columns-by-round": {"In secret", "Easy: 5; Normal: 10; Hard: 15"},
	} {
		r, err := packs.Load(game.Recipe{Pack: pack})
		if err != nil {
			t.Fatal(err)
		}
		var page strings.Builder
		if err := HTML(&page, r.Book, Of(r.Book)); err != nil {
			t.Fatal(err)
		}
		for _, want := range wanted {
			if !strings.Contains(Text(r.Book, Of(r.Book), 1000), want) || !strings.Contains(page.String(), want) {
				t.Errorf("the sheets of %s lack %q", pack, want)
			}
		}
	}
}

package narrate

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/packs"
	"invader/rules"
	"invader/rules/event"
)

func rulebookOf(t *testing.T, recipe game.Recipe) Voice {
	t.Helper()
	r, err := packs.Load(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return Voice{Table: rules.Table{Book: r.Book}}
}

// quotes checks a claim such as "B4 holds 6" against a rule's text and source, the notice or the round's reminder.
// In "B4 holds 6 (HIS)", the sentence that ends so must be credited so.
func quotes(t *testing.T, v Voice, claims ...string) {
	t.Helper()
	for _, claim := range claims {
		id, want, _ := strings.Cut(claim, " ")
		text := map[string]string{"notice": v.Credits.Notice, "round": v.Credits.Round}[id]
		want = strings.ReplaceAll(want, "HIS", "Eric Pietrocupo's")
		if rule, ok := FindRule(id); ok {
			c := v.Cite(rule)
			text = c.Text + " " + c.Source
			if said, whose, credited := strings.Cut(strings.TrimSuffix(want, ")"), " ("); credited {
				want = said
				if got := creditFor(c, said); !strings.EqualFold(got, whose) {
					t.Errorf("%s credits %q to %q, and not to %q: %s", id, said, got, whose, c.Source)
				}
			}
		}
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q: %s", id, want, text)
		}
	}
}

// creditFor reads a source as a player would: whoever stands before the quoted words, or else the rule's own.
func creditFor(c Citation, words string) string {
	parts := strings.Split(c.Source, ". ")
	for _, part := range parts {
		if whose, quoted, _ := strings.Cut(part, ": "); strings.Contains(quoted, words) {
			return whose
		}
	}
	return parts[0]
}

func TestNoRuleHasItsCreditInItsText(t *testing.T) {
	credit := regexp.MustCompile(`(?i)\bours\b|author|Pietrocupo|board game's|house rule`)
	for _, with := range []string{"", "brood-war relentless active-path-builds two-step-depletion"} {
		v := rulebookOf(t, game.Recipe{With: strings.Fields(with)})
		for rule := event.NoRule + 1; rule < event.RuleCount; rule++ {
			if c := v.Cite(rule); credit.MatchString(c.Text) || !credit.MatchString(c.Source) {
				t.Errorf("%q", c.Lines())
			}
		}
	}
}

func saveText(t *testing.T, name, text string) string {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestRulesQuoteTheBuiltInValues(t *testing.T) {
	for with, claims := range map[string][]string{
		"": {
			"B4 Terran's line holds 6 (HIS)", "B4 Zerg's line holds 8 (ours)", "T5 15 (HIS)",
			"R1 Terran's 9 is HIS",
			"C2 the Marine's 5 and the Vulture's 5 are HIS", "B5 a Guardian (HIS)", "B6 an Archon (HIS)",
		},
		"easy":               {"B4 holds 6 (HIS)", "B4 Protoss's line holds 5 (ours)"},
		"hard":               {"S3 4 Mutalisks and 2 Hydralisks (ours)", "T3 9 cards"},
		"hard one-colour":    {"S3 3 Mutalisks and 2 Hydralisks", "S4 has 1 colour (ours)"},
		"brood-war":          {"B5 A Hydralisk becomes a Lurker (HIS)", "B7 An Archon becomes a Dark Archon"},
		"active-path-builds": {"B3 changed by orders.build-for-paths: For each path", "B3 build-for-paths (ours)"},
		"two-step-depletion": {"R3 partly depleted"},
	} {
		quotes(t, rulebookOf(t, game.Recipe{With: strings.Fields(with)}), claims...)
	}
}

func TestRulesQuoteAnOverlaysValues(t *testing.T) {
	const cards = "1 = { orders = [\"terran:build\", \"zerg:build\"], buildings = [\"A\", \"B\"] }\n" +
		"2 = { orders = \"protoss:build\", buildings = [\"A\", \"B\"] }"
	for text, claims := range map[string][]string{
		"factions.terran.line_limit = 7": {
			"B4 holds 7 (a house rule)", "B4 Zerg's line holds 8 (ours)",
		},
		"factions.terran.colour = \"#112233\"": {
			"B4 holds 6 (HIS)",
		},
		"source = \"guide\"\nfactions.zerg.line_limit = 9": {
			"B4 holds 9 (HIS)",
		},
		"factions.terran.units.marine.figures = 1": {
			"S3 2 Marines (a house rule)",
		},
		"[game]\ntarget = 9\nend_cards = 3\noverrun = 1": {
			"T5 9 (a house rule)", "T5 with 3 The End", "A2 is 1 (a house rule)",
		},
		"game.orders_per_round = 5": {
			"T1 5 orders (a house rule)", "round your 5 orders",
		},
		"galaxy.planets = 4": {
			"S1 4 planets (a house rule)",
		},
		"factions.zerg.morphs.zergling.into = \"queen\"": {
			"B5 becomes a Queen (a house rule)",
		},
		"factions.terran.research.9.raise = \"factory\"": {
			"R1 Terran's 9 is a house rule", "notice 9 is a house rule",
		},
		"source = \"guide\"\n[deck.cards]\n" + cards: {
			"notice card 1 and card 2 are HIS, and the rest are ours",
		},
		"deck.source = \"guide\"\n[deck.cards]\nreplace = true\n" + cards: {
			"T3 cards are all HIS", "notice cards are all HIS",
		},
	} {
		file := saveText(t, filepath.Join(t.TempDir(), "mine.toml"), text)
		quotes(t, rulebookOf(t, game.Recipe{With: []string{file}}), claims...)
	}
}

func TestAnEditedCopyIsNotCreditedToTheAuthor(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	if err := packs.Copy(packs.Default, dir); err != nil {
		t.Fatal(err)
	}
	edits := strings.NewReplacer("\nline_limit = 6", "\nline_limit = 7", "\ntarget = 15", "\ntarget = 12",
		`"firebat" }, raise = "starport"`, `"firebat" }, raise = "factory"`,
		"5 = { attack = 7, health = 3", "5 = { attack = 9, health = 3")
	for _, name := range []string{"pack.toml", "terran.toml", "combat.toml"} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		saveText(t, filepath.Join(dir, name), edits.Replace(string(text)))
	}
	quotes(t, rulebookOf(t, game.Recipe{Pack: dir}), "B4 holds 7 (a house rule)", "T5 12 (a house rule)",
		"S3 3 Marines (HIS)", "R1 Terran's 9 is a house rule", "C2 the Marine's 5 is a house rule")
}

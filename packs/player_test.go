package packs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
)

// overDefault lays one overlay on the default pack.
func overDefault(t *testing.T, text string) (*game.Rules, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(game.Recipe{With: []string{path}})
}

const secondFaction = board.Faction(1) // the overlays below call it zerg

func TestTheBankedEconomyServesAndSaysWhy(t *testing.T) {
	for text, why := range map[string]string{
		"player.units_per_build = 3":                      "mine.toml sets player.units_per_build",
		"[player]\nincome = { minerals = 5, gas = 2 }":    "mine.toml sets player.income",
		"[player.income]\ngas = 3":                        "mine.toml sets player.income",
		"player.base_cost.minerals = 3":                   "mine.toml sets player.base_cost",
		"[factions.zerg.cards]\nreplace = true":           "Zerg has no combat deck",
		"[player]\neconomy = \"workers\"\nincome.gas = 3": "",
		"player.workers.most = 12":                        "",
	} {
		r, err := overDefault(t, text)
		if err != nil {
			t.Fatalf("%s\n%v", text, err)
		}
		got := r.WhyBanked(secondFaction)
		if !strings.Contains(got, why) || (r.Kits[secondFaction] == nil) != (why != "") {
			t.Errorf("%s\ngives %q, want %q", text, got, why)
		}
	}
}

// An overlay need not know of the cards and technologies that name what it drops.
func TestThePlayersCardsOutliveWhatTheyName(t *testing.T) {
	for _, text := range []string{
		"factions.zerg.units.guardian = false\nfactions.zerg.morphs.mutalisk = false\ncombat.guardian = false",
		"factions.zerg.technologies.burrow = false",
		"[factions.zerg.technologies]\nreplace = true",
		`factions.zerg.units = { defiler = false, queen = false }
		factions.zerg.buildings.queens-nest = false
		factions.zerg.research = { replace = true, 2-12 = { raise = "spire" } }
		support = { defiler = false, queen = false }`,
	} {
		if r, err := overDefault(t, text); err != nil || r.Kits[secondFaction] == nil {
			t.Errorf("%s\n%v", text, err)
		}
	}
}

func TestAChangedNumberOfThePlayersIsAHouseRule(t *testing.T) {
	r, err := overDefault(t, "player.workers.most = 12")
	if err != nil {
		t.Fatal(err)
	}
	if whose := r.Credits.Settings; whose["player.workers"] != board.House || whose["player.gold"] != board.BoardGame {
		t.Errorf("the workers are %v, and gold is %v", whose["player.workers"], whose["player.gold"])
	}
}

func TestMistakesInThePlayersSide(t *testing.T) {
	for text, want := range map[string]string{
		"factions.zerg.cards.1 = { major = [1, 2] }":                                 "needs both major and minor",
		"factions.zerg.cards.x = { units = [\"marine\"], health = 1 }":               "unknown zerg unit",
		"factions.zerg.cards.x = { technology = \"burow\", health = 1 }":             "did you mean burrow",
		"factions.zerg.cards.top = { health = 1 }":                                   "cannot be called top",
		"events.cards.none = { copies = 1 }":                                         "cannot be called none",
		"events.stages = [5, 5]":                                                     "has no stage 3",
		"events.cards.end = false":                                                   "deals 20 cards, and has 17",
		"player.workers.most = 0":                                                    "has no workers",
		"player.keeps_cards = \"areas where roll(d6) > 3\"":                          "roll cannot be used",
		"orders.your-battle.do = [{ each = \"areas\", do = [\"destroy 1 at it\"] }]": "cannot use destroy",
		"orders.your-round.do = [\"order doom\"]\norders.doom.do = [\"end doom\"]\nendings.doom.result = \"lost\"": "cannot end the game",
		"orders.your-research.do = [\"hire ask(n)\"]\nquestions.n = { text = \"How many?\", kind = \"number\" }":   "cannot ask a question",
	} {
		if _, err := overDefault(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", text, err, want)
		}
	}
}

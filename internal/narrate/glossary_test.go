package narrate

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/packs"
)

func gameOf(t *testing.T, recipe game.Recipe) *game.Game {
	t.Helper()
	r, err := packs.Load(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return game.New(r)
}

// explains checks that a text has a term whose line starts so.
func explains(t *testing.T, terms []Term, text, want string) {
	t.Helper()
	fits := func(term Term) bool { return PassageOf(text).Has(term) && strings.HasPrefix(term.String(), want) }
	if !slices.ContainsFunc(terms, fits) {
		t.Errorf("%q does not lead to %q", text, want)
	}
}

func TestEveryGeneralTermIsWordedAndALessonIsShort(t *testing.T) {
	v := rulebookOf(t, game.Recipe{})
	for _, term := range generals {
		title, _, _ := strings.Cut(term.forms, ", ")
		if text := v.Say(title + ": " + term.text); strings.ContainsAny(text, "{%") || term.lesson && len(text) > 148 {
			t.Errorf("%d characters: %s", len(text), text)
		}
	}
}

func TestTermsGoThroughAPacksWords(t *testing.T) {
	g := gameOf(t, game.Recipe{Pack: "garden"})
	terms := Glossary(g)
	explains(t, terms, "Lay out Herbs (gaps 1 and 2).", "Gap: A way onto a bed from outside the garden")
	explains(t, terms, "Rest after round 1.", "Rest: The end of a round. Besieged nests")
	for _, term := range append(terms, VoiceOf(g).Guide()...) {
		text := term.String()
		if strings.Contains(text, "planet") || strings.Contains(text, "{") || term.ID == "worker" {
			t.Errorf("the garden has %s", text)
		}
	}
}

func TestAPackAddsTermsAndReplacesGeneralOnes(t *testing.T) {
	const text = "[glossary]\n\"Siege Engines\" = \"They add 50% in {a area}.\"\nPath = \"A warp lane.\""
	terms := Glossary(gameOf(t, game.Recipe{With: []string{saveText(t, filepath.Join(t.TempDir(), "a.toml"), text)}}))
	explains(t, terms, "Place a SIEGE ENGINE.", "Siege engines: They add 50% in an area.")
	explains(t, terms, "paths 1 and 2", "Path: A warp lane.")
	if i := slices.IndexFunc(terms, PassageOf("A pathetic baseline").Has); i >= 0 {
		t.Errorf("%s is found inside a word", terms[i].Title)
	}
}

func TestAPackWithNoGuideGetsOneFromItsRules(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "rival")
	if err := packs.New(dir); err != nil {
		t.Fatal(err)
	}
	guide := rulebookOf(t, game.Recipe{Pack: dir}).Guide()
	explains(t, guide, "goal", "Goal: You lose if the fame is at least 10. You win if")
	explains(t, guide, "their turn", "Their turn: The program plays the other side")
	if text := fmt.Sprint(guide); strings.Contains(text, "coins") {
		t.Errorf("it tells of a hidden counter: %s", text)
	}
}

func TestAScenarioStatesItsOwnGoal(t *testing.T) {
	guide := fmt.Sprint(rulebookOf(t, game.Recipe{With: []string{"last-stand"}}).Guide())
	if !strings.Contains(guide, "Keep your base") || strings.Contains(guide, "Goal: Have") ||
		!strings.Contains(guide, "paths") {
		t.Error(guide)
	}
}

func TestSupportIsNotFoundInTheShieldsName(t *testing.T) {
	terms := Glossary(gameOf(t, game.Recipe{}))
	support := terms[slices.IndexFunc(terms, func(term Term) bool { return term.ID == "support" })]
	if PassageOf("Buy Air Support.").Has(support) || !PassageOf("Air Support, and a unit in support.").Has(support) {
		t.Error("a module's name is taken for the word, or hides it")
	}
}

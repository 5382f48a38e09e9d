package packs

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
)

// warningsOf checks some things that must be sound.
func warningsOf(t *testing.T, all ...string) []string {
	t.Helper()
	r := checked("", all)
	if err := errors.Join(r.Problems...); err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(r.Sound, func(line string) bool { return !strings.Contains(line, "warning: ") })
}

func wantWarning(t *testing.T, text string, got []string, want string) {
	t.Helper()
	if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0], want)) {
		t.Errorf("%s\n got %q\nwant %q", text, got, want)
	}
}

func TestWhatCannotBeMeantDrawsOneWarning(t *testing.T) {
	const head = "counters.n = { start = 1, max = 3 }\ntriggers.up = { on = 'card', do = ['add n 1', 'say {n}'] }\n"
	when := func(test string) string { return "triggers.t = { on = 'card', do = 'say a', if = '" + test + "' }" }
	for _, m := range []mistake{
		{"orders.idle.do = 'say a'", "a.toml:3: warning: column 8: nothing calls orders.idle"},
		{"orders.attack-on-plant.do = []", "did you mean to replace attack-on-planet?"},
		{"tables.t = { dice = 'd2', rows.1-2.do = [] }", "write roll t in a rule"},
		{"decks.d.cards.a.do = 'say a'", "write draw d in a rule"},
		{"questions.q.text = 'Well?'", "nothing asks questions.q"},
		{"counters.idle = {}", "nothing reads counters.idle"},
		{"counters.q.quiet = true\ntriggers.t = { on = 'card', do = 'add q 1' }", "nothing reads counters.q"},
		{"orders.attack.do = ['say a', 'order attack']", "orders.attack calls itself"},
		{"orders.build = { if = 'round > 2', do = 'order build' }", "orders.build calls itself"},
		{"triggers.t = { on = 'card', if = 'n > 2' }", "if has no steps"},
		{"endings.e.result = 'won'", "endings.e cannot come; give it an if"},
		{"endings.e = { if = 'n > 3', result = 'won' }", "cannot come, as \"n > 3\" is never true"},
		{"endings.e = { if = 'n < 1', result = 'won' }", "the rules keep n from 1 to 3"},
		{"turn.do = 'say a'", "so its 3 cards are never drawn"},
		{when("n <= 3"), "is always true"},
		{when("round >= 1"), "is always true"},
		{when("n == n"), "is always true"},
		{when("points > 2 or points < 3"), "is always true"},
		{when("round > 3 and round < 4"), "is never true"},
		{when("roll(d6) > 6"), "is never true"},
		{when("count(areas where limit < 0) > 0"), `"limit < 0" is never true`},

		{"counters.q = {}\ntriggers.t = { on = 'card', do = 'add q 1' }", ""},
		{when("round > 3 and round < 5"), ""},
		{when("roll(d6) > 4 and roll(d6) < 2"), ""},
		{when("round > 9 or round * 2 == 10"), ""},
		{"turn.do = 'say a'\ndeck.cards.replace = true", ""},
		{"factions.red.research.4 = { if = { round = 1 }, raise = 'cave', else = 'camp'}", ""},
	} {
		wantWarning(t, m.text, warningsOf(t, "testdata/tiny", write(t, t.TempDir(), "a.toml", head+m.text)), m.want)
	}
}

func TestAPresetsKeyThatNothingReadsDrawsAWarning(t *testing.T) {
	for _, m := range []mistake{
		{"squad.gang_up = true", "a.toml:1: warning: squad.gang_up is no longer read"},
		{"territory.spare = 40", "territory.spare is no longer read"},
		{"strategy.whim = 1", "as there are no goals"},
		{"look_ahead.cards = 3", "as playouts is 0"},
		{"squad.anti_air = 10", "as no unit flies"},
		{"economy.grant_rounds = 2", "as grant is 0"},

		{"personality.greed = 10", ""},
	} {
		wantWarning(t, m.text, warningsOf(t, "testdata/tiny", write(t, t.TempDir(), "a.toml", m.text)), m.want)
	}
}

func TestNothingThatWeShipDrawsAWarning(t *testing.T) {
	all, _ := filepath.Glob("../tests/mechanics/*/pack.toml")
	ours, _ := filepath.Glob("common/overlays/*.toml")
	for _, file := range append(ours, "common/orders.toml") { // a copy is not excused, as the built-in file is
		all = slices.Insert(all, 0, write(t, t.TempDir(), "copy.toml", readFile(t, file)))
	}
	wantWarning(t, "", append(warningsOf(t), warningsOf(t, all...)...), "")
}

func TestTheAccountNamesTheInheritedOrdersThatAreReplaced(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.toml")
	if err := Copy("Orders", file); err != nil {
		t.Fatal(err)
	}
	wantSound(t, checked("", []string{file}), "replaces the inherited attack, build, research, base-on-planet")
}

func TestAPackWithNoBoardTakesNothingThatNeedsOne(t *testing.T) {
	own := ownFolder(t)
	write(t, own, "overlays/more-units.toml", "factions.red.line_limit = 9")
	write(t, own, "overlays/longer.toml", "game.usual_rounds = 9")
	dir := filepath.Dir(write(t, t.TempDir(), mainFile, readFile(t, "language/testdata/ford.toml")))
	p, err := Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if got := p.OverlayNames(); !slices.Equal(got, []string{"longer"}) || len(p.Commanders()) != 1 {
		t.Errorf("it is offered %v and %v", got, p.Commanders())
	}
	for _, overlay := range []string{"headquarters", "two-step-depletion", "more-units"} {
		_, err := Load(game.Recipe{Pack: dir, With: []string{overlay}})
		wantError(t, err, "is for a game with factions and planets")
	}
	_, err = Load(game.Recipe{Pack: dir, Commanders: []string{"turtle"}})
	wantError(t, err, "a commander leads a faction")
	wantSound(t, checked("", []string{dir}), "ok, a turn, 5 areas, 6 cards, 2 counters and 1 ending")
	if rounds := mustLoad(t, dir).UsualRounds; rounds != 100 {
		t.Errorf("a simulated game stops at round %d", rounds)
	}
}

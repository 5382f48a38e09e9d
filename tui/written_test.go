package tui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/history"
	"invader/packs"
)

const (
	ford  = "new pack=testdata/ford seed=1"
	fort  = "new pack=testdata/fort seed=1 card=ram"
	dugIn = opening + " with=testdata/siege.toml"
)

// shelve puts a test's pack among the user's own.
func shelve(t *testing.T, pack string) {
	if err := os.CopyFS(filepath.Join(packs.UserDir(), "packs", pack), os.DirFS("testdata/"+pack)); err != nil {
		t.Fatal(err)
	}
}

// packOf writes a pack with no board, and gives the line that starts it.
func packOf(t *testing.T, text string) string {
	dir, head := t.TempDir(), "[game]\nname = \"Trial\"\norders_per_round = 1\n"
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(head+text), 0o600); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("new seed=1 pack=%q", filepath.ToSlash(dir))
}

func TestOneKeyTakesATurnAndOneTakesItBack(t *testing.T) {
	d := playing(t, packOf(t, "[counters]\nheat = {}\n[turn]\ndo = [\"add heat 1\"]\n"))
	d.press("enter enter enter")
	d.expect("counter heat 3", "round 3")
	d.press("u u")
	d.expect("counter heat 1")
	d.press("r")
	d.expect("counter heat 2")
}

func TestAnEndOfRoundThatDoesSomethingFollowsItsTurn(t *testing.T) {
	d := playing(t, packOf(t, `[counters]
heat = {}
[turn]
do = ["add heat roll(d6)"]
[triggers.cool]
on = "regroup"
do = ["say Open a window."]
`))
	d.press("enter")
	d.expect("round 2")
	d.sees("Open a window.")
	d.press("m")
	d.choose("The turn before")
	d.choose("d6")
	d.press("6")
	d.expect("round 2", "counter heat 6")
}

func TestTheMapAndOnlyItsKeysAreShown(t *testing.T) {
	d := playing(t, ford, "draw card=muster")
	d.sees("The Ford", "Woods", "*2 raiders", "Alarm 0", "Raids 5 left")
	d.press("?")
	for _, key := range []string{"Attack", "Deplete", "End", "Regroup", "Route"} {
		d.lacks(key)
	}
	d.press("esc v")
	d.sees("Discards, from the top: Muster.")
}

func TestAQuestionWaitsThroughUndoAndASave(t *testing.T) {
	d := playing(t, ford, "draw card=spies")
	d.press("enter")
	d.sees("Is a beacon lit? y or n")
	d.lacks("Answer yes or no")
	d.press("y")
	d.expect("counter alarm 1")
	d.press("u")
	h, err := history.Read(d.talk.Session.History.Path())
	if err != nil {
		t.Fatal(err)
	}
	drive(t, newApp(h, nil)).sees("Is a beacon lit?")
}

func TestActionsAreChosenWithTheirCosts(t *testing.T) {
	d := playing(t, fort, "set counter breach north 2", "set counter breach east 3")
	d.sees("1 Mend… 1 to 2 grain", "2 Feast 1 grain")
	d.press("1")
	d.lacks("2 South")
	d.choose("East")
	d.choose("Sappers")
	d.expect("counter breach east 1", "counter grain 2")
}

func TestASecretShowsOnlyAtTheEnd(t *testing.T) {
	d := playing(t, fort+" roll=3")
	for _, keys := range []string{"", "v", "esc c", "esc l"} {
		d.press(keys)
		d.lacks("4703")
	}
	d = playing(t, fort+" roll=3", "set counter breach east 4", "draw card=ram pick=east")
	d.press("enter enter")
	d.sees("Defeat", "A wall falls.", "Plot: 4703")
}

func TestSecondThoughtsGiveNoSecretAway(t *testing.T) {
	const rules = "[counters]\nplot = { hidden = true }\n[turn]\ndo = [\"add plot roll(d20)\"]\n"
	d := playing(t, packOf(t, rules), "draw roll=17")
	d.press("m")
	d.sees("Second thoughts")
	d.lacks("17")
}

func TestCountersAndPilesAreCorrected(t *testing.T) {
	d := playing(t, ford, "draw card=muster")
	d.press("c")
	d.choose("Raiders")
	d.choose("Marsh")
	d.press("9 enter")
	d.sees("not a number from 0 to 4")
	d.press("backspace 3 enter esc")
	d.choose("Raids cards")
	d.choose("Spies")
	d.choose("Discards")
	d.expect("counter raiders marsh 3", "pile raids discards spies / muster")
	d.choose("Muster")
	d.choose("Deck")
	d.expect("pile raids discards spies")
}

func TestAWrittenPickIsOverridden(t *testing.T) {
	d := playing(t, fort, "draw card=ram pick=north")
	d.press("m")
	d.choose("North")
	d.choose("East")
	d.expect("counter breach north 0", "counter breach east 1")
}

func TestARuleThatFailsSaysWhere(t *testing.T) {
	d := playing(t, packOf(t, "[counters]\nheat = {}\n[turn]\ndo = [\"add heat 1\", \"add heat 1 / (heat - 1)\"]\n"))
	d.resize(240, 40)
	d.press("enter")
	d.sees("pack.toml:7")
	d.expect("counter heat 0")
}

func TestAHouseRuleShowsUnderTheBoard(t *testing.T) {
	d := playing(t, dugIn, "draw card=1")
	d.sees("Is a storm raging?")
	d.press("y")
	d.sees("Dug in gives", "+1 health", "/7", "Siege: Terran *1, Zerg *1")
	d.press("v")
	d.sees("Siege:", "Omens")
}

func TestALargePackFits(t *testing.T) {
	areas, counters := "[areas]\n", "[counters]\nraiders = { per = \"area\" }\n"
	for i := range 40 {
		areas += fmt.Sprintf("valley-%d = { links = [\"valley-%d\"] }\n", i, (i+1)%40)
	}
	for i := range 30 {
		counters += fmt.Sprintf("track-%d = { start = 1 }\n", i)
	}
	const raid = "[turn]\ndo = [\"add raiders 2 at valley-39\"]\n"
	d := playing(t, packOf(t, areas+counters+raid), "draw")
	for _, size := range [][2]int{{80, 24}, {100, 30}, {140, 45}} {
		d.resize(size[0], size[1])
		d.fits()
		d.sees("*", "Track 0 1")
		d.press("v")
		d.sees("Track 29 1")
		d.press("esc")
	}
}

func TestNoKeyBreaksAGameOfWrittenRules(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes over a second")
	}
	dirs, _ := filepath.Glob("../tests/mechanics/*/pack.toml")
	keys := strings.Fields("enter enter enter enter esc esc space tab up down left right backspace 0 1 2 3 - + ? " +
		"a b c d e f g h i j j k l m n o p r s t u v w x y y z")
	for i, pack := range append(dirs, "testdata/ford", "testdata/fort", "keep", "wildfire") {
		freshUser(t)
		a, luck := newApp(nil, func() uint64 { return 1 }), rand.New(rand.NewPCG(uint64(i), 0))
		a.answered(a.talk.SetUpPack(pack))
		d := drive(t, a)
		for d.talk.Game == nil {
			d.press("enter")
		}
		for range 150 {
			d.press(keys[luck.IntN(len(keys))])
			d.fits()
		}
	}
}

func TestAHouseRuleIsRecommendedFromTheSecondGameOn(t *testing.T) {
	freshUser(t)
	atRules := func() *driver {
		d := drive(t, newApp(nil, nil))
		d.answered(d.talk.SetUpPack(packs.Default))
		d.press("enter")
		d.fits()
		d.sees("Which rules?", "Relentless", "Two-step depletion")
		d.lacks("more")
		return d
	}
	_ = saved(t, ford).Close()
	atRules().lacks("recommended")
	_ = saved(t, opening).Close()
	d := atRules()
	d.sees("Relentless is recommended.")
	d.press("enter enter enter enter")
	if with := d.talk.Game.Rules.With; with != nil {
		t.Errorf("the game has %v unasked", with)
	}
}

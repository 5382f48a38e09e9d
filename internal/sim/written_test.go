package sim

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/history"
	"invader/rules"
)

// packOf is a pack with no board, and one turn in a round.
func packOf(tb testing.TB, text string) game.Recipe {
	dir := tb.TempDir()
	text = "[game]\nname = \"Test\"\norders_per_round = 1\n" + text
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return game.Recipe{Pack: dir}
}

func countOf(counts []Count, name string) int64 {
	if i := slices.IndexFunc(counts, func(c Count) bool { return c.Name == name }); i >= 0 {
		return counts[i].Count
	}
	return -1
}

// lottery is won, lost or left undecided by its first card, each as often.
const lottery = `
[options]
stake = { max = 9, default = 1 }
[counters]
luck = { min = -9 }
[turn]
if = "round == 1"
do = ["draw fates", "take omens"]
[decks.omens.cards]
crow = {}
[decks.fates.cards]
good = { let = { zest = "stake", bonus = "zest * 2" }, do = ["add luck bonus"] }
bad = { do = ["add luck -1"] }
blank = {}
[triggers.late]
on = "round"
if = "round > 99"
do = ["say It is late."]
[endings]
rich = { if = "luck > 0", result = "won" }
poor = { if = "luck < 0", result = "lost" }
`

func TestAPackWithNoBoardReportsItsOwnEndingsAndRules(t *testing.T) {
	b := batchOf(t, packOf(t, lottery), game.Steady, 600)
	b.Rounds = 7
	var table strings.Builder
	rows := NewCSV(&table, b)
	r := must(b.Run(t.Context(), rows.Add))(t)
	for i, card := range []string{"good", "bad", "blank"} {
		if n := countOf(r.Written, "decks.fates."+card); n < 150 || n != r.Endings[i].Count {
			t.Errorf("%s fired %d times; the endings are %v", card, n, r.Endings)
		}
	}
	if r.Wins != r.Endings[0].Count || *r.Undecided != (Undecided{r.Endings[2].Count, 7}) || r.MeanDecided != 1 {
		t.Errorf("%d wins, undecided %v, decided in round %v", r.Wins, r.Undecided, r.MeanDecided)
	}
	if !slices.Equal(r.Never.Written, []string{"triggers.late"}) {
		t.Errorf("never fired: %v", r.Never.Written)
	}
	printed := r.Text(WithRows) + string(must(json.Marshal(r))(t))
	for _, absent := range []string{"faction", "planet", "battle", "points", "units"} {
		if strings.Contains(printed, absent) {
			t.Errorf("the report speaks of %s:\n%s", absent, printed)
		}
	}
	if err := rows.Close(); err != nil || !IsOwnCSV(strings.NewReader(table.String())) ||
		!strings.Contains(table.String(), ",1,rich,") || !strings.Contains(table.String(), ",,undecided,") {
		t.Errorf("%v; the table is:\n%s", err, table.String())
	}
	b.Workers = 5
	if again := run(t, b).Text(WithRows); again != r.Text(WithRows) {
		t.Errorf("five workers give:\n%s", again)
	}
	b.Options = []string{"stake:0"}
	if wins := run(t, b).Wins; wins != 0 {
		t.Errorf("%d wins with no stake", wins)
	}
}

func TestASweepKeepsTheRestOfAWrittenRule(t *testing.T) {
	b := batchOf(t, packOf(t, lottery), game.Steady, 400)
	b.Variants = append(b.Variants, must(b.Sweep("decks.fates.cards.good.copies=18"))(t)...)
	if r := run(t, b); math.Abs(r.Others[0].WinRate.Value-0.9) > 0.05 || !strings.Contains(r.Text(Brief), "won: rich") {
		t.Errorf("18 good cards in 20 give:\n%s", r.Text(Brief))
	}
}

func TestHouseRulesAreCountedOnABoard(t *testing.T) {
	b := batchOf(t, withText(t, `
[counters.banners]
[questions.fog]
text = "Is it foggy?"
[triggers.weather]
on = "regroup"
if = "ask(fog)"
do = ["say Wait."]
[modifiers]
early = { side = "invaders", if = "round == 1", health = 1 }
never = { side = "player", if = "banners < 0 - round", attack = 1 }
[actions.wave]
do = ["add banners 1"]
`), game.Steady, 100)
	b.Rounds, b.Strict = 2, true
	r := run(t, b)
	regroups, early := r.Rounds[0].Games+r.Rounds[1].Games, countOf(r.Modifiers, "modifiers.early")
	if n := countOf(r.Written, "triggers.weather"); r.Broken > 0 || n < regroups/3 || n > 2*regroups/3 {
		t.Errorf("the weather fired in %d of %d regroups; broken: %v", n, regroups, r.Breaks)
	}
	if early < 390 || early > 400 || !slices.Equal(r.Never.Written, []string{"modifiers.never"}) {
		t.Errorf("modifiers %v; never fired: %v", r.Modifiers, r.Never.Written)
	}
	if n := countOf(r.Written, "actions.wave"); n < r.Cards/2 || len(r.Written) != 2 {
		t.Errorf("in %d cards: %v", r.Cards, r.Written)
	}
	if classic := run(t, batchOf(t, game.Recipe{}, game.Steady, 1)); classic.Written != nil ||
		classic.Undecided != nil {
		t.Errorf("a classic report has %v and %v", classic.Written, classic.Undecided)
	}
}

func TestFreeActionsAreCapped(t *testing.T) {
	b := batchOf(t, packOf(t, `
[sets.ways]
a = {}
b = {}
c = {}
d = {}
[counters.steps]
[turn]
do = ["set steps 0"]
[actions.pace]
choose = { from = "ways", by = "ways", onto = "ways" }
do = ["add steps 1", { if = "steps > 10", do = ["end dizzy"] }]
[endings.dizzy]
result = "lost"
`), game.Random, 20)
	if r := run(t, b); r.Undecided.Games != 20 || countOf(r.Written, "actions.pace") < 8*r.Cards {
		t.Errorf("endings %v after %v", r.Endings, r.Written)
	}
}

func TestARuleThatFailsStopsTheBatchAtItsFirstGame(t *testing.T) {
	for _, text := range []string{
		"[turn]\ndo = [{ if = \"roll(d100) == 1\", do = [\"order spin\"] }]\n" +
			"[orders.spin]\ndo = [\"order spin\"]",
		"[turn]\ndo = [\"say On.\"]\n\n[actions.split]\nif = \"6 / (3 - round) > 0\"\ndo = [\"say Go.\"]",
	} {
		b := batchOf(t, packOf(t, text), game.Steady, MaxGames)
		var first string
		for _, b.Workers = range []int{1, 4} {
			_, err := b.Run(t.Context(), func([]Outcome) {})
			if err == nil || !IsRuleFailure(err) || strings.Count(err.Error(), "pack.toml:7: ") != 1 {
				t.Fatalf("%v; want line 7, once", err)
			}
			if first != "" && err.Error() != first {
				t.Errorf("%v; one worker gave %s", err, first)
			}
			first = err.Error()
		}
	}
}

func begin(t *testing.T, recipe game.Recipe, commands ...string) *history.History {
	return play(t, `new seed=1 pack="`+recipe.Pack+`"`, commands...)
}

func TestTheForecastGivesTheChancesOfWrittenRules(t *testing.T) {
	f := must(Foresee(begin(t, packOf(t, lottery))))(t)
	for _, text := range []string{"You win (Rich)", "You lose (Poor)", "Luck higher than now", "Luck lower than now"} {
		i := slices.IndexFunc(f.Prospects, func(p Prospect) bool { return p.Text == text })
		if i < 0 || math.Abs(f.Prospects[i].Card-1./3) > 0.04 {
			t.Errorf("%s should come one time in three: %v", text, f.Prospects)
		}
	}
}

func TestTheForecastTellsNothingOfASecret(t *testing.T) {
	recipe := packOf(t, `
[counters]
fuse = { hidden = true }
[questions.near]
text = "Are you near?"
[triggers.lay]
on = "setup"
do = ["set fuse roll(d6)"]
[turn]
do = [{ let = { left = "fuse" }, if = "ask(near) and left <= 3", do = ["end blast"] }]
[endings.blast]
result = "lost"
`)
	for _, commands := range [][]string{nil, {"draw"}} {
		var forecasts []string
		for _, fuse := range []string{"1", "6"} {
			h := play(t, `new seed=1 roll=`+fuse+` pack="`+recipe.Pack+`"`, commands...)
			f := must(Foresee(h))(t)
			if blast := f.Prospects[0]; math.Abs(blast.Card-0.25) > 0.08 {
				t.Errorf("after %v, a fuse of %s gives %v", commands, fuse, blast)
			}
			forecasts = append(forecasts, strings.Join(f.Lines(), "\n"))
		}
		if forecasts[0] != forecasts[1] || strings.Contains(strings.ToLower(forecasts[0]), "fuse") {
			t.Errorf("after %v, the forecasts are %q", commands, forecasts)
		}
	}
}

func TestTheForecastWorksInMidQuestionOnABoard(t *testing.T) {
	overlay := withText(t, `
[questions.bold]
text = "Are they bold?"
[triggers.rush]
on = "card"
if = "ask(bold)"
do = [{ each = "invaders", do = ["order attack"] }]
`)
	h := play(t, `new player=zerg seed=1 with="`+overlay.With[0]+`"`+galaxyStart, "card terran:research")
	before := h.Game.State()
	f := must(foresee(h.Game, estimateArmy(h), 200))(t)
	if h.Game.Table().Pending() != rules.WhatAnswer || h.Game.State() != before {
		t.Fatal("the question is not left open")
	}
	if rush := f.Prospects[0]; rush.Text != "Rush fires" || math.Abs(rush.Card-0.75) > 0.1 {
		t.Errorf("two questions give %v", rush)
	}
}

func TestAReportSaysWhereItsPlayerFallsShort(t *testing.T) {
	const stairs = `
[counters]
height = {}
breath = { start = 2 }
[questions]
floors = { text = "How many floors?", kind = "number" }
lit = { text = "Is it lit?", simulated = "round > 1" }
[turn]
if = "ask(lit) and ask(floors) > 3"
do = ["say It creaks."]
[actions.climb]
cost = { breath = 1 }
do = ["add height 1"]
[endings]
top = { if = "height >= 2", result = "won" }
dark = { if = "round > 2", result = "lost" }
`
	r := run(t, batchOf(t, packOf(t, "standing = 'breath'\n"+stairs), game.Steady, 40))
	text := strings.Join(strings.Fields(r.Text(Brief)), " ")
	for _, want := range []string{"It answers floors (0 to 999) at random", "Try --skill expert", "lasts 3.0 turns"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in: %s", want, text)
		}
	}
}

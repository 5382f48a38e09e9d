package sim

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/packs"
)

// dial is won as often, in a hundred, as its lookup says. That rises, falls and rises again.
const dial = `
[options]
dial = { min = 0, max = 12, default = 1 }
fine = { min = 0, max = 900 }
mood = { choices = ["calm", "grim"] }
[lookups.chance]
0-1 = 5
2 = 25
3 = 60
4 = 90
5-8 = 70
9 = 40
10 = 10
11-12 = 80
[sets.charms]
horseshoe = { worth = 0, cursed = false }
[counters]
tries = {}
omen = {}
[triggers.fate]
on = "setup"
do = ["set omen roll(d2)"]
[turn]
do = [{ if = "mood == grim or horseshoe.cursed", do = ["order sulk"], else = ["order toss"] }]
[orders.sulk]
do = ["end poor"]
[orders.toss]
do = [
  { repeat = 2, do = ["add tries 1"] },
  { if = "roll(d100) <= chance(dial) + horseshoe.worth + fine / 10", do = ["end rich"], else = ["end poor"] },
]
[endings]
rich = { result = "won" }
poor = { result = "lost" }
`

func solve(t *testing.T, b *Batch, spec string, wanted float64) *Report {
	return must(must(b.NewSearch(spec, wanted))(t).Run(t.Context(), func(int) {}))(t)
}

func TestASearchFindsThePlantedValue(t *testing.T) {
	b := batchOf(t, packOf(t, dial), game.Steady, 10000)
	for wanted, want := range map[float64]Value{0.4: "9", 0.27: "2", 1: "4", 0.12: "10"} {
		r := solve(t, b, "dial=0..12", wanted)
		if r.Solved.Value != want || r.Games < answerGames || r.Solved.Games > 13*10000/10 {
			t.Errorf("for %v: %s after %d games; want %s", wanted, r.Solved.Value, r.Solved.Games, want)
		}
		if warned := strings.Contains(r.Text(Brief), "No value"); warned != (wanted == 1) {
			t.Errorf("for %v:\n%s", wanted, r.Text(Brief))
		}
	}
}

func TestASearchClosesInOnAWideRange(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays some 100,000 games")
	}
	b := batchOf(t, packOf(t, dial), game.Steady, 10000)
	r := solve(t, b, "fine=0..900", 0.42)
	if v := r.Solved.Value; len(v) != 3 || v < "360" || v > "389" || len(r.Solved.Tried) > 80 {
		t.Errorf("%s, of %d tried; 370 to 379 give 42%%", v, len(r.Solved.Tried))
	}
}

func TestASearchReportsItsAnswersOwnGames(t *testing.T) {
	b := batchOf(t, packOf(t, dial), game.Steady, 500)
	r := solve(t, b, "dial=2,3,9", 0.4)
	b.Workers = 5
	if again := solve(t, b, "dial=2,3,9", 0.4).Text(Full); again != r.Text(Full) {
		t.Errorf("five workers give:\n%s", again)
	}
	b.Options = []string{"dial:9"}
	if plain := run(t, b); plain.Rate != r.Rate {
		t.Errorf("the search gave %+v, and a plain run %+v", r.Rate, plain.Rate)
	}
}

func TestAnInterruptedSearchGivesTheBestSoFar(t *testing.T) {
	b := batchOf(t, packOf(t, dial), game.Steady, MaxGames)
	for _, after := range []int{0, 1, 700} {
		ctx, stop := context.WithCancel(t.Context())
		played := 0
		if after == 0 {
			stop()
		}
		r := must(must(b.NewSearch("dial=0..12", 0.5))(t).Run(ctx, func(int) {
			played++
			if played >= after {
				stop()
			}
		}))(t)
		stop()
		if !r.Interrupted || r.Games < int64(min(1, after)) || !strings.Contains(r.Text(Brief), "interrupted") {
			t.Errorf("after %d games:\n%s", after, r.Text(Brief))
		}
	}
}

func changeOf(o *Other, name string) Change {
	if i := slices.IndexFunc(o.Changes, func(c Change) bool { return c.Name == name }); i >= 0 {
		return o.Changes[i]
	}
	return Change{}
}

func TestAComparisonNamesWhatWasPlanted(t *testing.T) {
	b := batchOf(t, packOf(t, dial), game.Steady, 400)
	b.Options = []string{"dial:3"}
	b.Variants = append(b.Variants, must(b.Sweep("mood=calm,grim"))(t)...)
	r := run(t, b)
	same, grim := &r.Others[0], &r.Others[1]
	if !same.Identical || len(same.Changes) > 0 || grim.Identical {
		t.Errorf("the same rules changed %v", same.Changes)
	}
	for name, want := range map[string]float64{
		"orders.toss": -1, "orders.sulk": 1, "tries": -2, "won: rich": -r.WinRate.Value, "omen": 0, "turn": 0,
	} {
		if d := changeOf(grim, name).Difference; d.Value != want || d.Low > want || d.High < want {
			t.Errorf("%s changed by %v; want %v", name, d, want)
		}
	}
	if got, want := changeOf(grim, "won: rich").Difference, grim.Difference; math.Abs(got.Low-want.Low) > 0.01 {
		t.Errorf("the ending's interval is %v, and the wins' %v", got, want)
	}
}

func TestASweepTakesAnyNumberOrSwitch(t *testing.T) {
	b := batchOf(t, packOf(t, dial), game.Steady, 200)
	for spec, want := range map[string]float64{
		"dial=4": 0.9, "option.dial=4": 0.9, "Options.Dial.Default=4": 0.9, "lookups.chance.0-1=50": 0.5,
		"sets.charms.horseshoe.worth=95": 1, "sets.charms.horseshoe.cursed=TRUE": 0,
	} {
		b.Variants = append(b.Variants[:1], must(b.Sweep(spec))(t)...)
		if got := run(t, b).Others[0].WinRate.Value; math.Abs(got-want) > 0.08*min(1, 10*want*(1-want)) {
			t.Errorf("%s: the player wins %v; want %v", spec, got, want)
		}
	}
	grid := must(b.Sweep("orders.toss.do.1.repeat=5,7", "counters.tries.start=0,100"))(t)
	b.Variants = append(b.Variants[:1], grid...)
	for i, o := range run(t, b).Others {
		if got, want := countOf(o.Counters, "tries")/o.Games, []int64{5, 105, 7, 107}[i]; got != want {
			t.Errorf("%s: %d tries; want %d", o.Name, got, want)
		}
	}
	for spec, want := range map[string]string{
		"dail=1": "did you mean dial?", "counters.trys.start=1": "did you mean tries?",
		"tries=1":                      "counters.tries.start",
		"sets.charms.horseshoe.wort=1": "did you mean worth?", "orders.toss.do.3.repeat=1": "use 1 or 2",
	} {
		if _, err := b.Sweep(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", spec, err, want)
		}
	}
}

func TestASweepOfAPresetChangesOnlyItsKey(t *testing.T) {
	pack := must(packs.Find(packs.Default))(t)
	defer pack.Close()
	for _, preset := range pack.Commanders()[1:] {
		if testing.Short() && preset.ID != "rusher" {
			continue
		}
		b := batchOf(t, game.Recipe{Commanders: []string{preset.ID}}, game.Steady, 6)
		b.Variants = slices.Concat(b.Variants, must(b.Sweep("fog=yes"))(t),
			must(b.Sweep(preset.ID+".think_time=20"))(t))
		if r := run(t, b); !r.Others[0].Identical || r.Others[1].Identical {
			t.Errorf("%s: fog changed %v, and slow thought %v", preset.ID, r.Others[0].Changes, r.Others[1].Changes)
		}
	}
}

func TestTheUnfairHomeComesFirstAndAlone(t *testing.T) {
	recipe := withText(t, `
[triggers.swamp]
on = "setup"
if = "count(areas where base == player and planet == herbs) > 0"
do = ["end sunk"]
[endings.sunk]
result = "lost"
`)
	recipe.Pack = "garden"
	b := batchOf(t, recipe, game.Steady, 300)
	b.By = []string{"Home", "triggers.swamp", "bed+faction"}
	r := run(t, b)
	homes := r.By[0].Values
	if worst := homes[0]; worst.Name != "herbs.1" || worst.Wins != 0 || worst.StandsOut != harder {
		t.Errorf("the homes are %+v", homes)
	}
	if homes[1].StandsOut == harder || r.By[1].Values[0].Rate != homes[0].Rate || r.By[2].Name != "planet+faction" {
		t.Errorf("%+v", r.By)
	}
}

func TestGamesAreSortedByWhatWasDealt(t *testing.T) {
	b := batchOf(t, packOf(t, lottery), game.Steady, 90)
	b.By, b.Rounds = []string{"opening"}, 3
	cards := run(t, b).By[0].Values
	if best := cards[len(cards)-1]; len(cards) != 3 || best.Name != "fates.good" || best.Wins != best.Games {
		t.Errorf("the openings are %+v", cards)
	}
	b = batchOf(t, packOf(t, dial), game.Steady, 400)
	b.By, b.Options = []string{"omen"}, []string{"dial:3"}
	if omens := run(t, b).By[0].Values; len(omens) != 2 || omens[0].StandsOut != "" {
		t.Errorf("an omen that does nothing gives %+v", omens)
	}
}

func TestALeaderIsTheOneThatWouldBeDealt(t *testing.T) {
	b := batchOf(t, game.Recipe{}, game.Steady, 30)
	b.By, b.Player = []string{"leader"}, "terran"
	dealt := run(t, b).By[0].Values
	b.Player, b.Leader = "", strings.ToUpper(dealt[0].Name)
	r := run(t, b)
	if named := r.By[0].Values; len(dealt) != 2 || len(named) != 1 || named[0].Name != dealt[0].Name ||
		len(r.Factions) != 1 {
		t.Errorf("dealt: %+v; named: %+v", dealt, named)
	}
}

func TestGamesFromAPositionHaveLuckOfTheirOwn(t *testing.T) {
	from := func(seed string) *Report {
		h := play(t, `new seed=`+seed+` option=dial:3 pack="`+packOf(t, dial).Pack+`"`, "set counter tries 40",
			"set counter omen 1")
		b := &Batch{Variants: []Variant{{Rules: h.Game.Rules}}, Seed: 1, First: 1, Games: 300, Workers: 2,
			From: &Origin{History: h}}
		b.Variants = append(b.Variants, must(b.Sweep("dial=4"))(t)...)
		return run(t, b)
	}
	r := from("1")
	if math.Abs(r.WinRate.Value-0.6) > 0.08 || math.Abs(r.Others[0].WinRate.Value-0.9) > 0.06 {
		t.Errorf("the player wins %v, and with the dial turned %v", r.WinRate, r.Others[0].WinRate)
	}
	for _, s := range r.Summaries() {
		if tries := countOf(s.Counters, "tries"); tries != 42*s.Games {
			t.Errorf("%s: %d tries", s.Name, tries)
		}
	}
	if other := from("2"); other.Rate != r.Rate || other.Sums.Terms.Position != r.Sums.Terms.Position {
		t.Errorf("the position's own seed matters: %+v and %+v", r.Rate, other.Rate)
	}
}

package sim

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"invader/internal/game"
)

func printed(t *testing.T, r *Report) string {
	return string(must(json.Marshal(r))(t)) + r.Text(Brief) + r.Text(WithRows) + string(must(r.HTML(Full))(t))
}

func readBack(t *testing.T, r *Report) Part {
	return must(ReadParts(fmt.Sprint("from-", r.First), bytes.NewReader(must(json.Marshal(r))(t))))(t)[0]
}

func partOf(t *testing.T, b Batch, first, games int) Part {
	b.First, b.Games = first, games
	return readBack(t, run(t, &b))
}

func TestPartsMergeIntoTheReportOfOneRun(t *testing.T) {
	plain := batchOf(t, game.Recipe{With: []string{"headquarters"}}, game.Steady, 12)
	plain.By = []string{"home", "planet+leader"}
	grid := batchOf(t, packOf(t, dial), game.Steady, 12)
	grid.Variants = append(grid.Variants, must(grid.Sweep("dial=3,4", "mood=calm,grim"))(t)...)
	broken := batchOf(t, game.Recipe{Pack: "garden"}, game.Random, 12)
	broken.Strict, broken.Variants[0].Rules.Factions[0].LineLimit = true, 0
	for _, b := range []*Batch{plain, grid, broken} {
		merged := must(Merge([]Part{partOf(t, *b, 6, 7), partOf(t, *b, 1, 1), partOf(t, *b, 2, 4)}))(t)
		if got, want := printed(t, merged), printed(t, run(t, b)); got != want {
			t.Errorf("merged:\n%s\nwhole:\n%s", got, want)
		}
	}
}

func TestPartsThatDoNotFitAreRefused(t *testing.T) {
	b := *batchOf(t, packOf(t, dial), game.Steady, 0)
	with := func(change func(*Batch)) Part {
		other := b
		change(&other)
		return partOf(t, other, 11, 10)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	endless := b
	endless.First, endless.Games = 11, MaxGames
	edited := batchOf(t, packOf(t, strings.Replace(dial, "9 = 40", "9 = 41", 1)), game.Steady, 0)
	for want, part := range map[string]Part{
		"both have games 8 to 10":  partOf(t, b, 8, 10),
		"missing games 11 to 12":   partOf(t, b, 13, 10),
		"its --seed is 2":          with(func(b *Batch) { b.Seed = 2 }),
		"its --skill is random":    with(func(b *Batch) { b.Skill = game.Random }),
		"its --option is dial:2":   with(func(b *Batch) { b.Options = []string{"Dial:2"} }),
		"its --rounds is 3":        with(func(b *Batch) { b.Rounds = 3 }),
		"its --by is length":       with(func(b *Batch) { b.By = []string{"length"} }),
		"its version is 9":         with(func(b *Batch) { b.Program = "9" }),
		"number of rule sets is 2": with(func(b *Batch) { b.Variants = append(b.Variants[:1:1], b.Variants[0]) }),
		"its rule files":           partOf(t, *edited, 11, 10),
		"was interrupted":          readBack(t, must(endless.Run(ctx, func([]Outcome) { stop() }))(t)),
	} {
		if _, err := Merge([]Part{partOf(t, b, 1, 10), part}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v; want %q", err, want)
		}
	}
	elsewhere := batchOf(t, packOf(t, strings.ReplaceAll(dial, "\n", "\r\n")), game.Steady, 0)
	if _, err := Merge([]Part{partOf(t, b, 1, 10), partOf(t, *elsewhere, 11, 10)}); err != nil {
		t.Errorf("the same rules in another folder, with other line ends: %v", err)
	}
}

func TestABriefReportFitsTwoScreens(t *testing.T) {
	var crowd strings.Builder
	crowd.WriteString("[turn]\ndo = [\"draw fates\"]\n")
	for i := range 30 {
		fmt.Fprintf(&crowd, "[decks.fates.cards.card-%d]\nif = \"round > %[1]d\"\ndo = [\"end ending-%[1]d\"]\n"+
			"[endings.ending-%[1]d]\nresult = \"lost\"\n[counters.counter-%[1]d]\nstart = 1\n", i)
	}
	crowded := batchOf(t, packOf(t, crowd.String()), game.Steady, 100)
	sorted := batchOf(t, game.Recipe{}, game.Steady, 100)
	sorted.By = []string{"galaxy", "home", "opening"}
	compared := batchOf(t, game.Recipe{}, game.Steady, 100)
	compared.Variants = append(compared.Variants, must(compared.Sweep("game.orders_per_round=1,2,6"))(t)...)
	for _, b := range []*Batch{crowded, sorted, compared} {
		r := run(t, b)
		if text := r.Text(Brief); strings.Count(text, "\n") > twoScreens || len(r.Text(Full)) <= len(text) {
			t.Errorf("the report is:\n%s", text)
		}
	}
}

func TestThePageKeepsNamesAsText(t *testing.T) {
	const name = `<script>"&x</svg>`
	b := batchOf(t, withText(t, "[game]\nname = '"+name+"'\n[words]\npoint = { one = '"+name+"' }"), game.Steady, 20)
	b.Variants = []Variant{{Name: name, Rules: b.Variants[0].Rules}, {Name: name + "%d", Rules: b.Variants[0].Rules}}
	for _, variants := range [][]Variant{b.Variants[:1], b.Variants} {
		b.Variants = variants
		page := string(must(run(t, b).HTML(Full))(t))
		for _, absent := range []string{"<script", "x</svg>", "ZgotmplZ", "%!", "NaN", "http", "src="} {
			if strings.Contains(page, absent) {
				t.Errorf("the page has %s", absent)
			}
		}
		if !strings.Contains(page, "<h1>&lt;script&gt;&#34;&amp;x&lt;/svg&gt;</h1>") ||
			!strings.Contains(page, "<svg") {
			t.Errorf("the page is:\n%s", page)
		}
	}
}

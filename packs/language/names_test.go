package language_test

import (
	"fmt"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/packs"
	"invader/rules"
)

var oddNames = strings.Fields(`not in and or where at 7 007 99999999999 2-b 2-3 -x x- - 'a 7' round it self nobody
	player-x planet areas invaders holder full line forced level count no-target`)

// renamed is the tiny pack, with more rows, and with another name for one thing in it.
func renamed(t *testing.T, from, to string) (*game.Rules, error) {
	rows := `[factions.red.research]
		1 = { if = { available = "giant" }, raise = "camp", else = "cave" }
		2 = { if = { building = "cave", level = 1 }, raise = "cave", else = "camp" }
		3 = { raise = "cave" }`
	rename := strings.NewReplacer("."+from, `."`+to+`"`, `"`+from, `"`+to)
	return packs.Compile(game.Recipe{}, []game.File{
		{Name: "pack.toml", Text: rename.Replace(fileText(t, "../testdata/tiny/pack.toml"))},
		{Name: "a.toml", Text: rename.Replace(rows)},
	})
}

func TestAnyNameOfAUnitBuildingFactionOrPlanetPlaysTheSame(t *testing.T) {
	played := func(from, to string) rules.Position {
		r, err := renamed(t, from, to)
		if err != nil {
			t.Fatalf("%s as %s: %v", from, to, err)
		}
		g := game.New(r)
		if err := g.Do(&game.Start{Seed: 3, Setup: rules.Setup{Rounds: 4}}); err != nil {
			t.Fatal(err)
		}
		for i := 0; i < 40 && !g.Over(); i++ {
			moves := g.Engine.Legal()
			if g.Table().Pending() == rules.WhichOrder {
				moves = []rules.Move{&rules.Draw{}}
			}
			if err := g.Do(moves[len(moves)-1]); err != nil {
				t.Fatalf("%s as %s: %v", from, to, err)
			}
		}
		return *g.Position
	}
	want := played("isle", "isle")
	for _, from := range []string{"giant", "cave", "red", "isle"} {
		for _, to := range oddNames {
			trimmed := from == "red" && strings.HasSuffix(to, "-") // a card could never name such a faction
			if !trimmed && played(from, to) != want {
				t.Errorf("%s as %s gives another game", from, to)
			}
		}
	}
}

func TestAPacksOwnNameHidesAWordOnlyInItsOwnFiles(t *testing.T) {
	const words = "full active length spare buildings scores present line forced card top in to"
	for name := range strings.FieldsSeq(words) {
		for _, text := range []string{
			`counters.§ = { start = 3 }
			triggers.t = { on = "card", each = "paths", do = [{ each = "areas", do = ["set n §"] }] }`,
			`sets.§ = { a = {}, b = {}, c = {} }
			triggers.t = { on = "card", each = "paths", do = [{ each = "areas", do = ["set n count(§)"] }] }`,
			`triggers.t = { on = "card", each = "areas", let = { § = "3" }, do = ["set n §"] }`,
			`counters.§ = { start = 3 }
			decks.d.cards.x.do = "set n §"
			triggers.t = { on = "card", do = "draw d" }`,
		} {
			r, err := onTiny(t, "counters.n = {}\n"+strings.ReplaceAll(text, "§", name))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			sit(t, r, nil).play("card red:attack pick=isle.2", "expect counter n 3", "expect area isle.2 red raider*2")
		}
	}
}

func TestAFileLendsItsSourceToItsSteps(t *testing.T) {
	r, err := onTiny(t, `source = "guide"
		triggers.a = { on = "card", do = ["say a", { source = "ours", do = "say b" }] }
		actions.c.do = "say c"
		deck.cards.d.do = "say d"`, `triggers.e = { on = "card", do = "say e" }`)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, s := range r.Program.Steps {
		if len(s.Text.Words) > 0 {
			got[s.Text.Words[0]] = s.Source.String()
		}
	}
	if want := "map[a:guide b:ours c:guide d:guide e:house]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

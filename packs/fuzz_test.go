package packs

import (
	"errors"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/internal/sheets"
	"invader/internal/textfile"
)

// FuzzCompile holds that files are refused with safe messages on real lines, or
// else give rules that print safely and play to the end.
func FuzzCompile(f *testing.F) {
	tiny := tinyText(f)
	for _, m := range append(misshapen, mistaken...) {
		f.Add(tiny, m.text)
	}
	f.Add(tiny, "[factions.red]\nproduction = \"built\"\nextra = [\"raider*2\"]\nfusions.raider = "+
		"{ with = \"raider\", into = \"giant\" }\nmorphs.raider = { into = \"giant\", when = \"after\" }")
	f.Add(tiny, "[support.giant]\n1-2 = "+
		"{ attack = 1, for = [\"infantry\"], abilities = [\"cloak\"] }\n[factions.blue.leaders.old]\nunits = "+
		"[\"guard*3\"]\n[player]\nincome = { ore = 3 }")
	f.Fuzz(func(t *testing.T, pack, overlay string) {
		texts := map[string]string{mainFile: pack, "a.toml": overlay}
		r, err := Compile(game.Recipe{}, []game.File{{Name: mainFile, Text: pack}, {Name: "a.toml", Text: overlay}})
		if err == nil {
			wantPrintable(t, sheets.Text(r.Book, sheets.Of(r.Book), 80))
			playOut(t, r)
			return
		}
		problems, ok := errors.AsType[textfile.Problems](err)
		if !ok && !strings.Contains(err.Error(), "needs a commander") { // that depends on the `new` line too
			t.Fatalf("%v has no file", err)
		}
		wantPrintable(t, err.Error())
		for _, p := range problems {
			if p.Fix == "" || p.Line > 1+strings.Count(texts[p.File], "\n") {
				t.Fatalf("%v has no fix, or no such line", p)
			}
		}
	})
}

func wantPrintable(t *testing.T, text string) {
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && names.Unprintable(r) }) {
		t.Fatalf("%q could steer a terminal", text)
	}
}

func playOut(t *testing.T, r *game.Rules) {
	for _, f := range r.Factions {
		g := game.New(r)
		start, err := notation.ParseText(g, "new seed=1 rounds=3 player="+f.ID)
		if err != nil {
			t.Fatal(err)
		}
		if g.Apply(start) != nil {
			continue // it only invades, or has no enemy
		}
		if err := errors.Join(g.Do(&game.Autoplay{}), g.Engine.Audit()); err != nil {
			t.Fatal(err)
		}
	}
}

// FuzzPreset holds that a commander preset is refused safely, or else plays to the end.
func FuzzPreset(f *testing.F) {
	for _, id := range shelved([]shelf{{fsys: common, sub: commanderFolder}}) {
		f.Add(readFile(f, "common/commanders/"+id+".toml"))
	}
	files := []game.File{
		{Name: mainFile, Text: tinyText(f)}, {Name: "a.toml", Text: readFile(f, "common/overlays/headquarters.toml")},
	}
	f.Fuzz(func(t *testing.T, preset string) {
		r, err := Compile(game.Recipe{Commanders: []string{"mine"}},
			append(files, game.File{Name: "mine.toml", Text: preset, Commander: "mine"}))
		if err != nil {
			wantPrintable(t, err.Error())
			return
		}
		playOut(t, r)
	})
}

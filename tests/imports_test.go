package tests

import (
	"fmt"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"testing"

	"invader/internal/golden"
)

// layer is some packages, with spaces between, and their job.
type layer struct{ packages, job string }

// layers is the packages, top first. One imports only from the layers below its own.
var layers = []layer{
	{"cmd/invader tools", "flags, wiring and exit statuses"},
	{"tui internal/plain", "draw the dialogue, and send it answers"},
	{"internal/web", "the same, as a page"},
	{"internal/dialogue", "every flow, set-up included"},
	{"internal/script", "running scripts"},
	{"internal/sim internal/prefs internal/recap internal/record internal/share", "batches; what outlasts a game"},
	{"internal/history", "do, undo and second thoughts"},
	{"internal/save", "the file"},
	{"internal/sheets", "printed tables"},
	{"internal/narrate", "events into sentences"},
	{"packs internal/notation", "TOML into a Book; moves and states as text"},
	{"packs/language", "the rule language's compiler"},
	{"internal/ai/staff", "seats the agents"},
	{"internal/ai/commander", "invaders that plan"},
	{"internal/ai/search", "futures, the expert and hints"},
	{"internal/ai/player", "the simulated player"},
	{"internal/ai/estimate", "rough odds"},
	{"internal/ai/belief", "what an invader knows"},
	{"internal/ai/plan", "the ranked list"},
	{"internal/game", "a position, its luck and its seats"},
	{"rules/headquarters", "funds and operations"},
	{"rules", "the engine"},
	{"research rules/event internal/layout", "tables; events; where areas lie"},
	{"rules/combat rules/lang", "skirmishes; running written rules"},
	{"factions paths", "units; planets, areas and lines"},
	{"internal/tomlfile", "layered TOML, with lines for errors"},
	{"internal/textfile", "people's files"},
	{"internal/board internal/names", "ids, sets and limits; matching names"},
	{"dice internal/golden", "seeded luck; generated files"},
}

// layerOf is the layer of a package, or else of the nearest listed one that it lies within, or -1.
func layerOf(pkg string) int {
	i := slices.IndexFunc(layers, func(l layer) bool { return slices.Contains(strings.Fields(l.packages), pkg) })
	if i < 0 && strings.Contains(pkg, "/") {
		return layerOf(path.Dir(pkg))
	}
	return i
}

func TestManualDrawsTheLayers(t *testing.T) {
	var diagram strings.Builder
	for _, l := range layers {
		fmt.Fprintf(&diagram, "%-38s  %s\n", l.packages, l.job)
	}
	golden.Section(t, "../docs/architecture.md", "layers", "```text\n"+diagram.String()+"```")
}

func TestImportsRunOneWay(t *testing.T) {
	for _, file := range filesUnder(t, "..", ".go") {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		pkg := path.Dir(strings.TrimPrefix(file, "../"))
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer; add it to layers", pkg)
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range parsed.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "invader/")
			if ours && layerOf(imported) <= layerOf(pkg) {
				t.Errorf("%s imports %s, which is not below it", file, imported)
			}
		}
	}
}

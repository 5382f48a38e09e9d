package tests

import (
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers is the packages, top first. One imports only from the layers below its own.
var layers = [][]string{
	{"cmd/invader", "tools"},
	{"tui", "internal/plain"},
	{"internal/web"},
	{"internal/dialogue"},
	{"internal/script"},
	{"internal/sim", "internal/prefs", "internal/recap", "internal/record", "internal/share"},
	{"internal/history"},
	{"internal/save"},
	{"internal/sheets"},
	{"internal/narrate"},
	{"packs", "internal/notation"},
	{"packs/language"},
	{"internal/ai/staff"},
	{"internal/ai/commander"},
	{"internal/ai/search"},
	{"internal/ai/player"},
	{"internal/ai/estimate"},
	{"internal/ai/belief"},
	{"internal/ai/plan"},
	{"internal/game"},
	{"rules/headquarters"},
	{"rules"},
	{"research", "rules/event", "internal/layout"},
	{"rules/combat", "rules/lang"},
	{"factions", "paths"},
	{"internal/tomlfile"},
	{"internal/textfile"},
	{"internal/board", "internal/names"},
	{"dice", "internal/golden"},
}

// layerOf is the layer of a package, or else of the nearest listed one that it lies within, or -1.
func layerOf(pkg string) int {
	layer := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) })
	if layer < 0 && strings.Contains(pkg, "/") {
		return layerOf(path.Dir(pkg))
	}
	return layer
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

package tests

import (
	"fmt"
	"testing"

	"invader/internal/golden"
)

// The recipes are the files that the scripts test.
func TestCookbookPage(t *testing.T) {
	for _, recipe := range []struct{ name, file, source string }{
		{"dig-in", "dig-in.toml", "language/dig-in.toml"},
		{"research-rows", "research-rows.toml", "language/research-rows.toml"},
		{"staged-deck", "staged-deck/pack.toml", "mechanics/01-staged-deck/pack.toml"},
		{"draws-cause-draws", "draws-cause-draws/pack.toml", "mechanics/05-draws-cause-draws/pack.toml"},
		{"columns-by-round", "columns-by-round/pack.toml", "mechanics/06-columns-by-round/pack.toml"},
		{"narrowing-list", "narrowing-list/pack.toml", "mechanics/16-narrowing-list/pack.toml"},
		{"weighted-shopping", "weighted-shopping/pack.toml", "mechanics/19-weighted-shopping/pack.toml"},
	} {
		block := fmt.Sprintf("```toml file=%s\n%s```", recipe.file, contents(t, recipe.source))
		golden.Section(t, "../docs/cookbook.md", recipe.name, block)
	}
}

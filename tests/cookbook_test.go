package tests

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"invader/internal/golden"
)

// The recipes are the files that the scripts test.
func TestCookbookPage(t *testing.T) {
	recipe := func(name, file, source string) {
		golden.Section(t, "../docs/cookbook.md", name, fmt.Sprintf("```toml file=%s\n%s```", file, contents(t, source)))
	}
	for _, name := range []string{"dig-in", "research-rows"} {
		recipe(name, name+".toml", "language/"+name+".toml")
	}
	page := string(contents(t, "../docs/cookbook.md"))
	for _, source := range filesUnder(t, "mechanics", "pack.toml") {
		_, name, _ := strings.Cut(path.Dir(source), "-")
		if strings.Contains(page, "generated "+name+" ") {
			recipe(name, name+"/pack.toml", source)
		}
	}
}

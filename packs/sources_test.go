package packs

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"invader/internal/tomlfile"
)

// uncredited is the tables of a file that could name a source, state something, and name none.
func uncredited(s *tomlfile.Shape, path string, value any) (found []string) {
	table, _ := value.(map[string]any)
	states := false
	for key, inner := range table {
		if _, nested := inner.(map[string]any); nested {
			found = append(found, uncredited(cmp.Or(s.At(key), s.Item), path+"."+key, inner)...)
		} else {
			states = true
		}
	}
	if source := table["source"]; s.At("source") != nil && (states || len(table) == 0) && (source == nil ||
		source == "house") {
		found = append(found, path)
	}
	return found
}

func TestEveryBuiltInTableAndRowStatesItsSource(t *testing.T) {
	for _, file := range tomlFiles(t, os.DirFS(".")) {
		var value map[string]any
		if _, err := toml.Decode(readFile(t, file), &value); err != nil {
			t.Fatal(err)
		}
		shape := formatOf(file).shape()
		if value["source"] != nil {
			continue // it goes for the whole file
		}
		if slices.Contains(inheritedRules, file) || strings.HasPrefix(file, "language/") {
			continue // each order cites a numbered rule, which a pack credits
		}
		if file == "starter.toml" {
			continue // it becomes the user's own pack, whose rules must not be credited to us
		}
		// The test pack states none, which shows that the search finds them.
		if found := uncredited(&shape, "", value); (found != nil) != strings.HasPrefix(file, "testdata/tiny/") {
			t.Errorf("%s: no source for %v", file, found)
		}
	}
}

func TestTheSecondGameIsAllOurOwn(t *testing.T) {
	for _, file := range tomlFiles(t, os.DirFS("garden")) {
		text := readFile(t, "garden/"+file)
		if strings.Count(text, "source =") != strings.Count(text, `source = "ours"`) {
			t.Errorf("%s credits someone else", file)
		}
	}
}

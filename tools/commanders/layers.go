package main

import (
	"regexp"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/packs"
)

// Layers is each layer's name, and then the sections of a preset that set it.
var Layers = [][]string{
	{"strategy", "strategy", "goals", "strategies"}, {"priorities", "priorities"}, {"look-ahead", "look_ahead"},
	{"construction", "construction"}, {"production", "production"}, {"squad", "squad"},
	{"territory", "territory"}, {"defense", "defense"},
}

var header = regexp.MustCompile(`^\[(\w+)`)

// Without is a rule set whose presets lack a layer, and whether they had it.
func Without(r *game.Rules, layer []string) (less *game.Rules, had bool, err error) {
	files := slices.Clone(r.Files)
	for i, file := range files {
		if file.Commander == "" {
			continue
		}
		var kept strings.Builder
		skip := false
		for line := range strings.Lines(file.Text) {
			if section := header.FindStringSubmatch(line); section != nil {
				skip = slices.Contains(layer[1:], section[1])
			}
			had = had || skip
			if !skip {
				kept.WriteString(line)
			}
		}
		files[i].Text = kept.String()
	}
	less, err = packs.Compile(r.Recipe, files)
	return less, had, err
}

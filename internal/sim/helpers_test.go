package sim

import (
	"os"
	"path/filepath"
	"testing"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/notation"
	"invader/packs"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

func batchOf(tb testing.TB, recipe game.Recipe, skill game.Skill, games int) *Batch {
	return &Batch{Variants: []Variant{{Name: "test", Rules: must(packs.Load(recipe))(tb)}}, Seed: 1, First: 1,
		Games: games, Workers: 2, Skill: skill}
}

func run(tb testing.TB, b *Batch) *Report {
	return must(b.Run(tb.Context(), func([]Outcome) {}))(tb)
}

// play runs a `new` line and some commands.
func play(tb testing.TB, opening string, commands ...string) *history.History {
	tb.Helper()
	line := must(notation.Cut(opening))(tb)
	book := must(packs.Load(notation.RecipeOf(line)))(tb)
	h, _, err := history.Start(book, must(notation.Parse(game.New(book), line))(tb))
	if err != nil {
		tb.Fatal(err)
	}
	do(tb, h, commands...)
	return h
}

func do(tb testing.TB, h *history.History, commands ...string) {
	tb.Helper()
	for _, text := range commands {
		must(h.Do(must(notation.ParseText(h.Game, text))(tb)))(tb)
	}
}

// withText is the default pack under an overlay.
func withText(tb testing.TB, overlay string) game.Recipe {
	path := filepath.Join(tb.TempDir(), "overlay.toml")
	if err := os.WriteFile(path, []byte(overlay), 0o600); err != nil {
		tb.Fatal(err)
	}
	return game.Recipe{With: []string{path}}
}

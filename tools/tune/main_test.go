package main

import (
	"os"
	"path/filepath"
	"testing"

	"invader/internal/game"
	"invader/internal/sim"
)

func TestASearchImprovesPoorNumbersAndKeepsTheRestOfTheFile(t *testing.T) {
	usual, err := os.ReadFile("../../internal/ai/player/tuning.toml")
	if err != nil {
		t.Fatal(err)
	}
	poor, path := number.ReplaceAllString(string(usual), "= 200"), filepath.Join(t.TempDir(), "tuning.toml")
	if err := os.WriteFile(path, []byte(poor), 0o600); err != nil {
		t.Fatal(err)
	}
	batch := &sim.Batch{Seed: 1, First: 1, Games: 100, Workers: 2, Skill: game.Steady}
	if err := tune(path, game.Recipe{}, batch, 25); err != nil {
		t.Fatal(err)
	}
	tuned, _ := os.ReadFile(path)
	before, _ := wins(poor, batch)
	after, err := wins(string(tuned), batch)
	if err != nil || after <= before {
		t.Errorf("it won %d games before and %d after (%v)", before, after, err)
	}
	if number.ReplaceAllString(string(tuned), "= 200") != poor {
		t.Errorf("more than the numbers changed:\n%s", tuned)
	}
}

package history

import (
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/save"
	"invader/packs"
)

func TestSavesShareOnlyTheSameRules(t *testing.T) {
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	withTarget := func(target string, recipe game.Recipe) *game.Rules {
		files := append([]game.File{}, r.Files...)
		files[0].Text = strings.Replace(files[0].Text, "\ntarget = 15", "\ntarget = "+target, 1)
		got, err := rulesOf(save.Header{Recipe: recipe, Files: files})
		if err != nil {
			t.Fatal(err)
		}
		return got
	}
	first, edited := withTarget("15", game.Recipe{}), withTarget("16", game.Recipe{})
	if first.Target != 15 || edited.Target != 16 {
		t.Errorf("the targets are %d and %d", first.Target, edited.Target)
	}
	if withTarget("15", game.Recipe{}) != first {
		t.Error("the same rules were compiled again")
	}
	if withTarget("15", game.Recipe{Pack: "mine"}).Pack != "mine" {
		t.Error("a save was given another's recipe")
	}
}

package packs

import (
	"slices"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/notation"
)

func offered(t *testing.T, pack string) (all Choices) {
	p, err := Find(pack)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	all, err = p.Overlays()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTickingKeepsOneDifficultyAndWhatIsNeeded(t *testing.T) {
	all := append(offered(t, Default), Overlay{ID: "harder", Kind: Difficulty, Needs: "hard"},
		Overlay{ID: "deep", Needs: "dark-templar-morph"}, Overlay{ID: "loop", Needs: "loop"})
	for ticks, want := range map[string]string{
		"one-colour hard brood-war": "brood-war hard one-colour",
		"easy one-colour hard":      "hard one-colour",
		"hard hard":                 "",
		"easy harder":               "hard harder",
		"harder easy":               "easy",
		"deep":                      "brood-war dark-templar-morph deep",
		"deep easy brood-war":       "easy",
		"loop":                      "loop",
	} {
		var chosen []string
		for _, id := range strings.Fields(ticks) {
			chosen = all.Toggle(chosen, id)
		}
		if got := strings.Join(chosen, " "); got != want {
			t.Errorf("ticking %s chose %q, want %q", ticks, got, want)
		}
	}
}

func TestTwoDifficultiesAreRefusedExceptInASave(t *testing.T) {
	_, err := Load(game.Recipe{With: []string{"easy", "one-colour", "hard"}})
	wantError(t, err, "easy and hard are both difficulties", "; leave one out")
	hard := mustLoad(t, Default, "hard").Files
	saved := append(mustLoad(t, Default, "easy").Files, hard[len(hard)-1])
	if _, err := Compile(game.Recipe{With: []string{"easy", "hard"}}, saved); err != nil {
		t.Error(err)
	}
}

func TestAStartingLineLeavesOutWhatTheBoxLacks(t *testing.T) {
	r := mustLoad(t, Default, "hard", "one-colour")
	got := strings.Join(r.UnitIDs(r.Factions[1].Start.Units()), " ")
	if want := "mutalisk mutalisk mutalisk hydralisk hydralisk"; got != want {
		t.Errorf("the line is %s, want %s", got, want)
	}
}

func TestEveryPairThatCanBeTickedPlaysInBothOrders(t *testing.T) {
	for _, pack := range Names() {
		all := offered(t, pack)
		for i, first := range all {
			for j, second := range all[i+1:] {
				if testing.Short() && j > 0 {
					break
				}
				with := all.Toggle(all.Toggle(nil, first.ID), second.ID)
				if !slices.Contains(with, first.ID) {
					continue
				}
				r := mustLoad(t, pack, with...)
				backward := slices.Clone(with)
				slices.Reverse(backward)
				// A scenario's endings and another's are checked in the order laid.
				if second.Kind != Scenario && first.Kind != Scenario && !sameRules(r, mustLoad(t, pack, backward...)) {
					t.Errorf("%v gives other rules than %v", backward, with)
				}
				for f := range r.Factions {
					if r.Factions[f].Playable && (!testing.Short() || f == i%len(r.Factions)) {
						playToTheEnd(t, r, board.Faction(f))
					}
				}
			}
		}
	}
}

func playToTheEnd(t *testing.T, r *game.Rules, player board.Faction) {
	g := game.New(r)
	for _, line := range []string{"new seed=1 player=" + r.Factions[player].ID, "autoplay"} {
		words, err := notation.Cut(line)
		if err != nil {
			t.Fatal(err)
		}
		c, err := notation.Parse(g, words)
		if err == nil {
			err = g.Apply(c)
		}
		if err != nil {
			t.Fatalf("%v: %s: %v", r.With, line, err)
		}
	}
	if !g.Over() {
		t.Errorf("%v: the game as %s did not end", r.With, r.Factions[player].ID)
	}
}

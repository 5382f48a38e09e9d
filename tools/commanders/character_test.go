package main

import (
	"testing"

	"invader/internal/game"
)

var presets = []string{"rusher", "turtle", "raider", "mastermind"}

func trial(preset string, games int, with ...string) Trial {
	return Trial{Recipe: game.Recipe{Commanders: []string{preset}, With: with}, Seed: 1, Games: games, Hurry: true}
}

func TestEveryTraitOfEveryPresetMatters(t *testing.T) {
	games, tried := 300, presets
	if testing.Short() {
		games, tried = 30, []string{"raider"}
	}
	for _, preset := range tried {
		for _, trait := range Traits {
			low, high, err := trial(preset, games).Compare(trait)
			if err != nil {
				t.Fatal(err)
			}
			least := 10.0
			if trait.Of != nil {
				least = 25
			}
			if changed := low.Changed(high); changed < least {
				t.Errorf("%s: %s changes %.0f%% of games, want %.0f%%", preset, trait.Name, changed, least)
			}
			if trait.Of != nil && trait.Of(high) < 1.05*trait.Of(low) {
				t.Errorf("%s: %s takes %s from %.2f to %.2f, want a rise of a twentieth",
					preset, trait.Name, trait.Figure, trait.Of(low), trait.Of(high))
			}
		}
	}
}

func TestTheSameLuckChangesNoDecision(t *testing.T) {
	first, second, err := trial("raider", 10).Compare(Trait{})
	if err != nil {
		t.Fatal(err)
	}
	if changed := first.Changed(second); changed != 0 {
		t.Errorf("%.0f%% of games differ with nothing changed", changed)
	}
}

func TestNoPresetIsWeakerThanClassic(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes over a second")
	}
	for _, with := range [][]string{nil, {"brood-war"}} {
		wins := map[string]int{}
		for _, preset := range append([]string{"classic"}, presets...) {
			tally, err := trial(preset, 400, with...).Play(nil)
			if err != nil {
				t.Fatal(err)
			}
			wins[preset] = tally.Wins
			if wins[preset] > wins["classic"] {
				t.Errorf("with %v the player wins %v of 400", with, wins)
			}
		}
	}
}

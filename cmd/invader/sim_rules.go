package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/sim"
	"invader/packs"
)

// load reads the rule sets to play.
func (f *simFlags) load(cmd *cobra.Command) error {
	f.recipe.Pack = cmp.Or(f.recipe.Pack, packs.Default)
	f.Options = tidied(f.Options)
	if err := f.chooseSkill(); err != nil {
		return err
	}
	seated := func(c string) bool { return strings.HasPrefix(names.Fold(c), "player:") }
	if f.Skill == game.Random && slices.ContainsFunc(slices.Concat(f.recipe.Commanders, f.rivals), seated) {
		return errors.New("a random player heeds no commander; leave out --skill random or player:NAME")
	}
	recipes := []game.Recipe{f.recipe}
	other := f.recipe
	changed := cmd.Flags().Changed
	if changed("against") {
		other.With = f.against
	}
	if changed("against-commander") {
		other.Commanders = f.rivals
	}
	if changed("against") || changed("against-commander") {
		recipes = append(recipes, other)
	}
	for _, recipe := range recipes {
		if err := f.addVariant(cmd, recipe); err != nil {
			return err
		}
	}
	if !changed("sweep") {
		return nil
	}
	swept, err := sim.Sweep(f.Variants[0].Rules, f.sweep)
	f.Variants = append(f.Variants, swept...)
	return err
}

// chooseSkill takes any name but a skill's for a preset in the player's seat.
func (f *simFlags) chooseSkill() error {
	name := names.Fold(f.skill)
	if slices.Contains(game.Skills, name) {
		f.Skill = game.Skill(name)
		return nil
	}
	pack, err := packs.Find(f.recipe.Pack)
	if err != nil {
		return err
	}
	defer pack.Close()
	known := slices.Clone(game.Skills)
	for _, preset := range pack.Commanders()[1:] {
		known = append(known, preset.ID)
	}
	if _, err := os.Stat(f.skill); err != nil && !slices.Contains(known, name) {
		return fmt.Errorf("there is no skill, preset or file %s; %s", names.Quote(f.skill), names.Suggest(name, known))
	}
	f.Skill = game.Steady
	f.Seat = names.Printable(f.skill)
	return nil
}

func (f *simFlags) addVariant(cmd *cobra.Command, recipe game.Recipe) error {
	recipe.With, recipe.Commanders = tidied(recipe.With), tidied(recipe.Commanders)
	name := cmp.Or(strings.Join(slices.Concat(recipe.With, recipe.Commanders), "+"), "no overlays")
	if f.Seat != "" {
		recipe.Commanders = append(recipe.Commanders, "player:"+f.skill)
	}
	r, err := packs.Load(recipe)
	if err != nil {
		return err
	}
	for _, note := range r.Notes {
		cmd.PrintErrln(note)
	}
	f.Variants = append(f.Variants, sim.Variant{Name: names.Printable(name), Rules: r})
	return nil
}

// tidied is a flag's list without spaces, blanks and "none".
func tidied(list []string) (kept []string) {
	for _, name := range list {
		name = strings.TrimSpace(name)
		if name != "" && names.Fold(name) != "none" {
			kept = append(kept, name)
		}
	}
	return kept
}

package main

import (
	"cmp"
	"encoding/csv"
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
	if err := f.loadOrigin(cmd); err != nil {
		return err
	}
	f.By = tidied(f.By)
	f.recipe.Pack = cmp.Or(f.recipe.Pack, packs.Default)
	f.Options = tidied(f.Options)
	if err := f.chooseSkill(); err != nil {
		return err
	}
	seated := func(c string) bool { return strings.Contains(","+names.Fold(c), ",player:") }
	if f.Skill == game.Random && slices.ContainsFunc(slices.Concat(f.recipe.Commanders, f.rivals), seated) {
		return errors.New("a random player heeds no commander; leave out --skill random or player:NAME")
	}
	recipes, err := f.recipes()
	if err != nil {
		return err
	}
	for _, recipe := range recipes {
		if err := f.addVariant(cmd, recipe); err != nil {
			return err
		}
	}
	if f.sweeps == nil {
		return nil
	}
	swept, err := f.Sweep(f.sweeps...)
	f.Variants = append(f.Variants, swept...)
	return err
}

// recipes is the first rule set's, and one for each --against with each --against-commander.
func (f *simFlags) recipes() ([]game.Recipe, error) {
	all := []game.Recipe{f.recipe}
	if f.against == nil && f.rivals == nil {
		return all, nil
	}
	overlays, err := lists("against", f.against, f.recipe.With)
	if err != nil {
		return nil, err
	}
	commanders, err := lists("against-commander", f.rivals, f.recipe.Commanders)
	for _, with := range overlays {
		for _, rivals := range commanders {
			all = append(all, game.Recipe{Pack: f.recipe.Pack, With: with, Commanders: rivals})
		}
	}
	if len(all) > sim.MaxVariants {
		return nil, fmt.Errorf("a run compares at most %d rule sets; name fewer", sim.MaxVariants)
	}
	return all, err
}

// lists reads each use of a flag as --with reads its own. With no use, it gives the usual list.
func lists(flag string, uses, usual []string) (all [][]string, err error) {
	if uses == nil {
		return [][]string{usual}, nil
	}
	for _, use := range uses {
		list, err := csv.NewReader(strings.NewReader(cmp.Or(use, "none"))).Read()
		if err != nil {
			return nil, fmt.Errorf("--%s cannot be %s; write names with commas between", flag, names.Quote(use))
		}
		all = append(all, list)
	}
	return all, nil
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
	r, err := f.rulesOf(recipe)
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

package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"invader/internal/game"
	"invader/internal/script"
	"invader/internal/sim"
	"invader/packs"
	"invader/tui"
)

func demoCommand() *cobra.Command {
	var recipe game.Recipe
	var pace time.Duration
	var seed uint64
	var options []string
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Watch a simulated game play itself; no board is needed",
		Args:  argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			r, err := packs.Load(recipe)
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("seed") {
				seed = game.FreshSeed()
			}
			// The game's number settles whose turn it is to be the player.
			number := 1 + int(seed%uint64(max(1, len(r.Factions))))
			batch := sim.Batch{Variants: []sim.Variant{{Rules: r}}, Seed: seed, Skill: game.Steady}
			batch.Options = tidied(options)
			match, err := batch.Match(number)
			if err != nil {
				return err
			}
			return watch(cmd, match, pace)
		},
	}
	cmd.Flags().StringVar(&recipe.Pack, "pack", "", "the `PACK`, by name or path (default "+packs.Default+")")
	cmd.Flags().StringSliceVar(&recipe.With, "with", nil, "lay these `OVERLAYS` on the pack")
	cmd.Flags().StringSliceVar(&options, "option", nil, optionHelp)
	cmd.Flags().Uint64Var(&seed, "seed", 0, "show the game of seed `N` (default: a new one)")
	cmd.Flags().DurationVar(&pace, "pace", 2*time.Second, "the `TIME` for each card")
	return cmd
}

// watch shows a simulated game on the full screen or, with no terminal, prints it.
func watch(cmd *cobra.Command, match *sim.Match, pace time.Duration) error {
	if pace < 0 {
		return errors.New("--pace cannot be negative; use a time such as 500ms or 2s")
	}
	if onTerminal() {
		return tui.Watch(match, pace)
	}
	show := script.Text(cmd.OutOrStdout())
	err := show(match.Opening)
	for err == nil && !match.Over() {
		entries, stepErr := match.Step()
		err = errors.Join(stepErr, show(entries))
	}
	return err
}

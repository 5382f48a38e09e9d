package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"invader/packs"
)

func checkCommand() *cobra.Command {
	var pack string
	cmd := &cobra.Command{
		Use:   "check [PACK...]",
		Short: "Check packs, overlays and commander presets",
		Long: "Check packs, overlays and commander presets, by name or path, " +
			"and report every problem with its line.\n" +
			"An overlay or a preset is tried on the pack named before it, " +
			"and an overlay with the one that it needs.\n" +
			"It says what an overlay adds, replaces and keeps, and questions a new name that is near an old one.\n" +
			"It warns of what loads and cannot be meant, such as a rule that nothing calls.\n" +
			"With no argument, check all that is built in or in your own folder.",
		Example:           "  invader check my-game\n  invader check " + packs.Default + " my-rows.toml",
		ValidArgsFunction: completePack,
		RunE: func(cmd *cobra.Command, args []string) error {
			report := packs.Check(pack, args)
			for _, line := range report.Sound {
				fmt.Fprintln(cmd.OutOrStdout(), line)
			}
			return errors.Join(report.Problems...)
		},
	}
	cmd.Flags().StringVar(&pack, "pack", "", "try overlays and presets on this `PACK`")
	return cmd
}

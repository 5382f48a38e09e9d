package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"invader/internal/script"
	"invader/packs"
)

func checkCommand() *cobra.Command {
	var pack string
	var watch bool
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
		Example:           "  invader check --watch my-game\n  invader check " + packs.Default + " my-rows.toml",
		ValidArgsFunction: completePack,
		RunE: func(cmd *cobra.Command, args []string) error {
			if watch {
				stopped, stop := script.UntilStopped()
				defer stop()
				return watchChecks(stopped, cmd.OutOrStdout(), pack, args)
			}
			return check(cmd.OutOrStdout(), pack, args)
		},
	}
	cmd.Flags().StringVar(&pack, "pack", "", "try overlays and presets on this `PACK`")
	cmd.Flags().BoolVar(&watch, "watch", false, "check again whenever a file is saved, until Ctrl+C")
	return cmd
}

// check prints what is sound, and gives the problems.
func check(out io.Writer, pack string, all []string) error {
	report := packs.Check(pack, all, func(line string) { fmt.Fprintln(out, line) })
	return errors.Join(report.Problems...)
}

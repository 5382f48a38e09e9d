package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

var subcommands = []func() *cobra.Command{runCommand, exportCommand}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "invader",
		Short:         "Play the opponents of a tabletop invasion game",
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          func(*cobra.Command, []string) error { return play("") },
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	for _, command := range subcommands {
		root.AddCommand(command())
	}
	return root
}

// argsBetween checks the number of arguments, and shows the usage when it is wrong. A negative most is no limit.
func argsBetween(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("wrong number of arguments; write `%s`", cmd.UseLine())
		}
		return nil
	}
}

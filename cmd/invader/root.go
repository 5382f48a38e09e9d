package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"invader/internal/names"
)

// subcommands is in the order that help lists them.
var subcommands = []func() *cobra.Command{
	playCommand, serveCommand, recordCommand, demoCommand, runCommand, exportCommand, simCommand, checkCommand,
	packCommand, tablesCommand,
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:           "invader",
		Short:         "Play the opponents of a tabletop invasion game",
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          noStrayWord,
		RunE:          func(*cobra.Command, []string) error { return play("") },

		PersistentPreRunE: refuseRepeats,
	}
	root.SetOut(printable(os.Stdout))
	root.SetErr(printable(os.Stderr))
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	for _, command := range subcommands {
		root.AddCommand(command())
	}
	addHelpers(root)
	return root
}

// addHelpers adds the library's `help` and `completion`, which left alone take any word and succeed.
func addHelpers(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, err := root.Find(args)
				return cmp.Or(err, noStrayWord(topic, rest))
			}
		case "completion":
			cmd.Args = noStrayWord
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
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

// noStrayWord refuses a word that is no subcommand, with the likely fix.
func noStrayWord(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	known := names.Each(slices.Values(cmd.Commands()), (*cobra.Command).Name)
	fix := names.Suggest(args[0], known)
	if _, err := os.Stat(args[0]); err == nil {
		fix = "`invader run` takes a script, `invader play` a save, and `invader check` a pack"
	}
	return fmt.Errorf("unknown command %s; %s", names.Quote(args[0]), fix)
}

package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"invader/internal/record"
)

func recordCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "record",
		Short: "Print your wins, and the next step up",
		Long:  "Print your wins by pack, faction and difficulty, and the next step up in each pack.",
		Args:  argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := record.Load()
			if len(all) == 0 && err == nil {
				cmd.Println("You have finished no game yet.")
			}
			for _, pack := range all.Packs() {
				printRecord(cmd, pack, all.Of(pack.ID))
			}
			if err != nil {
				cmd.PrintErrln(err)
			}
			return nil
		},
	}
}

func printRecord(cmd *cobra.Command, pack record.Name, own record.Record) {
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s: %s\n", pack.Title, own.Tally())
	for _, rung := range own.Rungs() {
		fmt.Fprintf(table, "  %s\t%s\n", rung, own.At(rung).Tally())
	}
	if advice := record.LadderOf(pack.ID).Next(own).String(); advice != "" {
		fmt.Fprintln(table, "  "+advice)
	}
	_ = table.Flush() // a failed write is caught by the output itself
}

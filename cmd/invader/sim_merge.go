package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"invader/internal/sim"
)

func (f *simFlags) mergeParts(cmd *cobra.Command, files []string) error {
	if len(files) == 0 {
		return errors.New("--merge needs the parts; write `invader sim --merge FILE...`")
	}
	var parts []sim.Part
	for _, name := range files {
		some, err := readParts(cmd, name)
		if err != nil {
			return err
		}
		parts = append(parts, some...)
	}
	report, err := sim.Merge(parts)
	if err != nil {
		return err
	}
	first, games := report.First, 0
	switch given := cmd.Flags().Changed; {
	case given("games"):
		first, games = f.First, f.Games
	case given("first"):
		first = f.First
	case first > 1:
		cmd.PrintErrf("The parts start at game %d. If the batch starts earlier, a part is missing.\n", first)
	}
	if err := report.Covers(first, games); err != nil {
		return err
	}
	if err := f.checkReport(report); err != nil {
		return err
	}
	return errors.Join(f.print(cmd, report), f.judge(report))
}

func readParts(cmd *cobra.Command, name string) ([]sim.Part, error) {
	in, err := openInput(name, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return sim.ReadParts(name, in)
}

// arguments refuses any but the parts of --merge.
func (f *simFlags) arguments(cmd *cobra.Command, args []string) error {
	if !f.merge && len(args) > 0 {
		return fmt.Errorf("wrong number of arguments; write `%s`, and name files only after --merge", cmd.UseLine())
	}
	return nil
}

package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"invader/internal/history"
	"invader/internal/script"
	"invader/internal/textfile"
)

func runCommand() *cobra.Command {
	var from, save string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "run SCRIPT...",
		Short: "Run scripts, and print what the player would be told",
		Long:  "Run scripts in order, and print what the player would be told. - is standard input.\nThe script command `help` lists the language.",
		Args:  argsBetween(1, -1),
		RunE: func(cmd *cobra.Command, scripts []string) (err error) {
			var session script.Session
			if from != "" {
				if session.History, err = readSave(cmd, from); err != nil {
					return err
				}
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			show := script.Text(out)
			if asJSON {
				show = script.JSON(out)
			}
			var errs []error
			for _, name := range scripts {
				if err := runScript(cmd, &session, name, show); err != nil {
					// What follows must not build on a half-run script.
					errs, session.History = append(errs, err), nil
				}
			}
			if err := errors.Join(append(errs, out.Flush())...); err != nil || save == "" {
				return err
			}
			if session.History == nil {
				return errors.New("there is no game to save; start one with `new`")
			}
			if save == from {
				save = history.Locate(from)
			}
			return errors.Join(session.History.Keep(save), session.Close())
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "start from this `SAVE`")
	cmd.Flags().StringVar(&save, "save", "", "write the game to this `SAVE` if every script passes")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one event a line, as JSON")
	return cmd
}

func runScript(cmd *cobra.Command, session *script.Session, name string, show script.Printer) error {
	if name == "-" {
		return session.Run(name, cmd.InOrStdin(), show)
	}
	f, err := os.Open(name)
	if err != nil {
		return textfile.Unreadable(name, err)
	}
	defer f.Close()
	return session.Run(name, f, show)
}

func readSave(cmd *cobra.Command, name string) (*history.History, error) {
	h, err := history.Read(history.Locate(name))
	if err == nil && h.Notice != "" {
		cmd.PrintErrln(h.Notice)
	}
	return h, err
}

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export SAVE",
		Short: "Print a script that reaches a save's position",
		Args:  argsBetween(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			h, err := readSave(cmd, args[0])
			if err != nil {
				return err
			}
			lines, err := h.Export()
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n"))
			}
			return err
		},
	}
}

package main

import (
	"errors"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/history"
	"invader/internal/plain"
	"invader/tui"
)

func playCommand() *cobra.Command {
	var byLines bool
	cmd := &cobra.Command{
		Use:   "play [SAVE]",
		Short: "Continue a game, or set up a new one",
		Long:  "Continue a game, or set up a new one. SAVE is a file, or the name of a game in your data folder.",
		Args:  argsBetween(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := ""
			if len(args) > 0 {
				path = history.Locate(args[0])
			}
			if byLines {
				return plain.Play(cmd.InOrStdin(), cmd.OutOrStdout(), path)
			}
			return play(path)
		},
	}
	cmd.Flags().BoolVar(&byLines, "plain", false,
		"play by a line-by-line dialogue, for screen readers and dumb terminals")
	return cmd
}

// play opens the full screen on a save, or with "" on the choice of one.
func play(path string) (err error) {
	if !onTerminal() {
		return errors.New("the full-screen assistant needs a terminal; " +
			"use `invader play --plain` for a dialogue, or `invader run SCRIPT`")
	}
	var h *history.History
	if path != "" {
		if h, err = history.Open(path); err != nil {
			return err
		}
	}
	return tui.Play(h)
}

// onTerminal tells whether there is a terminal that can show a full screen.
func onTerminal() bool {
	return term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) && os.Getenv("TERM") != "dumb"
}

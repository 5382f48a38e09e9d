package main

import (
	"errors"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/history"
	"invader/tui"
)

func init() { subcommands = append(subcommands, playCommand) }

func playCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "play [SAVE]",
		Short: "Continue a game, or set up a new one",
		Long:  "Continue a game, or set up a new one. SAVE is a file, or the name of a game in your data folder.",
		Args:  argsBetween(0, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return play(args) },
	}
}

func play(args []string) (err error) {
	if !onTerminal() {
		return errors.New("the full-screen assistant needs a terminal; use `invader play --plain` for a dialogue, or `invader run SCRIPT`")
	}
	var h *history.History
	if len(args) > 0 {
		if h, err = history.Open(history.Locate(args[0])); err != nil {
			return err
		}
	}
	return tui.Play(h)
}

// onTerminal tells whether there is a terminal that can show a full screen.
func onTerminal() bool {
	return term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) && os.Getenv("TERM") != "dumb"
}

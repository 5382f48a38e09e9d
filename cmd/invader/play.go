package main

import (
	"errors"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/plain"
	"invader/internal/save"
	"invader/packs"
	"invader/tui"
)

func playCommand() *cobra.Command {
	var byLines bool
	var pack string
	cmd := &cobra.Command{
		Use:   "play [SAVE]",
		Short: "Continue a game, or set up a new one",
		Long:  "Continue a game, or set up a new one. SAVE is a file, or the name of a game in your data folder.",
		Args:  argsBetween(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := ""
			if len(args) > 0 {
				path = save.Locate(args[0])
			}
			if pack != "" {
				return setUp(cmd, pack, path, byLines)
			}
			if byLines {
				return plain.Play(cmd.InOrStdin(), cmd.OutOrStdout(), path)
			}
			return play(path)
		},
	}
	cmd.Flags().BoolVar(&byLines, "plain", false,
		"play by a line-by-line dialogue, for screen readers and dumb terminals")
	cmd.Flags().StringVar(&pack, "pack", "", "set up a new game of this `PACK`, by name or path")
	return cmd
}

// setUp begins a new game of a pack. By lines, it may be kept at a path.
func setUp(cmd *cobra.Command, pack, path string, byLines bool) error {
	if path != "" && (!byLines || !save.Vacant(path)) {
		return errors.New("--pack starts a new game, and a save has its own rules; leave out one of them")
	}
	if _, err := packs.Load(game.Recipe{Pack: pack}); err != nil {
		return err
	}
	if byLines {
		return plain.SetUp(cmd.InOrStdin(), cmd.OutOrStdout(), path, pack)
	}
	if !onTerminal() {
		return errNoTerminal
	}
	return tui.SetUp(pack)
}

var errNoTerminal = errors.New("the full-screen assistant needs a terminal; " +
	"use `invader play --plain` for a dialogue, or `invader run SCRIPT`")

// play opens the full screen on a save, or with "" on the choice of one.
func play(path string) (err error) {
	if !onTerminal() {
		return errNoTerminal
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

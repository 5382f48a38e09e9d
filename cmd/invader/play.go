package main

import (
	"errors"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/dialogue"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/plain"
	"invader/internal/save"
	"invader/internal/share"
	"invader/packs"
	"invader/tui"
)

func playCommand() *cobra.Command {
	var byLines bool
	var pack, code string
	cmd := &cobra.Command{
		Use:   "play [SAVE]",
		Short: "Continue a game, or set up a new one",
		Long:  "Continue a game, or set up a new one. SAVE is a file, or the name of a game in your data folder.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if whole := code + strings.Join(args, ""); code != "" && share.IsCode(whole) { // typed with spaces
				code, args = whole, nil
			}
			if err := argsBetween(0, 1)(cmd, args); err != nil && (code == "" || share.IsCode(code)) {
				return err
			}
			path := ""
			if len(args) > 0 {
				path = save.Locate(args[0])
			}
			if pack != "" || code != "" {
				return setUp(cmd, pack, code, path, byLines)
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
	cmd.Flags().StringVar(&code, "code", "", "start the game that has this `CODE`")
	cmd.MarkFlagsMutuallyExclusive("pack", "code")
	return cmd
}

// setUp begins a new game of a pack, or else of a code. By lines, it may be kept at a path.
func setUp(cmd *cobra.Command, pack, code, path string, byLines bool) (err error) {
	flag, ask := "--pack", func(d *dialogue.Dialogue) error { return d.SetUpPack(pack) }
	if code != "" {
		flag, ask = "--code", func(d *dialogue.Dialogue) error { return d.SetUpCode(code) }
		_, err = share.Read(code)
	} else if !byLines { // a broken pack is refused before the screen opens
		_, err = packs.Load(game.Recipe{Pack: pack})
	}
	if err != nil {
		return err
	}
	if path != "" && (!byLines || !save.Vacant(path)) {
		return errors.New(flag + " starts a new game, and a save has its own rules; leave out one of them")
	}
	if byLines {
		return plain.SetUp(cmd.InOrStdin(), cmd.OutOrStdout(), path, ask)
	}
	if !onTerminal() {
		return errNoTerminal
	}
	return tui.SetUp(ask)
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

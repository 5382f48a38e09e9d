package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/history"
	"invader/internal/save"
	"invader/internal/script"
	"invader/internal/web"
)

func serveCommand() *cobra.Command {
	var reach web.Reach
	cmd := &cobra.Command{
		Use:   "serve [SAVE]",
		Short: "Play on a page, in a browser or on a phone",
		Long: "Play on a page, in a browser or on a phone. Whoever has the address that it prints can play. " +
			"SAVE is a file, or the name of a game in your data folder.",
		Args: argsBetween(0, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if reach.Port > math.MaxUint16 {
				return errors.New("--port is at most 65535; 0 takes any that is free")
			}
			var h *history.History
			if len(args) > 0 {
				h, err = history.Open(save.Locate(args[0]))
			}
			if err != nil {
				return err
			}
			return serve(cmd, h, reach)
		},
	}
	cmd.Flags().BoolVar(&reach.LAN, "lan", false, "let phones on your network in, and not this computer alone")
	cmd.Flags().IntVar(&reach.Port, "port", 0, "listen on port `N` (default: any that is free)")
	return cmd
}

// serve prints the addresses, and only those, to standard output, and serves until it is stopped.
func serve(cmd *cobra.Command, h *history.History, reach web.Reach) error {
	stopped, stop := script.UntilStopped()
	defer stop()
	sitting, err := web.Open(h, reach, nil)
	if err != nil {
		return err
	}
	advice := "Open that in a browser on this computer. For a phone, add --lan."
	if reach.LAN {
		advice = "Open that on a phone that is on the same network."
	}
	if reach.LAN && term.IsTerminal(os.Stderr.Fd()) {
		fmt.Fprintln(os.Stderr, strings.Join(web.Code(sitting.Addresses()[0]), "\n"))
	}
	cmd.Println(strings.Join(sitting.Addresses(), "\n"))
	cmd.PrintErrln(advice, "Ctrl+C stops.")
	path, err := sitting.Wait(stopped)
	if path != "" {
		cmd.PrintErrln("The game is saved in " + path + ".")
	}
	return err
}

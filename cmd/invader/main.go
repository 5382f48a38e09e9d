// Command invader plays the opponents of a tabletop invasion game.
package main

import (
	"errors"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"invader/internal/script"
)

// Exit statuses.
const (
	exitFailed   = 1 // an expect did not hold
	exitBadInput = 2
)

func main() { os.Exit(execute()) }

func execute() int {
	debug.SetGCPercent(300)      // most commands then end before the first collection
	cobra.MousetrapHelpText = "" // so that a double-click works on Windows
	root := rootCommand()
	root.Version = version()
	completeFiles(root)
	tightenFlags(root)
	err := root.Execute()
	if err != nil {
		root.PrintErrln(err)
	}
	return status(err)
}

// status is the worst exit status among some errors.
func status(err error) (worst int) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			worst = max(worst, status(err))
		}
		return worst
	}
	if _, failed := errors.AsType[script.Failure](err); failed {
		return exitFailed
	}
	if err != nil {
		return exitBadInput
	}
	return 0
}

package tui

import (
	"context"
	"errors"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"invader/internal/script"
)

// terminal is the standard input, which tells when it has gone. Bubble Tea
// waits on after the end of its input, and no signal need come.
type terminal struct {
	*os.File
	gone func()
}

func (t terminal) Read(p []byte) (int, error) {
	n, err := t.File.Read(p)
	if err != nil {
		t.gone()
	}
	return n, err
}

// run shows the screens until the player quits or the terminal goes, and closes the game.
func (a *app) run() error {
	stopped, stop := script.UntilStopped()
	options := []tea.ProgramOption{
		tea.WithFPS(120), tea.WithoutSignalHandler(), tea.WithInput(terminal{os.Stdin, stop}),
	}
	if os.Getenv("NO_COLOR") != "" { // Bubble Tea obeys only the values that read as true
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	w := &window{app: a}
	program := tea.NewProgram(w, options...)
	context.AfterFunc(stopped, program.Quit)
	_, err := program.Run()
	if stopped.Err() != nil {
		err = nil // there may be no terminal left to tidy
	}
	stop()
	return errors.Join(err, w.close())
}

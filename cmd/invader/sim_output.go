package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/sim"
)

// gameTable is where --csv goes; with no such flag, nowhere.
type gameTable struct {
	rows *sim.CSV
	file *os.File
}

func (f *simFlags) openTable(cmd *cobra.Command) (t gameTable, err error) {
	switch f.csv {
	case "":
	case standardOutput:
		t.rows = sim.NewCSV(cmd.OutOrStdout(), &f.Batch)
	default:
		t.file, err = create(f.csv, sim.IsOwnCSV)
		if err != nil {
			return t, err
		}
		t.rows = sim.NewCSV(t.file, &f.Batch)
	}
	return t, nil
}

func (t gameTable) add(outcomes []sim.Outcome) {
	if t.rows != nil {
		t.rows.Add(outcomes)
	}
}

func (t gameTable) close() (err error) {
	if t.rows != nil {
		err = t.rows.Close()
	}
	if t.file != nil {
		err = errors.Join(err, t.file.Close())
	}
	return err
}

const (
	progressWidth = 30
	progressEvery = 100 * time.Millisecond
)

// progress is a bar that redraws its line. Off a terminal it draws nothing.
type progress struct {
	out         io.Writer
	done, games int
	drawn       time.Time
	width       int
}

// newProgress draws on standard error itself, as the commands' own output lets no carriage return through.
func newProgress(games int, hidden bool) *progress {
	var out io.Writer
	if !hidden && term.IsTerminal(os.Stderr.Fd()) {
		out = os.Stderr
	}
	return &progress{out: out, games: games, drawn: time.Now()}
}

func (p *progress) advance() {
	p.done++
	if p.out == nil || time.Since(p.drawn) < progressEvery {
		return
	}
	filled := progressWidth * p.done / p.games
	counts := fmt.Sprintf(" %3d%%  %d of %d games", 100*p.done/p.games, p.done, p.games)
	fmt.Fprint(p.out, "\r", strings.Repeat("█", filled), strings.Repeat("░", progressWidth-filled), counts)
	p.drawn = time.Now()
	p.width = progressWidth + len(counts+"^C")
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.width), "\r")
	}
}

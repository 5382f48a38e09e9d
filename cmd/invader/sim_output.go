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
	"invader/internal/textfile"
)

// gameTable is where --csv goes; with no such flag, nowhere.
type gameTable struct {
	rows *sim.CSV
	file *os.File
}

func (f *simFlags) openTable(cmd *cobra.Command) (t gameTable, err error) {
	switch f.csv {
	case "":
	case "-":
		t.rows = sim.NewCSV(cmd.OutOrStdout(), &f.Batch)
	default:
		if !sim.MayReplace(f.csv) {
			return t, textfile.Problem{File: f.csv, What: "holds something other than simulated games", Fix: "name another file, or remove this one"}
		}
		if t.file, err = os.Create(f.csv); err != nil {
			return t, textfile.Unwritable(f.csv, err)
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

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(f.Fd())
}

func newProgress(out io.Writer, games int, hidden bool) *progress {
	if hidden || !isTerminal(out) {
		out = nil
	}
	return &progress{out: out, games: games, drawn: time.Now()}
}

func (p *progress) advance() {
	if p.done++; p.out == nil || time.Since(p.drawn) < progressEvery {
		return
	}
	filled := progressWidth * p.done / p.games
	counts := fmt.Sprintf(" %3d%%  %d of %d games", 100*p.done/p.games, p.done, p.games)
	fmt.Fprint(p.out, "\r", strings.Repeat("█", filled), strings.Repeat("░", progressWidth-filled), counts)
	p.drawn, p.width = time.Now(), progressWidth+len(counts+"^C")
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.width), "\r")
	}
}

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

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

func (f *simFlags) page() sealedFile { return sealedFile{f.html, "sim"} }

// findings is a report or a review.
type findings interface {
	Text(sim.Detail) string
	HTML(sim.Detail) ([]byte, error)
}

// print writes the report in each form that was asked for.
func (f *simFlags) print(cmd *cobra.Command, report findings) (err error) {
	detail := sim.Brief
	switch {
	case f.rows:
		detail = sim.WithRows
	case f.full:
		detail = sim.Full
	}
	switch {
	case f.asJSON:
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	case f.csv != standardOutput && f.html != standardOutput:
		_, err = fmt.Fprint(cmd.OutOrStdout(), report.Text(detail))
	}
	if err != nil || f.html == "" {
		return err
	}
	page, err := report.HTML(detail)
	if err != nil {
		return err
	}
	return f.page().write(cmd, page)
}

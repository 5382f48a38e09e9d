package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/sim"
)

func (f *simFlags) checkNumbers(cmd *cobra.Command) error {
	for _, limit := range []struct {
		flag    string
		n, most int
	}{
		{"games", f.Games, sim.MaxGames}, {"first", f.First, sim.MaxGames}, {"workers", f.Workers, sim.MaxWorkers},
		{"rounds", f.Rounds, board.MaxRounds}, {"script", f.script, sim.MaxGames}, {"watch", f.watch, sim.MaxGames},
	} {
		if cmd.Flags().Changed(limit.flag) && (limit.n < 1 || limit.n > limit.most) {
			return fmt.Errorf("--%s cannot be %d; use a whole number from 1 to %d", limit.flag, limit.n, limit.most)
		}
	}
	if f.pace <= 0 {
		return fmt.Errorf("--pace cannot be %s; give a time such as 500ms or 2s", f.pace)
	}
	if _, ok := sim.ParsePercent(f.win); !ok && f.win != "" {
		return fmt.Errorf("--win cannot be %s; give a percentage from 0 to 100", names.Quote(f.win))
	}
	return nil
}

// The flags by what they are for.
const (
	setUpFlags     = "pack with commander player leader planets option"
	comparingFlags = "against against-commander sweep"
	reportFlags    = "json csv rows full html by require solve"
)

// simClashes lists flags, each with those that would do nothing beside it.
var simClashes = [][]string{
	{"script", "watch", comparingFlags, reportFlags},
	{"watch", comparingFlags, reportFlags},
	{"sweep", "against against-commander"},
	{"rows", comparingFlags},
	{"solve", comparingFlags, "csv"},
	{"review", comparingFlags, "skill csv rows by require solve merge script watch"},
	{"from", setUpFlags},
	{"merge", setUpFlags, comparingFlags, "seed workers skill rounds strict from solve by csv script watch"},
}

func (f *simFlags) checkClashes(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	for _, clash := range simClashes {
		flag := clash[0]
		for other := range strings.FieldsSeq(strings.Join(clash[1:], " ")) {
			if !given(flag) || !given(other) {
				continue
			}
			fix := map[string]string{
				"from": "the script or save has its own set-up", "merge": "give it to each part, and not here",
			}[flag]
			if fix == "" || other == "solve" || other == "script" || other == "watch" {
				fix = "leave one out"
			}
			return fmt.Errorf("--%s and --%s do not go together; %s", flag, other, fix)
		}
	}
	switch {
	case given("pace") && !given("watch"):
		return errors.New("--pace is the speed of --watch; add --watch GAME, or leave it out")
	case given("plan") && !f.review:
		return errors.New("--plan is a part of --review; add --review, or leave it out")
	case given("plan") && tidied(f.plans) == nil:
		return errors.New("--plan is empty; name one, as in --plan no-attack")
	case given("require") && len(f.require) == 0:
		return errors.New("--require is empty; give a range, as in wins=40..60")
	case given("by") && len(f.By) == 0:
		return errors.New("--by is empty; name what to sort the games by, as in --by opening")
	case given("solve") != given("win"):
		return errors.New("--solve and --win go together; write --solve game.target=10..20 --win 40")
	case f.csv != "" && f.csv != standardOutput && sameFile(f.csv, f.html):
		return errors.New("--csv and --html name the same file; give each its own")
	}
	return f.checkPrinters()
}

// checkPrinters refuses two things for the standard output.
func (f *simFlags) checkPrinters() error {
	page := f.html != ""
	var printers []string
	for flag, prints := range map[string]bool{
		"--csv -": f.csv == standardOutput, "--html -": f.html == standardOutput, "--json": f.asJSON,
		"--rows": f.rows && !f.asJSON && !page, "--full": f.full && !f.asJSON && !page && !f.rows,
	} {
		if prints {
			printers = append(printers, flag)
		}
	}
	if len(printers) > 1 {
		slices.Sort(printers)
		return fmt.Errorf("%s and %s would both print; give a file in place of -", printers[1], printers[0])
	}
	return nil
}

// checkReport refuses, before any game is played, what could not be done with a report.
func (f *simFlags) checkReport(report *sim.Report) error {
	for _, text := range f.require {
		q, err := sim.ParseRequirement(text)
		if err == nil {
			_, err = q.Unmet(report)
		}
		if err != nil {
			return err
		}
		f.requirements = append(f.requirements, q)
	}
	return f.page().check()
}

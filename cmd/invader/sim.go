package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/script"
	"invader/internal/sim"
	"invader/packs"
)

// simFlags is what `invader sim` was asked for.
type simFlags struct {
	sim.Batch
	recipe        game.Recipe
	skill         string
	against       []string
	rivals        []string // --against-commander
	sweep, csv    string
	asJSON, rows  bool
	script, watch int
	pace          time.Duration
}

const optionHelp = "set one of the pack's options, as `NAME:VALUE`"

func simCommand() *cobra.Command {
	f := &simFlags{}
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play whole games with a simulated player, and report on them",
		Long: "Play whole games with a simulated player, and report on them.\nA game depends only on the seed and " +
			"its number. Ctrl-C reports the games played so far.",
		Example: `  invader sim --games 20000 --seed 2
  invader sim --against my-rule.toml
  invader sim --sweep game.target=12..18
  invader sim --script 7 > game.inv`,
		Args: argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.IntVar(&f.Games, "games", 10000, "play `N` games")
	flags.IntVar(&f.First, "first", 1, "start at game number `N`")
	flags.Uint64Var(&f.Seed, "seed", 1, "the batch's seed, `N`")
	flags.IntVar(&f.Workers, "workers", 0, "play `N` games at a time (default: one for each core)")
	flags.StringVar(&f.recipe.Pack, "pack", "", "the `PACK`, by name or path (default "+packs.Default+")")
	flags.StringSliceVar(&f.recipe.With, "with", nil, "lay these `OVERLAYS` on the pack")
	flags.StringSliceVar(&f.recipe.Commanders, "commander",
		nil, "the invaders' commander: a `NAME`, or FACTION:NAME for each")
	flags.StringVar(&f.Player, "player", "", "the player's `FACTION` (default: each in turn)")
	flags.StringVar(&f.skill, "skill",
		string(game.Steady), "how the player plays: steady, random or a commander preset's `NAME`")
	flags.StringSliceVar(&f.Planets, "planets", nil, "play on these `PLANETS` (default: dealt for each game)")
	flags.StringSliceVar(&f.Options, "option", nil, optionHelp)
	flags.IntVar(&f.Rounds, "rounds", 0, "end each game after `N` rounds (default: the pack's usual number)")
	flags.StringSliceVar(&f.against, "against", nil, "compare with these `OVERLAYS` in place of --with's, or with none")
	flags.StringSliceVar(&f.rivals, "against-commander",
		nil, "compare with this commander, by `NAME`, in place of --commander's")
	flags.StringVar(&f.sweep, "sweep", "", "compare values of one number in the pack, as `KEY=FROM..TO` or KEY=A,B")
	flags.BoolVar(&f.Strict, "strict", false, "check the invariants after every move, not only at each game's end")
	flags.BoolVar(&f.rows, "rows", false, "list how often each table row fired")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as one JSON object")
	flags.StringVar(&f.csv, "csv", "", "write a row for each game to this `FILE`, or with - print only that")
	flags.IntVar(&f.script, "script", 0, "print game number `GAME` as a script")
	flags.IntVar(&f.watch, "watch", 0, "watch game number `GAME` in the terminal")
	flags.DurationVar(&f.pace, "pace", time.Second, "the `TIME` for each card while watching")
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command) error {
	if err := cmp.Or(f.checkNumbers(cmd), f.checkClashes(cmd)); err != nil {
		return err
	}
	f.Workers = cmp.Or(f.Workers, min(runtime.GOMAXPROCS(0), sim.MaxWorkers))
	if err := f.load(cmd); err != nil {
		return err
	}
	switch {
	case f.script > 0:
		return f.printScript(cmd)
	case f.watch > 0:
		return f.watchGame(cmd)
	}
	return f.play(cmd)
}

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
	return nil
}

// simClashes lists flags, each with those that would do nothing beside it.
var simClashes = []struct{ flag, others string }{
	{"script", "watch against against-commander sweep json csv rows"},
	{"watch", "against against-commander sweep json csv rows"},
	{"sweep", "against against-commander"},
	{"rows", "against against-commander sweep"},
}

func (f *simFlags) checkClashes(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	for _, clash := range simClashes {
		for other := range strings.FieldsSeq(clash.others) {
			if given(clash.flag) && given(other) {
				return fmt.Errorf("--%s and --%s do not go together; leave one out", clash.flag, other)
			}
		}
	}
	switch {
	case given("pace") && !given("watch"):
		return errors.New("--pace is the speed of --watch; add --watch GAME, or leave it out")
	case f.csv == standardOutput && f.asJSON:
		return errors.New("--json and --csv - would both print; give --csv a file")
	case f.csv == standardOutput && f.rows:
		return errors.New("--rows and --csv - would both print; give --csv a file")
	}
	return nil
}

func (f *simFlags) printScript(cmd *cobra.Command) error {
	lines, broke := f.Script(0, f.script)
	if lines == nil {
		return broke
	}
	if _, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n")); err != nil || broke == nil {
		return err
	}
	if sim.IsRuleFailure(broke) {
		return broke
	}
	return script.Failure(fmt.Sprintf("game %d breaks an invariant: %v", f.script, broke))
}

func (f *simFlags) play(cmd *cobra.Command) error {
	if err := f.Check(); err != nil {
		return err
	}
	table, err := f.openTable(cmd)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	bar := newProgress(f.Games, f.csv == standardOutput)
	report, err := f.Run(ctx, func(outcomes []sim.Outcome) {
		table.add(outcomes)
		bar.advance()
	})
	bar.clear()
	if err != nil {
		return errors.Join(err, table.close())
	}
	if err := errors.Join(table.close(), f.print(cmd, report)); err != nil {
		return err
	}
	cmd.PrintErrln(report.Speed)
	for _, s := range report.Summaries() {
		if s.Broken > 0 {
			return script.Failure(fmt.Sprintf("game %d breaks an invariant: %s", s.Breaks[0].Game, s.Breaks[0].Error))
		}
	}
	return nil
}

func (f *simFlags) print(cmd *cobra.Command, report *sim.Report) (err error) {
	switch {
	case f.asJSON:
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	case f.csv != standardOutput:
		_, err = fmt.Fprintln(cmd.OutOrStdout(), report.Text(f.rows))
	}
	return err
}

func (f *simFlags) watchGame(cmd *cobra.Command) error {
	match, err := f.Match(f.watch)
	if err != nil {
		return err
	}
	return watch(cmd, match, f.pace)
}

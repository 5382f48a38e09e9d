package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"invader/internal/game"
	"invader/internal/script"
	"invader/internal/sim"
	"invader/packs"
)

// simFlags is what `invader sim` was asked for.
type simFlags struct {
	sim.Batch
	recipe             game.Recipe
	skill              string
	from               string
	against, rivals    []string // a list for each comparison; the rivals are commanders
	sweeps             []string
	solve, win         string
	require            []string
	requirements       []sim.Requirement
	csv, html          string
	asJSON, full, rows bool
	merge, review      bool
	plans              []string
	script, watch      int
	pace               time.Duration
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
  invader sim --review --pack keep
  invader sim --against my-rule.toml
  invader sim --sweep game.target=12..18
  invader sim --by home,galaxy
  invader sim --solve game.target=10..25 --win 40
  invader sim --require wins=40..60 --html report.html
  invader sim --merge part-*.json
  invader sim --script 7 > game.inv`,
		Args: f.arguments,
		RunE: f.run,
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
	flags.StringVar(&f.Leader, "leader", "", "the player's leader, by `NAME` (default: dealt for each game)")
	flags.StringVar(&f.skill, "skill",
		string(game.Steady), "how the player plays: steady, expert, random or a commander preset's `NAME`")
	flags.StringSliceVar(&f.Planets, "planets", nil, "play on these `PLANETS` (default: dealt for each game)")
	flags.StringSliceVar(&f.Options, "option", nil, optionHelp)
	flags.IntVar(&f.Rounds, "rounds",
		0, "end each game after `N` rounds (default: by the pack's event deck or usual number)")
	flags.StringVar(&f.from, "from", "", "start every game from the position of this `FILE`, a script or a save")
	flags.StringArrayVar(&f.against, "against", nil, "compare with these `OVERLAYS` in place of --with's, or with none")
	flags.StringArrayVar(&f.rivals, "against-commander",
		nil, "compare with this commander, by `NAME`, in place of --commander's")
	flags.StringArrayVar(&f.sweeps, "sweep",
		nil, "compare values of a number or switch, as `KEY=FROM..TO` or KEY=A,B; several make a grid")
	flags.StringSliceVar(&f.By, "by",
		nil, "list the wins by these `THINGS`, worst first: galaxy, home, opening and more")
	flags.StringVar(&f.solve, "solve", "", "find the value, of `KEY=FROM..TO`, that comes nearest to --win")
	flags.StringVar(&f.win, "win", "", "the `PERCENT` of wins that --solve looks for")
	flags.StringSliceVar(&f.require, "require",
		nil, "exit with status 1 unless a figure is in its `RANGE`: wins=40..60")
	flags.BoolVar(&f.review, "review",
		false, fmt.Sprintf("ask whether it is a good game: skill, suspense and choices, in %d games", sim.ReviewGames))
	flags.StringSliceVar(&f.plans, "plan",
		nil, "with --review, also hold expert to these `PLANS`: no-attack, only-fliers, camp, no-NAME, only-NAME")
	flags.BoolVar(&f.merge, "merge", false, "join the --json reports in the files named, which are parts of one batch")
	flags.BoolVar(&f.Strict, "strict", false, "check the invariants after every move, not only at each game's end")
	flags.BoolVar(&f.full, "full", false, "print the whole report, and not only two screens of it")
	flags.BoolVar(&f.rows, "rows", false, "as --full, with how often each table row fired")
	flags.StringVar(&f.html, "html", "", "write the report to this `FILE`, as one page with charts")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as one JSON object")
	flags.StringVar(&f.csv, "csv", "", "write a row for each game to this `FILE`, or with - print only that")
	flags.IntVar(&f.script, "script", 0, "print game number `GAME` as a script")
	flags.IntVar(&f.watch, "watch", 0, "watch game number `GAME` in the terminal")
	flags.DurationVar(&f.pace, "pace", time.Second, "the `TIME` for each card while watching")
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(f.checkNumbers(cmd), f.checkClashes(cmd)); err != nil {
		return err
	}
	if f.merge {
		return f.mergeParts(cmd, args)
	}
	f.Program = version()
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
	blank, err := f.Blank()
	if err != nil {
		return err
	}
	if err := f.checkReport(blank); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for slow games
	if f.review {
		return f.playReview(ctx, cmd)
	}
	play := f.playBatch
	if f.solve != "" {
		play = f.search
	}
	report, err := play(ctx, cmd)
	if err != nil {
		return err
	}
	if err := f.print(cmd, report); err != nil {
		return err
	}
	cmd.PrintErrln(report.Speed)
	return f.judge(report)
}

func (f *simFlags) playBatch(ctx context.Context, cmd *cobra.Command) (*sim.Report, error) {
	table, err := f.openTable(cmd)
	if err != nil {
		return nil, err
	}
	left := f.Games
	bar := startProgress(left, false, f.csv == standardOutput && term.IsTerminal(os.Stdout.Fd()))
	defer bar.clear()
	report, err := f.Run(ctx, func(outcomes []sim.Outcome) {
		table.add(outcomes)
		left--
		bar.advance(left)
	})
	return report, errors.Join(err, table.close())
}

func (f *simFlags) search(ctx context.Context, _ *cobra.Command) (*sim.Report, error) {
	wanted, _ := sim.ParsePercent(f.win) // it has been checked
	search, err := f.NewSearch(f.solve, wanted/100)
	if err != nil {
		return nil, err
	}
	bar := startProgress(f.Games, true, false)
	defer bar.clear()
	return search.Run(ctx, bar.advance)
}

// judge fails a report with a broken game, or one that is not as required.
func (f *simFlags) judge(report *sim.Report) error {
	var failures []string
	for _, s := range report.Summaries() {
		if s.Broken > 0 && failures == nil {
			first := s.Breaks[0]
			failures = append(failures, fmt.Sprintf("game %d breaks an invariant: %s", first.Game, first.Error))
		}
	}
	if report.Interrupted && f.requirements != nil {
		failures = append(failures, "--require is not met, as the run was interrupted")
	}
	for _, q := range f.requirements {
		unmet, _ := q.Unmet(report) // its figure has been checked
		failures = append(failures, unmet...)
	}
	if failures == nil {
		return nil
	}
	return script.Failure(strings.Join(failures, "\n"))
}

func (f *simFlags) watchGame(cmd *cobra.Command) error {
	match, err := f.Match(f.watch)
	if err != nil {
		return err
	}
	return watch(cmd, match, f.pace)
}

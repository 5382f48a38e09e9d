package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"invader/internal/history"
	"invader/internal/save"
	"invader/internal/script"
	"invader/internal/textfile"
)

// runner is `invader run` with its flags.
type runner struct {
	script.Session
	from, save, junit string
	asJSON, quiet     bool
}

func runCommand() *cobra.Command {
	var r runner
	cmd := &cobra.Command{
		Use:   "run SCRIPT...",
		Short: "Run scripts, and print what the player would be told",
		Long: "Run scripts in order, and print what the player would be told. " +
			"- is standard input.\nThe script command `help` lists the language.",
		Args: argsBetween(1, -1),
		RunE: r.run,
	}
	cmd.Flags().StringVar(&r.from, "from", "", "start from this `SAVE`")
	cmd.Flags().StringVar(&r.save, "save", "", "write the game to this `SAVE` if every script passes")
	cmd.Flags().BoolVar(&r.asJSON, "json", false, "print one event a line, as JSON")
	cmd.Flags().BoolVar(&r.quiet, "quiet", false, "print only failures, and a count")
	cmd.Flags().StringVar(&r.junit, "junit", "", "write a JUnit report of the scripts to this `FILE`")
	return cmd
}

func (r *runner) run(cmd *cobra.Command, scripts []string) (err error) {
	report := sealedFile{r.junit, "run"}
	switch {
	case r.asJSON && (r.quiet || r.junit == standardOutput):
		return errors.New("--json prints every event, so it goes with neither --quiet nor --junit -; leave one out")
	case r.junit != "" && r.save != "" && sameFile(r.junit, r.save):
		return errors.New("--junit and --save name the same file; give each its own")
	}
	if err := report.check(); err != nil {
		return err
	}
	if r.from != "" {
		r.History, err = readSave(cmd, r.from)
		if err != nil {
			return err
		}
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	verdicts, err := r.runScripts(cmd, scripts, out)
	err = errors.Join(err, out.Flush())
	if err == nil && r.save != "" {
		err = r.keep(cmd)
	}
	suite := suiteOf(verdicts)
	if r.junit != "" {
		text, unwritten := suite.xml()
		err = errors.Join(err, cmp.Or(unwritten, report.write(cmd, text)))
	}
	if r.quiet && r.junit != standardOutput {
		_, unprinted := fmt.Fprintln(cmd.OutOrStdout(), suite.count())
		err = errors.Join(err, unprinted)
	}
	return err
}

func (r *runner) runScripts(cmd *cobra.Command, scripts []string, out *bufio.Writer) (all []verdict, failed error) {
	for _, name := range scripts {
		began, checks := time.Now(), r.Checks
		v := verdict{script: name, err: r.runScript(cmd, name, out)}
		v.took, v.checks = time.Since(began), r.Checks-checks
		if failed != nil && errors.Is(v.err, script.ErrNoGame) {
			v.skipped, v.err = true, script.Failure(textfile.Problem{
				File: name, What: "was not run, as it goes on from a script that failed",
			}.Error())
		}
		if v.err != nil {
			// What follows must not build on a half-run script.
			failed, r.History = errors.Join(failed, v.err), nil
		}
		all = append(all, v)
	}
	return all, failed
}

func (r *runner) runScript(cmd *cobra.Command, name string, out *bufio.Writer) error {
	show := script.Text(out)
	switch {
	case r.asJSON:
		show = script.JSON(out)
	case r.quiet || r.junit == standardOutput:
		show = script.Silent
	}
	in, err := openInput(name, answered{cmd.InOrStdin(), out})
	if err != nil {
		return err
	}
	defer in.Close()
	return r.Run(name, in, show)
}

// answered is input from someone who may wait for the output so far before writing more.
type answered struct {
	in  io.Reader
	out *bufio.Writer
}

func (a answered) Read(p []byte) (int, error) {
	_ = a.out.Flush() // the next write fails in the same way
	return a.in.Read(p)
}

func (r *runner) keep(cmd *cobra.Command) error {
	h := r.History
	if h == nil {
		return errors.New("there is no game to save; start one with `new`")
	}
	if r.save == r.from {
		r.save = save.Locate(r.from)
	}
	notice := h.Notice
	err := h.Keep(r.save)
	if h.Notice != notice {
		cmd.PrintErrln(h.Notice)
	}
	return errors.Join(err, h.Close())
}

func readSave(cmd *cobra.Command, name string) (*history.History, error) {
	h, err := history.Read(save.Locate(name))
	if err == nil && h.Notice != "" {
		cmd.PrintErrln(h.Notice)
	}
	return h, err
}

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export SAVE",
		Short: "Print a script that reaches a save's position",
		Args:  argsBetween(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			h, err := readSave(cmd, args[0])
			if err != nil {
				return err
			}
			lines, err := h.Export()
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n"))
			}
			return err
		},
	}
}

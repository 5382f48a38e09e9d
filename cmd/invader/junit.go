package main

import (
	"encoding/xml"
	"errors"
	"fmt"
	"time"

	"invader/internal/names"
	"invader/internal/script"
)

// verdict is how one script went.
type verdict struct {
	script  string
	checks  int // that held
	took    time.Duration
	err     error
	skipped bool
}

// junitCase is a script. A failure is a check that did not hold, and an error is bad input.
type junitCase struct {
	Name       string        `xml:"name,attr"`
	Class      string        `xml:"classname,attr"`
	File       string        `xml:"file,attr"`
	Line       int           `xml:"line,attr,omitempty"`
	Assertions int           `xml:"assertions,attr"`
	Time       string        `xml:"time,attr"`
	Failure    *junitProblem `xml:"failure"`
	Error      *junitProblem `xml:"error"`
	Skipped    *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Time     string `xml:"time,attr"`
}

type junitSuite struct {
	junitCounts
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

func junitTime(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }

func suiteOf(verdicts []verdict) junitSuite {
	s := junitSuite{junitCounts: junitCounts{Name: "invader", Tests: len(verdicts)}}
	var took time.Duration
	for _, v := range verdicts {
		name := names.Printable(v.script)
		c := junitCase{Name: name, Class: s.Name, File: name, Assertions: v.checks, Time: junitTime(v.took)}
		if at, ok := errors.AsType[*script.LineError](v.err); ok {
			c.Line = at.Line
		}
		problem := func() *junitProblem { return &junitProblem{v.err.Error(), v.err.Error()} }
		switch {
		case v.err == nil:
		case v.skipped:
			c.Skipped, s.Skipped = problem(), s.Skipped+1
		case status(v.err) == exitFailed:
			c.Failure, s.Failures = problem(), s.Failures+1
		default:
			c.Error, s.Errors = problem(), s.Errors+1
		}
		s.Cases, took = append(s.Cases, c), took+v.took
	}
	s.Time = junitTime(took)
	return s
}

func (s junitSuite) xml() ([]byte, error) {
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suite junitSuite `xml:"testsuite"`
	}{junitCounts: s.junitCounts, Suite: s}, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}

// count is the suite in one line.
func (s junitSuite) count() string {
	checks := 0
	for _, c := range s.Cases {
		checks += c.Assertions
	}
	failed := s.Failures + s.Errors
	text := fmt.Sprintf("%s: %d passed, %d failed", names.Count(s.Tests, "script", "scripts"),
		s.Tests-failed-s.Skipped, failed)
	if s.Skipped > 0 {
		text += fmt.Sprintf(", %d not run", s.Skipped)
	}
	return fmt.Sprintf("%s; %s held.", text, names.Count(checks, "check", "checks"))
}

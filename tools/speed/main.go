// Command speed times the program, and writes the tables of docs/performance.md. Run it in the repository's root.
// Any arguments name the only sections to write, such as commands or keys.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const page = "docs/performance.md"

func main() {
	var b bench
	flag.StringVar(&b.release, "release", "", "the last release's built program, to compare with")
	flag.StringVar(&b.program, "program", "", "a built program whose commands to time, in place of a fresh build")
	flag.StringVar(&b.dir, "keep", "", "a new folder in which to leave the inputs, for profiling")
	flag.Parse()
	if err := b.measure(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// bench is a built program, with a scratch folder for its users' files.
type bench struct {
	program, release, dir string
	users                 []user // the usual one, and the large
}

// measure writes the sections that are named, or else all.
func (b *bench) measure(only []string) (err error) {
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "speed"); err != nil {
			return err
		}
		defer os.RemoveAll(b.dir)
	}
	if b.program == "" {
		b.program = b.path("invader.exe")
		if _, err := output(exec.Command("go", "build", "-pgo=auto", "-o", b.program, "./cmd/invader")); err != nil {
			return err
		}
	}
	if b.users, err = newUsers(b.dir); err != nil {
		return err
	}
	for _, section := range []struct {
		name  string
		table func() ([]string, error)
	}{
		{"machine", machine}, {"commands", b.commands}, {"keys", b.keys}, {"games", b.games}, {"release", b.sideBySide},
	} {
		if len(only) > 0 && !slices.Contains(only, section.name) {
			continue
		}
		lines, err := section.table()
		if err == nil && lines != nil {
			err = write(section.name, strings.Join(lines, "\n"))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func machine() ([]string, error) {
	return []string{fmt.Sprintf("Measured on %s/%s with %d cores, and %s.",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())}, nil
}

// write prints one of the page's sections, and puts it between its marks there.
func write(name, text string) error {
	fmt.Print(text, "\n\n")
	old, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	open, end := "<!-- generated "+name+" -->\n", "<!-- end -->"
	before, rest, _ := strings.Cut(string(old), open)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s needs the lines %s%s", page, open, end)
	}
	return os.WriteFile(page, []byte(before+open+"\n"+text+"\n\n"+end+after), 0o644)
}

func output(cmd *exec.Cmd) (string, error) {
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, out, complaints.String())
	}
	return string(out), nil
}

// run runs a program to its end, and gives what it printed and the processor time that it took.
func run(program, input string, args ...string) (string, time.Duration, error) {
	cmd := exec.Command(program, args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := output(cmd)
	if err != nil {
		return "", 0, err
	}
	return out, spent(cmd), nil
}

func spent(cmd *exec.Cmd) time.Duration {
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// medianMs is the middle of some times, in milliseconds.
func medianMs(times []time.Duration) string {
	return figure(slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000)
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func head(titles ...string) []string {
	return []string{row(titles...), strings.Repeat("|---", len(titles)) + "|"}
}

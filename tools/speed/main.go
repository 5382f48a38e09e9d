// Command speed times the program, and writes the tables of docs/performance.md. Run it in the repository's root.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const page = "docs/performance.md"

func main() {
	release := flag.String("release", "", "the last release's built program, to compare with")
	flag.Parse()
	if err := measure(*release); err != nil {
		log.Fatal(err)
	}
}

// bench is a built program, with a scratch folder that stands in for its user's.
type bench struct{ program, release, dir string }

func measure(release string) error {
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := bench{program: filepath.Join(dir, "invader.exe"), release: release, dir: dir}
	if _, err := goTool("build", "-pgo=auto", "-o", b.program, "./cmd/invader"); err != nil {
		return err
	}
	for _, section := range []struct {
		name  string
		table func() ([]string, error)
	}{
		{"machine", machine}, {"commands", b.commands}, {"keys", keys}, {"games", b.games}, {"release", b.sideBySide},
	} {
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

func goTool(args ...string) (string, error) { return output(exec.Command("go", args...)) }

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
func (b bench) run(program, input string, args ...string) (string, time.Duration, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "XDG_DATA_HOME="+b.path("data"), "XDG_CONFIG_HOME="+b.path("config"))
	cmd.Stdin = strings.NewReader(input)
	out, err := output(cmd)
	if err != nil {
		return "", 0, err
	}
	return out, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
}

func (b bench) path(name string) string { return filepath.Join(b.dir, name) }

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func head(titles ...string) []string {
	return []string{row(titles...), strings.Repeat("|---", len(titles)) + "|"}
}

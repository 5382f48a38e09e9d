package tui

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"invader/internal/history"
	"invader/internal/plain"
)

// TestFrontEnd is the program that the other tests here start on a terminal.
func TestFrontEnd(t *testing.T) {
	path := os.Getenv("TEST_SAVE")
	if path == "" {
		t.Skip("only other tests run it")
	}
	if os.Getenv("TEST_PLAIN") != "" {
		must(t, plain.Play(os.Stdin, os.Stdout, path))
		return
	}
	h, err := history.Open(path)
	must(t, err)
	must(t, Play(h))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sitting is a front end on a terminal of its own, which sends it no signal.
type sitting struct {
	*exec.Cmd
	window *os.File
	shown  string
	save   string
}

func sitDown(t *testing.T, env ...string) sitting {
	freshUser(t)
	h := saved(t, opening)
	s := sitting{Cmd: exec.Command(os.Args[0], "-test.run=TestFrontEnd"), save: h.Path()}
	must(t, h.Close())
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	must(t, err)
	s.window = os.NewFile(uintptr(fd), "window")
	t.Cleanup(func() { _ = s.window.Close() })
	must(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	must(t, unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: minHeight, Col: minWidth}))
	n, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	must(t, err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	s.Stdin, s.Stdout = tty, tty
	s.Env = append(env, "TERM=xterm-256color", "TEST_SAVE="+s.save, "XDG_CONFIG_HOME="+t.TempDir())
	must(t, s.Start())
	must(t, tty.Close())
	stuck := time.AfterFunc(time.Minute, func() { _ = s.Process.Kill() })
	t.Cleanup(func() { stuck.Stop() })
	for screen := bufio.NewReader(s.window); !regexp.MustCompile(`keys|Enter draws`).MatchString(s.shown); {
		more, err := screen.ReadString('s')
		must(t, err)
		s.shown += more
	}
	go func() { _, _ = io.Copy(io.Discard, s.window) }()
	return s
}

func (s sitting) leavesOnlyTheSave(t *testing.T) {
	must(t, s.Wait())
	if files, _ := os.ReadDir(filepath.Dir(s.save)); len(files) != 1 {
		t.Errorf("the save was not closed: %v", files)
	}
}

func TestASignalClosesTheSave(t *testing.T) {
	for _, plain := range []string{"", "yes"} {
		for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
			s := sitDown(t, "TEST_PLAIN="+plain)
			must(t, s.Process.Signal(signal))
			s.leavesOnlyTheSave(t)
		}
	}
}

func TestTheScreenEndsWithItsTerminal(t *testing.T) {
	s := sitDown(t)
	must(t, s.window.Close())
	s.leavesOnlyTheSave(t)
}

func TestAnyNoColorIsObeyed(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes over a second")
	}
	for value, coloured := range map[string]bool{"": true, "yes": false, "0": false} {
		s := sitDown(t, "NO_COLOR="+value)
		if regexp.MustCompile(`38[;:]5`).MatchString(s.shown) != coloured {
			t.Errorf("NO_COLOR=%s gives %q", value, s.shown)
		}
		must(t, s.Process.Signal(syscall.SIGTERM))
		s.leavesOnlyTheSave(t)
	}
}

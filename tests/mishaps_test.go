//go:build unix

package tests

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"invader/internal/history"
)

var kills = flag.Int("kills", 12, "how many times TestKillsLoseNoStep kills the program")

// steps writes one line and then several to a save, and never opens a battle.
const steps = "card terran:research protoss:build\nslip set points 1\n"

func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	if err := build(); err != nil {
		t.Fatal(err)
	}
	return exec.Command(filepath.Join(scratch, "invader"), args...)
}

func freshSave(t *testing.T, dir string) string {
	t.Helper()
	path := filepath.Join(dir, "game.save")
	cmd := program(t, "run", "-", "--save", path)
	cmd.Stdin = strings.NewReader("new player=zerg seed=1\n")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}

var cardTitle = regexp.MustCompile(`(?m)^Card:`)

// cardsShown counts the cards that some output shows being drawn, after the last step of the sitting before.
func cardsShown(out []byte) int {
	_, drawn, _ := bytes.Cut(out, []byte("Your order"))
	return len(cardTitle.FindAll(drawn, -1)) - bytes.Count(drawn, []byte("Slipped in"))
}

func cardsSaved(t *testing.T, path string) (int, string) {
	t.Helper()
	h, err := history.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return h.Game.Dealt, h.Notice
}

func TestKillsLoseNoStep(t *testing.T) {
	path, shown, torn := freshSave(t, t.TempDir()), 0, 0
	for i := range *kills {
		before, _ := cardsSaved(t, path)
		out := killed(t, program(t, "play", path, "--plain"), i%4 > 0)
		shown = before + cardsShown(out)
		saved, notice := cardsSaved(t, path)
		if saved < shown || bytes.Contains(out, []byte("Not done")) {
			t.Fatalf("kill %d: card %d was shown, and the save has %d\n%s", i+1, shown, saved, out)
		}
		if notice != "" {
			torn++
		}
	}
	if t.Logf("%d kills over %d cards left a torn line %d times", *kills, shown, torn); shown == 0 {
		t.Error("no card was shown before any kill")
	}
}

// killed plays at full speed, kills the program at a random moment, and gives what it had shown.
// Unless it waits for play to begin, the kill may fall while the save is being opened.
func killed(t *testing.T, cmd *exec.Cmd, wait bool) []byte {
	t.Helper()
	cmd.Stdin = strings.NewReader(strings.Repeat(steps, 5000))
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	for wait && err == nil && !bytes.Contains(out.Bytes(), []byte("Slipped in")) {
		_, err = io.CopyN(&out, pipe, 64)
	}
	time.AfterFunc(rand.N(20*time.Millisecond), func() { _ = cmd.Process.Kill() })
	_, _ = io.Copy(&out, pipe) // it ends with the program
	if err := cmd.Wait(); cmd.ProcessState.Exited() {
		t.Fatalf("the program stopped by itself: %v\n%s", err, &out)
	}
	return out.Bytes()
}

// A limit on the size of files makes a write fail halfway, as a full disk does.
func TestAFullDiskLosesNothing(t *testing.T) {
	path := freshSave(t, t.TempDir())
	const block = 512
	limit := fmt.Sprintf(`ulimit -f %d && exec "$@"`, len(contents(t, path))/block+20)
	limited := func(typed string, args ...string) []byte {
		cmd := exec.Command("sh", append([]string{"-c", limit, "sh"}, program(t, args...).Args...)...)
		cmd.Stdin = strings.NewReader(typed)
		out, _ := cmd.CombinedOutput()
		if !bytes.Contains(out, []byte("cannot be written: file too large; nothing was changed")) {
			t.Fatalf("it says\n%s", out)
		}
		return out
	}
	shown := cardsShown(limited(strings.Repeat(steps, 100), "play", path, "--plain"))
	if saved, notice := cardsSaved(t, path); shown == 0 || saved != shown || notice != "" {
		t.Errorf("card %d was shown, and the save has %d. %s", shown, saved, notice)
	}
	before := contents(t, path)
	limited(strings.Repeat(steps, 100), "run", "-", "--from", path, "--save", path)
	if left, _ := os.ReadDir(filepath.Dir(path)); !bytes.Equal(contents(t, path), before) || len(left) != 1 {
		t.Errorf("the save changed, or files were left: %v", left)
	}
}

func TestAReadOnlyFolderLosesNothing(t *testing.T) {
	dir := t.TempDir()
	path := freshSave(t, dir)
	before := contents(t, path)
	chmod := func(path string, mode os.FileMode) {
		if err := os.Chmod(path, mode); err != nil {
			t.Fatal(err)
		}
	}
	chmod(scratch, 0o755) // so that another user can reach the program and the save
	chmod(filepath.Dir(dir), 0o755)
	chmod(path, 0o444)
	t.Cleanup(func() { chmod(dir, 0o755) })
	for _, folder := range []os.FileMode{0o555, 0o777} { // in the second, only the file is read-only
		chmod(dir, folder)
		for _, args := range [][]string{{"play", path, "--plain"}, {"run", "-", "--from", path, "--save", path}} {
			cmd := program(t, args...)
			cmd.Stdin = strings.NewReader(steps)
			if nobody := uint32(65534); os.Getuid() == 0 { // nothing is read-only to root
				cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
			}
			out, err := cmd.CombinedOutput()
			if cmd.ProcessState == nil {
				t.Skipf("the program cannot be run as another user: %v", err)
			}
			if cmd.ProcessState.ExitCode() != 2 ||
				!bytes.Contains(out, []byte("cannot be written: permission denied; nothing was changed")) {
				t.Errorf("%v gives %v, and says\n%s", args, err, out)
			}
		}
	}
	if !bytes.Equal(contents(t, path), before) {
		t.Error("the save changed")
	}
}

func TestASecondCopyIsTurnedAway(t *testing.T) {
	path := freshSave(t, t.TempDir())
	h, err := history.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	cmd := program(t, "play", path, "--plain")
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 ||
		!bytes.Contains(out, []byte("open in another copy")) {
		t.Errorf("it says\n%s", out)
	}
}

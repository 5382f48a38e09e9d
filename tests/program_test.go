package tests

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"sync"
	"testing"

	"github.com/adrg/xdg"
	"github.com/rogpeppe/go-internal/testscript"

	"invader/internal/golden"
)

// scratch holds the built program, and stands in for the user's own folders.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "invader-tests"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	xdg.ConfigHome, xdg.DataHome = scratch, scratch
	if err = os.Setenv("XDG_CONFIG_HOME", scratch); err != nil { // for the program, which reads the preferences
		log.Fatal(err)
	}
	m.Run()
}

var build = sync.OnceValue(func() error {
	out, err := exec.Command("go", "build", "-pgo=off", "-o", scratch+string(filepath.Separator),
		"invader/cmd/invader").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
})

// runProgram runs testscript files that call the real `invader`, each in a home of its own.
// They have one more command: `status N ARG…` runs the program and checks its exit status.
func runProgram(t *testing.T, params testscript.Params) {
	t.Helper()
	// Listing the sources tells Go's test cache that this test depends on them.
	filesUnder(t, "..", ".go")
	if err := build(); err != nil {
		t.Fatal(err)
	}
	params.Cmds = map[string]func(*testscript.TestScript, bool, []string){"status": status}
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("PATH", scratch+string(filepath.ListSeparator)+env.Getenv("PATH"))
		env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, ".data"))
		env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, ".config"))
		return nil
	}
	testscript.Run(t, params)
}

func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: status N ARG…")
	}
	got := 0
	err := ts.Exec("invader", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, not %s", got, args[0])
	}
}

func TestCommandLine(t *testing.T) {
	runProgram(t, testscript.Params{Dir: "cli", UpdateScripts: golden.Updating()})
}

// As in the program itself: loading packs makes much garbage.
func init() { debug.SetGCPercent(300) }

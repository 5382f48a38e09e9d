package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAFileNameCannotSteerTheTerminal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file can have such a name")
	}
	if err := build(); err != nil {
		t.Fatal(err)
	}
	const odd = "a\x1b[2J\u009b\r"
	dir := t.TempDir()
	save := contents(t, "saves/classic.save")
	for name, text := range map[string][]byte{
		odd + ".toml": []byte("game.target = 9\n"), odd + ".inv": []byte("crad\n"), odd + ".save": save,
		"invader/saves/" + odd + ".save": save, "invader/saves/a-plain.save": save,
	} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for line, want := range map[string]string{
		"sim --script 1 --with NAME.toml":          "a script cannot name",
		"sim --games 1 --json --with NAME.toml":    "player_wins",
		"sim --games 1 --against NAME.toml":        "no overlays",
		"sim --NAME":                               "unknown flag",
		"__complete play a":                        "a-plain",
		"run NAME.inv":                             "unknown command",
		"export NAME":                              "new player",
		"check NAME.toml":                          "ok",
		"pack copy garden NAME-pack":               "Wrote",
		"tables garden --html NAME.html":           "Wrote",
		"tables garden --html NAME-missing/a.html": "cannot be written",
	} {
		args := strings.Fields(line)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "NAME", odd)
		}
		cmd := exec.Command(filepath.Join(scratch, "invader"), args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "XDG_DATA_HOME="+dir)
		out, _ := cmd.CombinedOutput() // some of them fail
		if !strings.Contains(string(out), want) || strings.ContainsAny(string(out), "\x1b\u009b\r") {
			t.Errorf("%s prints %q; want %q and no control character", line, out, want)
		}
	}
}

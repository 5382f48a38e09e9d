package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var (
	comment = regexp.MustCompile(` *#.*`)
	// fullScreen is the commands that need a terminal. Without one they must get as far as saying so.
	fullScreen = regexp.MustCompile(`^(go run ./cmd/)?invader( play (--pack )?\w\S*)?$`)
)

// shellLines is the commands in the manual's sh blocks, those of the go tool first, as they build what the others use.
func shellLines(t *testing.T) []string {
	var building, rest []string
	for _, page := range pages(t) {
		for _, block := range fence.FindAllStringSubmatch(string(contents(t, page)), -1) {
			for line := range strings.Lines(block[3]) {
				switch line = strings.TrimSpace(comment.ReplaceAllString(line, "")); {
				case block[1] != "sh", strings.HasPrefix(line, "go test "): // that one is running now
				case strings.HasPrefix(line, "go "):
					building = append(building, line)
				default:
					rest = append(rest, line)
				}
			}
		}
	}
	return slices.Concat(building, rest)
}

// TestManualShellExamples runs the commands that build, install or take long, cut down to a scratch folder
// and a few games.
func TestManualShellExamples(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the manual's examples unpack the linux-amd64 archive")
	}
	if testing.Short() {
		t.Skip("it builds a release")
	}
	dir := t.TempDir()
	bin := filepath.Join(dir, "bin")
	installed := filepath.Join(dir, "local", "bin") // a folder that is not there yet
	const tuning = "internal/ai/player/tuning.toml"
	smaller := strings.NewReplacer("~/.local/bin", installed,
		"tools/release ", "tools/release -targets linux/amd64 -out "+dir+" ", "zerg-2027-01-02", "classic.save",
		"sim --review", "sim --review --games 1",
		"tools/balance", "tools/balance -h", // it would rewrite the manual, and has a test of its own
		"-tries 200 -games 20000 "+tuning, "-tries 2 -games 20 "+dir+"/tuning.toml") // the tuner writes to its file
	if err := os.WriteFile(filepath.Join(dir, "tuning.toml"), contents(t, "../"+tuning), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "classic.save"), contents(t, "saves/classic.save"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, line := range shellLines(t) {
		cmd := exec.Command("sh", "-c", smaller.Replace(line))
		if cmd.Dir = dir; strings.HasPrefix(line, "go ") {
			cmd.Dir = ".."
		}
		cmd.Env = append(os.Environ(), "GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"), "XDG_DATA_HOME="+dir)
		out, err := cmd.CombinedOutput()
		if fullScreen.MatchString(line) {
			if !strings.Contains(string(out), "--plain") {
				t.Errorf("%s, with no terminal, does not point to --plain:\n%s", line, out)
			}
		} else if err != nil {
			t.Errorf("%s: %v\n%s", line, err, out)
		}
	}
	if _, err := os.Stat(filepath.Join(installed, "invader")); err != nil {
		t.Errorf("the program is not installed: %v", err)
	}
}

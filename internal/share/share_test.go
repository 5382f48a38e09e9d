package share_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"invader/internal/game"
	"invader/internal/script"
	"invader/internal/share"
	"invader/packs"
)

func start(t *testing.T, lines ...string) *game.Game {
	t.Helper()
	var s script.Session
	for _, line := range lines {
		if _, err := s.Exec(line); err != nil {
			t.Fatal(line, err)
		}
	}
	return s.History.Game
}

// newHome gives the user an own folder with one overlay, or with "" none.
func newHome(t *testing.T, overlay string) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	if overlay == "" {
		return
	}
	dir := filepath.Join(packs.UserDir(), "overlays")
	if err := os.MkdirAll(dir, 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "mine.toml"), []byte(overlay), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestACodeStartsTheSameGame(t *testing.T) {
	for setup, longest := range map[string]int{
		"player=zerg seed=999999999":                                          14,
		"player=protoss seed=987654321 with=hard seat=tracked":                19,
		"pack=keep seed=987654321 with=easy":                                  19,
		"with=last-stand seed=987654321":                                      17,
		"player=terran seed=1 commander=zerg:rusher,protoss:turtle":           24,
		"player=zerg seed=2 planets=torus,helios pick=path-4,path-1":          24,
		"pack=garden player=bee seed=18446744073709551615 rounds=3":           32,
		"player=zerg seed=3 seat=tracked leader=overmind clock=no":            17,
		"player=zerg seed=4 planets=torus:1,helios,braken home=helios.3":      27,
		"player=zerg seed=5 planets=torus,helios routes=none invaders=terran": 24,
	} {
		sent := start(t, "new "+setup, "autoplay 2")
		code := share.Of(sent).Code()
		typed := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(code))
		if got := start(t, "new code="+typed, "autoplay 2"); *got.Position != *sent.Position {
			t.Errorf("%s: %s starts another game", setup, code)
		}
		if len(code) > longest {
			t.Errorf("%s: %s is longer than %d", setup, code, longest)
		}
	}
}

func TestAReopenedGameHasTheSameCode(t *testing.T) {
	for _, setup := range []string{"commander=raider", "with=headquarters", "commander=terran:turtle,protoss:raider"} {
		g := start(t, "new player=zerg seed=1 "+setup)
		code := share.Of(g).Code()
		reopened, err := packs.Compile(g.Rules.Recipe, g.Rules.Files)
		if err != nil {
			t.Fatal(err)
		}
		g.Rules = reopened
		if again := share.Of(g).Code(); again != code {
			t.Errorf("%s: the code %s becomes %s", setup, code, again)
		}
	}
}

func TestEverySlipOfOneSignOrTwoNeighboursIsCaught(t *testing.T) {
	code := strings.ReplaceAll(share.Of(start(t, "new player=zerg with=hard seed=123456789")).Code(), "-", "")
	for i := range code {
		var slips []string
		for _, sign := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
			slips = append(slips, code[:i]+string(sign)+code[i+1:])
		}
		if i > 0 {
			slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
		for _, slip := range slips {
			if slip != code && share.IsCode(slip) {
				t.Errorf("%s passes for %s", slip, code)
			}
		}
	}
}

func TestOwnRulesMustBeThereAndTheSame(t *testing.T) {
	newHome(t, "[game]\ntarget = 9\n")
	sent := share.Of(start(t, "new player=zerg with=mine seed=1"))
	if !strings.Contains(sent.Caveat(), "mine") {
		t.Errorf("the sender is told %q", sent.Caveat())
	}
	for overlay, want := range map[string]string{
		"":                     "which you lack",
		"[game]\ntarget = 8\n": "rules differ from yours",
		"\ufeff# Ours\r\n[Game]\r\n  target=9 # nine\r\n": "",
	} {
		code := sent.Code()
		newHome(t, overlay)
		_, err := share.Read(code)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("with %q: got %v, want %q", overlay, err, want)
		}
	}
}

//go:build unix

package packs

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"invader/internal/game"
)

func TestALinkCannotLeadOutOfAPack(t *testing.T) {
	outside := write(t, t.TempDir(), "outside.toml", "game.target = 77")
	for link, with := range map[string][]string{"more.toml": nil, "overlays/more.toml": {"more"}} {
		dir := filepath.Dir(write(t, t.TempDir(), mainFile, tinyText(t)))
		write(t, dir, "overlays/other.toml", "")
		if err := os.Symlink(outside, filepath.Join(dir, link)); err != nil {
			t.Fatal(err)
		}
		_, err := Load(game.Recipe{Pack: dir, With: with})
		wantError(t, err, "more.toml: is a link that is broken, or leads out")
	}
	dir := filepath.Dir(write(t, t.TempDir(), mainFile, tinyText(t)))
	if err := os.Symlink(filepath.Dir(outside), filepath.Join(dir, overlayFolder)); err != nil {
		t.Fatal(err)
	}
	_, err := Load(game.Recipe{Pack: dir, With: []string{"outside"}})
	wantError(t, err, "there is no overlay")
}

func TestAPipeIsNeverWaitedOn(t *testing.T) {
	dir := filepath.Dir(write(t, t.TempDir(), "mine/pack.toml", tinyText(t)))
	loose := filepath.Join(dir, "..", "loose.toml")
	for _, pipe := range []string{loose, filepath.Join(dir, overlayFolder), filepath.Join(dir, "pipe.toml")} {
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	wantError(t, errors.Join(checked("", []string{loose, dir}).Problems...), "loose.toml: is not an ordinary file",
		"pipe.toml: is not an ordinary file")
	_, err := Find(loose)
	wantError(t, err, "is not a pack")
	wantError(t, Copy(Default, loose), "nothing is overwritten")
}

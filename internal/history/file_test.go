//go:build unix

package history

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAdviceFitsTheCause(t *testing.T) {
	dir, h := t.TempDir(), start(t, opening)
	check(t, os.WriteFile(filepath.Join(dir, "notes"), nil, 0o600))
	for name, advice := range map[string]string{
		"missing/game.save":      "make its folder",
		"notes/game.save":        "a file where a folder should be",
		strings.Repeat("n", 300): "use a shorter name",
	} {
		refused(t, h.Keep(filepath.Join(dir, name)), advice)
	}
	if files := must(os.ReadDir(dir))(t); len(files) != 1 {
		t.Errorf("files were left: %v", files)
	}
	check(t, h.Keep(filepath.Join(dir, strings.Repeat("n", 255))))
}

// A kill leaves whatever is there while the game is open.
func TestAnOpenSaveHasNoFileBesideIt(t *testing.T) {
	path := written(t, "\uFEFF"+strings.Join(sixSteps(t), ""))
	do(t, open(t, path), "draw")
	if files := must(os.ReadDir(filepath.Dir(path)))(t); len(files) != 1 {
		t.Errorf("the files are %v", files)
	}
}

func TestNewFilesFollowTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	h := start(t, opening, "draw")
	path := kept(t, h)
	hasMode := func(path string, want os.FileMode) {
		if got := must(os.Stat(path))(t).Mode(); got != want {
			t.Errorf("%s has mode %v, want %v", filepath.Base(path), got, want)
		}
	}
	hasMode(path, 0o640)
	check(t, h.Close())
	check(t, os.WriteFile(path, []byte(contents(t, path)+"torn"), 0o600))
	check(t, os.Chmod(path, 0o604))
	open(t, path)
	hasMode(path, 0o604)
	hasMode(path+".damaged", 0o640)
}

package main

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"invader/packs"
)

func TestEveryKindOfSaveIsChecked(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for each save to settle")
	}
	t.Chdir(t.TempDir())
	write := func(name, text string) error {
		return cmp.Or(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600))
	}
	if err := cmp.Or(packs.New("rival"), write("other/rich.toml", "[counters.coins]\nstart = 5\n")); err != nil {
		t.Fatal(err)
	}
	in, out := io.Pipe()
	patient, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	defer in.Close()
	go func() { out.CloseWithError(watchChecks(patient, out, "", []string{"rival", "other/rich.toml"})) }()
	said := bufio.NewScanner(in)
	says := func(err error, wanted string) {
		t.Helper()
		for seen := false; err == nil && said.Scan(); {
			seen = seen || strings.Contains(said.Text(), wanted)
			if seen && strings.HasPrefix(said.Text(), "-- Checked") {
				return
			}
		}
		t.Fatalf("nothing says %q: %v", wanted, err)
	}
	says(nil, "rival: ok")
	says(write("rival/more.toml", "[counters.added]\nstrat = 1\n"), "more.toml:2")
	says(cmp.Or(write("rival/.tmp", "\n\n[counters\n"), os.Rename("rival/.tmp", "rival/more.toml")), "more.toml:3")
	says(os.Remove("rival/more.toml"), "rival: ok")
	says(write("rival/overlays/poor.toml", "[counters.coins]\nstart = 0\n"), "poor")
	says(write("rival/overlays/poor.toml", "[counters.coins]\nstrat = 0\n"), "poor.toml:2")
	says(write("other/rich.toml", "[counters.coins]\nstrat = 0\n"), "rich.toml:2")
	says(os.RemoveAll("rival"), "there is no pack")
	says(packs.New("rival"), "rival: ok")
	says(write("rival/pack.toml", "[game\n"), "pack.toml:1")
}

package record

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
)

func newHome(t *testing.T, text string) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	if err := os.MkdirAll(filepath.Dir(Path()), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(Path(), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

const line = `{"game":"a","pack":{"id":"keep"},"won":true}`

func TestAFileIsOnlyAddedToAndOnlyIfItIsARecord(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "won 0 of 1",
		"\ufeff" + line + "\r\n\r\n": "won 1 of 2",
		line + "\n" + line[:20]:      "won 1 of 2, damaged",
		line[:20]:                    "won 0 of 1, damaged",
		"\x00\xff\n" + line:          "won 1 of 2, damaged",
		"milk, eggs\n":               ", damaged",
		`{"game": 3, "other": true}`: ", damaged",
	} {
		newHome(t, text)
		all, err := Add(Result{Game: "b", Pack: Name{ID: "keep"}})
		got := all.Tally()
		if err != nil {
			got += ", damaged"
		}
		after, _ := os.ReadFile(Path())
		if got != want || !strings.HasPrefix(string(after), text) || all == nil && string(after) != text {
			t.Errorf("%q: got %q and the file %q, want %q", text, got, after, want)
		}
	}
}

func TestIDsCountAlikeHoweverTheyAreTyped(t *testing.T) {
	newHome(t, `{"game":"a","pack":{"id":"keep"},"faction":{"id":"red"},"level":{"id":"hard"},"won":true}
{"game":"b","pack":{"id":" Keep "},"faction":{"id":"RED"},"level":{"id":"Hard "}}`)
	all, err := Load()
	if got := all.Of("keep").Tally(); err != nil || got != "won 1 of 2" || len(all.Rungs()) != 1 {
		t.Errorf("got %q on the rungs %v, and %v", got, all.Rungs(), err)
	}
}

func TestAGameCountsByItsLastEnding(t *testing.T) {
	newHome(t, "")
	for _, won := range []bool{false, true, true, false, true} {
		all, err := Add(Result{Game: "a", Pack: Name{ID: "keep"}, Won: won})
		if err != nil || len(all) != 1 || all[0].Won != won {
			t.Fatalf("after %v: %v, %v", won, all, err)
		}
	}
}

func TestTheNextStep(t *testing.T) {
	ladder := LadderOf("")
	const allHard = "zerg/hard+ terran/hard+ protoss/hard+"
	for games, want := range map[string]string{
		"":                     "",
		"zerg/easy+":           "Next step up: Normal, as zerg.",
		"zerg/+":               "Next step up: Hard, as zerg.",
		"zerg/+ zerg/-":        "Next step up: Hard, as zerg.",
		"zerg/hard+":           "Next step up: Hard, as Terran.",
		"zerg/-":               "Still to win: Normal, as zerg.",
		"zerg/- zerg/- zerg/-": "A gentler step: Easy, as zerg.",
		allHard:                "Next step up: Burn the Hive.",
		allHard + " a/burn-the-hive+ a/last-stand+ a/fall-of-tarsonis+": "",
	} {
		var r Record
		for i, played := range strings.Fields(games) {
			faction, level, _ := strings.Cut(played[:len(played)-1], "/")
			rung := Rung{Name{faction, faction}, Name{ID: level}}
			r = append(r, Result{Game: fmt.Sprint(i), Rung: rung, Won: strings.HasSuffix(played, "+")})
		}
		if got := ladder.Next(r).String(); got != want {
			t.Errorf("after %s: %q, want %q", games, got, want)
		}
	}
}

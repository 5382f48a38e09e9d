package packs

import (
	"os"
	"path/filepath"
	"testing"
)

func TestEveryBuiltInChoiceIsMeasured(t *testing.T) {
	for _, name := range BuiltIn() {
		ratings := map[int]Rating{0: MuchTheSame} // by rank
		for _, o := range offered(t, name) {
			if !o.Challenge.Measured && o.Kind != Scenario {
				t.Errorf("%s: %s has no measure; run tools/balance", name, o.ID)
			}
			if o.Kind == Difficulty {
				ratings[o.Rank] = o.Challenge.Rating
			}
		}
		for rank, rating := range ratings {
			if (rank < 0) != (rating < MuchTheSame) || (rank > 0) != (rating > MuchTheSame) {
				t.Errorf("%s: the difficulty of rank %d is %s", name, rank, rating.Names()[rating])
			}
		}
		for _, c := range find(t, name).Commanders()[1:] {
			if !c.Challenge.Measured {
				t.Errorf("%s: %s has no measure; run tools/balance", name, c.ID)
			}
		}
	}
}

func find(t *testing.T, name string) *Pack {
	t.Helper()
	p, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func TestAUsersFilesAreRatedOnlyAsTheyState(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]Rating{"": Unrated, `overlay.difficulty = "Much harder"`: MuchHarder} {
		path := filepath.Join(dir, "easy.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if o, err := find(t, Default).Overlay(path); err != nil || o.Challenge != (Challenge{Rating: want}) {
			t.Errorf("%q is rated %+v: %v", text, o.Challenge, err)
		}
	}
	copied := filepath.Join(dir, Default)
	if err := Copy(Default, copied); err != nil {
		t.Fatal(err)
	}
	if o, err := find(t, copied).Overlay("easy"); err != nil || o.Challenge != (Challenge{}) {
		t.Errorf("a copy's easy is rated %+v: %v", o.Challenge, err)
	}
}

func TestRatingsGoByTheOdds(t *testing.T) {
	for wins, want := range map[int]Rating{0: MuchHarder, 30: Harder, 42: MuchTheSame, 50: Easier, 100: MuchEasier} {
		if got := measured(wins, 40).Rating; got != want {
			t.Errorf("%d against 40 is %s", wins, got.Names()[got])
		}
	}
}

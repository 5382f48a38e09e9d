package recap_test

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"invader/internal/history"
	"invader/internal/recap"
	"invader/internal/script"
)

func play(tb testing.TB, text string) *history.History {
	tb.Helper()
	var s script.Session
	for line := range strings.SplitSeq(text, ";") {
		if _, err := s.Exec(line); err != nil {
			tb.Fatal(line, err)
		}
	}
	return s.History
}

func reopen(tb testing.TB, h *history.History) *history.History {
	tb.Helper()
	text, err := h.Text()
	if err == nil {
		h, err = history.Parse("game.save", text)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

func TestARecapTellsWhatHappened(t *testing.T) {
	h := play(t, "new player=zerg planets=torus,helios home=helios.1 seed=1; regroup;"+
		"set area helios.3 terran marine; attack helios.3 units=zergling; battle won dead=marine; regroup;"+
		"set area helios.2 terran vulture*2; set area torus.1 terran vulture*2;"+
		"attack torus.1 units=hydralisk*2; battle won dead=vulture*2 lost=hydralisk;"+
		"regroup; regroup; set points 12; regroup; end")
	want := "Conquest points, round by round: 1, 2, 5, 8, 15 and 15.\n" +
		"Turning point: Round 3. You take Torus 1. Your conquest points a round go from 1 to 3.\n" +
		"Best battle: Round 3. You take Torus 1 (2 conquest). " +
		"They lose 2 Vultures, and you a Hydralisk."
	if got := strings.Join(recap.Of(h.Past()).Aloud(), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAReopenedGameHasTheSameRecap(t *testing.T) {
	for _, setup := range []string{"player=zerg", "pack=wildfire", "with=last-stand seat=tracked"} {
		h := play(t, "new seed=2 "+setup+"; autoplay")
		live := recap.Of(h.Past())
		if len(live.Chart.Bars) != h.Game.Round || len(live.Notes) != 2 || !live.Autoplayed {
			t.Errorf("%s: after %d rounds, %+v", setup, h.Game.Round, live)
		}
		if saved := recap.Of(reopen(t, h).Past()); !reflect.DeepEqual(live, saved) {
			t.Errorf("%s: %+v, and reopened %+v", setup, live, saved)
		}
	}
}

func TestAReleasedSaveHasAChartToItsLastRound(t *testing.T) {
	paths, _ := filepath.Glob("../../tests/saves/*.save")
	for _, path := range paths {
		h, err := history.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		bars := recap.Of(h.Past()).Chart.Bars
		if h.Game.Rules.Target == 0 {
			continue
		}
		if last := bars[len(bars)-1]; last.Round != h.Game.Round || last.Value != h.Game.Score {
			t.Errorf("%s: %v", path, bars)
		}
	}
}

func TestALongChartKeepsItsTurningPointAndItsEnd(t *testing.T) {
	var c recap.Chart
	for round := 1; round <= 100; round++ {
		c.Bars = append(c.Bars, recap.Bar{Round: round, Value: round, Turning: round == 13})
	}
	if bars := c.Within(12).Bars; len(bars) > 12 || bars[1].Round != 13 || bars[len(bars)-1].Round != 100 {
		t.Error(bars)
	}
}

func BenchmarkAReopenedGameOfAHundredRounds(b *testing.B) {
	h := reopen(b, play(b, "new pack=garden player=bee seed=1"+strings.Repeat("; regroup", 100)))
	for b.Loop() {
		recap.Of(h.Past())
	}
}

package browser

import (
	"testing"

	"invader/internal/history"
	"invader/internal/script"
	"invader/internal/web"
)

func TestAFinishedGameHasItsChartAndCanBeRetried(t *testing.T) {
	freshUser(t)
	session := script.Session{Started: (*history.History).KeepNew}
	for _, line := range []string{"new player=zerg seed=1", "autoplay 20", "set points 15", "end"} {
		if _, err := session.Exec(line); err != nil {
			t.Fatal(err)
		}
	}
	sitting, err := web.Open(session.History, web.Reach{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = sitting.Wait(t.Context()) })
	p := open(t, sitting.Addresses()[0])
	p.tapOn(".big")
	p.sees("Game code")
	if bars := value[int](p, `document.querySelectorAll(".bars .bar").length`); bars != 6 {
		t.Errorf("6 rounds have %d bars", bars)
	}
	p.choose("Retry")
	p.sees("Card 0/4")
}

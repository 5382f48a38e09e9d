package browser

import "testing"

func TestAFinishedGameHasItsChartAndCanBeRetried(t *testing.T) {
	p := after(t, "new player=zerg seed=1", "autoplay 20", "set points 15", "end")
	p.tapOn(".big")
	p.sees("Game code")
	if bars := value[int](p, `document.querySelectorAll(".bars .bar").length`); bars != 6 {
		t.Errorf("6 rounds have %d bars", bars)
	}
	p.choose("Retry")
	p.sees("Card 0/4")
}

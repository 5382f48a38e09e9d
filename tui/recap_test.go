package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/prefs"
	"invader/internal/recap"
)

func TestAChartFillsItsRoomWhateverItsValues(t *testing.T) {
	const w, h = 47, 8
	for _, rounds := range []int{1, 10, 100, 999} {
		for _, scale := range []int{0, 1, -3, 100000} {
			chart := recap.Chart{Title: "Points", Goal: 15}
			for round := 1; round <= rounds; round++ {
				chart.Bars = append(chart.Bars, recap.Bar{Round: round, Value: round * scale, Turning: round == 1})
			}
			lines := newLook(&prefs.Preferences{}).bars(chart, w, h)
			text := ansi.Strip(joinLines(lines))
			if len(lines) != h || !strings.Contains(text, "goal 15") || !strings.Contains(text, "1*") {
				t.Errorf("%d rounds of %d:\n%s", rounds, scale, text)
			}
			for _, line := range lines {
				if width(line) > w {
					t.Errorf("%d rounds of %d: %q is too wide", rounds, scale, ansi.Strip(line))
				}
			}
		}
	}
}

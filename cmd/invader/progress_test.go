package main

import (
	"strings"
	"testing"
	"time"
)

func TestProgressTellsTheTimeLeft(t *testing.T) {
	for want, line := range map[string]string{
		"░   0%  0 of 100 games":                   progressLine(0, 100, time.Second, false),
		" 25%  25 of 100 games, about 30 s left":   progressLine(25, 75, 10*time.Second, false),
		" 0%  5 of 10000 games, about 33 min left": progressLine(5, 9995, time.Second, false),
		"░ 50 games, up to 2.0 h left":             progressLine(50, 36000, 10*time.Second, true),
	} {
		if !strings.HasSuffix(line, want) {
			t.Errorf("%q; want it to end in %q", line, want)
		}
	}
}

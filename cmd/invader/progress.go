package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

const (
	progressWidth = 20
	progressEvery = 250 * time.Millisecond
)

// progress is a bar that redraws its line by the clock, however slow the games. Off a terminal it draws nothing.
type progress struct {
	done, left atomic.Int64
	atMost     bool // left is only a bound
	stop       chan struct{}
	drawing    sync.WaitGroup
}

func startProgress(games int, atMost, hidden bool) *progress {
	p := &progress{atMost: atMost, stop: make(chan struct{})}
	p.left.Store(int64(games))
	if !hidden && term.IsTerminal(os.Stderr.Fd()) {
		p.drawing.Go(p.draw)
	}
	return p
}

// advance counts a game.
func (p *progress) advance(left int) {
	p.done.Add(1)
	p.left.Store(int64(left))
}

func (p *progress) clear() {
	close(p.stop)
	p.drawing.Wait()
}

// draw writes to standard error itself, as the commands' own output lets no carriage return through.
func (p *progress) draw() {
	began, drawn := time.Now(), 0
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for {
		select {
		case <-p.stop:
			if drawn > 0 {
				fmt.Fprint(os.Stderr, "\r", strings.Repeat(" ", drawn+len("^C")), "\r")
			}
			return
		case <-ticker.C:
			line := progressLine(p.done.Load(), p.left.Load(), time.Since(began), p.atMost)
			if width, _, err := term.GetSize(os.Stderr.Fd()); err == nil && width > 0 {
				line = ansi.Truncate(line, width-len("^C")-1, "") // a line that wraps cannot be drawn over
			}
			width := ansi.StringWidth(line)
			drawn = max(drawn, width)
			fmt.Fprint(os.Stderr, "\r", line, strings.Repeat(" ", drawn-width))
		}
	}
}

func progressLine(done, left int64, elapsed time.Duration, atMost bool) string {
	games := max(1, done+left)
	filled := int(progressWidth * done / games)
	line := strings.Repeat("█", filled) + strings.Repeat("░", progressWidth-filled)
	about := "about"
	if atMost {
		line, about = fmt.Sprintf("%s %d games", line, done), "up to"
	} else {
		line = fmt.Sprintf("%s %3d%%  %d of %d games", line, 100*done/games, done, games)
	}
	if done == 0 {
		return line
	}
	return fmt.Sprintf("%s, %s %s left", line, about, roughly(elapsed.Seconds()*float64(left)/float64(done)))
}

func roughly(seconds float64) string {
	switch {
	case seconds < 90:
		return fmt.Sprintf("%.0f s", max(1, seconds))
	case seconds < 90*60:
		return fmt.Sprintf("%.0f min", seconds/60)
	}
	return fmt.Sprintf("%.1f h", seconds/3600)
}

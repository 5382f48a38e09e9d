package tui

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"invader/internal/narrate"
	"invader/internal/sim"
	"invader/rules/event"
)

// The range of the time for each card.
const quickestPace, slowestPace = 50 * time.Millisecond, time.Minute

// watch shows a simulated game playing itself.
type watch struct {
	*play
	match  *sim.Match
	pace   time.Duration
	paused bool
	stops  [][]narrate.Entry // of the last turn, yet to be shown
	timer  int               // numbers the timers, so that only the latest counts
}

// Watch shows a simulated game, with pace between two cards.
func Watch(m *sim.Match, pace time.Duration) error { return newWatch(m, pace).run() }

func newWatch(m *sim.Match, pace time.Duration) *app {
	a := blankApp(m.History)
	w := &watch{play: a.newPlay(m.Opening), match: m, pace: min(max(pace, quickestPace), slowestPace)}
	w.captions = [2]string{m.Title, "simulated"}
	a.show(w)
	w.wind()
	return a
}

// wind sets the timer for the next page or card. The game waits under any screen but the inspector.
func (w *watch) wind() {
	w.timer++
	timer := w.timer
	if w.paused || w.match.Over() && !w.unread() {
		return
	}
	w.later(tea.Tick(w.pace, func(time.Time) tea.Msg { return resume(func() { w.ring(timer) }) }))
}

func (w *watch) ring(timer int) {
	switch _, inspecting := w.top().(*inspector); {
	case timer != w.timer:
	case w.top() == screen(w):
		w.goOn()
	case inspecting && !w.match.Over():
		w.step()
	default:
		w.wind()
	}
}

func (w *watch) unread() bool { return len(w.list.unread()) > 0 || len(w.stops) > 0 }

// goOn shows a card's next page, and after its last plays another.
func (w *watch) goOn() {
	switch {
	case len(w.list.unread()) > 0:
		w.list.turnPage()
		w.wind()
	case len(w.stops) > 0:
		w.showStops()
		w.wind()
	case !w.match.Over():
		w.step()
	}
}

// showStops lists the turn's next stop, and as many after it as fit the page.
func (w *watch) showStops() {
	_, width := split(w.width)
	height := w.height - 2 - w.Sides.Len()
	if w.Over() {
		height -= 1 + len(wrap(w.Verdict(), width-1))
	}
	w.list, w.stops = newChecklist(w.stops[0]), w.stops[1:]
	for len(w.stops) > 0 {
		longer := newChecklist(slices.Concat(w.list.entries, w.stops[0]))
		if !longer.fits(w.scene(), width, height) {
			return
		}
		w.list, w.stops = longer, w.stops[1:]
	}
}

func (w *watch) step() {
	var entries []narrate.Entry
	var err error
	before := w.game.Fork()
	w.background(func() { entries, err = w.match.Step() }, func() {
		if w.failed(err) {
			w.paused = true
		}
		ending := func(e narrate.Entry) bool { return e.Event == event.Ended }
		w.stops = narrate.Stops(slices.DeleteFunc(narrate.Spoken(entries), ending)) // that stands under every page
		w.showStops()
		w.compare(before)
		w.wind()
	})
}

func (w *watch) changePace(by int) {
	w.pace = min(max(either(by > 0, w.pace/2, w.pace*2), quickestPace), slowestPace)
	w.wind()
}

func (w *watch) keys() []binding {
	entry, listed := w.list.current()
	return slices.Concat(
		when(!w.match.Over() || w.unread(),
			keySpace.does(either(w.paused, "go on", "pause"), func() { w.paused = !w.paused; w.wind() }),
			keyLeftRight.steps(fmt.Sprintf("speed (%s)", w.pace.Round(10*time.Millisecond)), w.changePace),
			keyEnter.does(either(w.unread(), "read on", "one card"), w.goOn)),
		[]binding{keyQuit.does("quit", w.quit), keyLog.does("log", w.openLog)},
		when(listed, keyWhy.does("why", func() { w.why(entry) }), keyUpDown.steps("move in the list", w.list.move).quietly()),
		w.insightKeys())
}

func (w *watch) view(width, height int) []string {
	hint := w.look.dim.Render(w.match.Title + either(w.paused, ", paused.", "."))
	if w.Over() {
		hint = w.look.title.Render(w.Verdict())
	}
	return w.table(hint, width, height)
}

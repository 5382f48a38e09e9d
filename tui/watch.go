package tui

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/internal/sim"
)

// The range of the time for each card.
const quickestPace, slowestPace = 50 * time.Millisecond, time.Minute

// watch shows a simulated game playing itself.
type watch struct {
	*app
	match  *sim.Match
	pace   time.Duration
	paused bool
	stops  [][]narrate.Entry // of the last turn, yet to be shown
	timer  int               // numbers the timers, so that only the latest counts
}

// Watch shows a simulated game, with pace between two cards.
func Watch(m *sim.Match, pace time.Duration) error { return newWatch(m, pace).run() }

func newWatch(m *sim.Match, pace time.Duration) *app {
	a := newApp(m.History, nil)
	w := &watch{app: a, match: m, pace: min(max(pace, quickestPace), slowestPace)}
	a.watch, a.talk.Watched, a.talk.Fight = w, true, nil
	a.talk.List = dialogue.NewChecklist(a.talk.AsNews(m.Opening))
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

func (w *watch) unread() bool { return len(w.talk.List.Unread()) > 0 || len(w.stops) > 0 }

// goOn shows a card's next page, and after its last plays another.
func (w *watch) goOn() {
	switch {
	case len(w.talk.List.Unread()) > 0:
		w.talk.List.TurnPage()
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
	height := w.height - 2 - len(w.foot(w.scene(), w.width, w.height-1))
	if w.talk.Game.Over() {
		height -= 1 + len(wrap(w.talk.Voice.Verdict(), width-1))
	}
	w.talk.List, w.stops = dialogue.NewChecklist(w.stops[0]), w.stops[1:]
	for len(w.stops) > 0 {
		longer := dialogue.NewChecklist(slices.Concat(w.talk.List.Entries, w.stops[0]))
		if !w.scene().fits(&longer, width, height) {
			return
		}
		w.talk.List, w.stops = longer, w.stops[1:]
	}
}

func (w *watch) step() {
	before := w.talk.Game.Fork()
	entries, err := w.match.Step()
	w.paused = w.paused || err != nil
	// The verdict stands under every page.
	w.stops = narrate.Stops(slices.DeleteFunc(narrate.Spoken(w.talk.AsNews(entries)), dialogue.IsVerdict))
	w.showStops()
	w.talk.Compare(before)
	w.wind()
	w.answered(err)
}

func (w *watch) changePace(by int) {
	if by > 0 {
		w.pace = max(w.pace/2, quickestPace)
	} else {
		w.pace = min(w.pace*2, slowestPace)
	}
	w.wind()
}

func (w *watch) keys() []binding {
	entry, listed := w.talk.List.Current()
	space, enter := "pause", "one card"
	if w.paused {
		space = "go on"
	}
	if w.unread() {
		enter = "read on"
	}
	return slices.Concat(
		when(!w.match.Over() || w.unread(),
			keySpace.does(space, func() {
				w.paused = !w.paused
				w.wind()
			}),
			keyLeftRight.steps(fmt.Sprintf("speed (%s)", w.pace.Round(10*time.Millisecond)), w.changePace),
			keyEnter.does(enter, w.goOn)),
		[]binding{keyQuit.does("quit", w.quit), keyLog.does("log", w.openLog)},
		when(listed, keyWhy.does("why", func() { w.why(entry) }),
			keyUpDown.steps("move in the list", w.talk.List.Move).quietly()),
		when(w.talk.Game.Tracked(), verbKeys[dialogue.Side].does("your side", w.sends(w.talk.ShowBooks))),
		w.ledgerKeys(),
		w.insightKeys())
}

func (w *watch) legend() [][2]string { return w.scene().legend() }

func (w *watch) view(width, height int) []string {
	hint := w.look.dim.Render(w.match.Title + ".")
	if w.talk.Game.Over() {
		hint = w.look.title.Render(w.talk.Voice.Verdict())
	} else if w.paused {
		hint = w.look.dim.Render(w.match.Title + ", paused.")
	}
	return w.table(w.scene(), hint, width, height)
}

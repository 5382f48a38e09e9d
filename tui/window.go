package tui

import (
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// How long an answer may take before the window says that it is thinking.
const (
	keyPatience   = 5 * time.Millisecond // with the wait for the next refresh, this is within 16 ms
	otherPatience = 150 * time.Millisecond
)

// window is the root model. The app takes each message and draws its frame apart, so the window stays
// alive however long that takes. Messages wait their turn, and each is given once and in order.
type window struct {
	app  *app
	busy sync.Mutex // held while the app is at work

	queue         []tea.Msg // the first is with the app
	shown         drawn
	width, height int

	// Messages are numbered as they come.
	received, answered int
	late               overdue
}

// drawn is the app's answer to a message.
type drawn struct {
	frame    []string
	thinking string // the sign for that, in the frame's colours
	then     tea.Cmd
}

// overdue says that a message should have been answered by now.
type overdue int

// Window is the assistant on the choice of a game, as a terminal has it, for a caller that runs the program itself.
// Call leave when that has ended.
func Window(seed func() uint64) (_ tea.Model, leave func() error) {
	w := &window{app: newApp(nil, seed)}
	return w, w.close
}

// Init implements tea.Model.
func (w *window) Init() tea.Cmd { return w.app.Init() }

// Update implements tea.Model.
func (w *window) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case drawn:
		w.shown, w.queue = msg, w.queue[1:]
		w.answered++
		return w, tea.Batch(msg.then, w.next())
	case overdue:
		w.late = max(w.late, msg)
		return w, nil
	case tea.WindowSizeMsg:
		w.width, w.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		switch name := usual(msg).String(); {
		case keyInterrupt.is(name):
			return w, tea.Quit
		case keySuspend.is(name):
			return w, tea.Suspend
		}
		return w, w.receive(stroke{msg, time.Now()}, keyPatience)
	case tea.PasteMsg, lull:
		return w, w.receive(msg, keyPatience)
	}
	return w, w.receive(msg, otherPatience)
}

func (w *window) receive(msg tea.Msg, patience time.Duration) tea.Cmd {
	w.queue = append(w.queue, msg)
	w.received++
	number := overdue(w.received)
	reminder := tea.Tick(patience, func(time.Time) tea.Msg { return number })
	if len(w.queue) > 1 {
		return reminder
	}
	return tea.Batch(reminder, w.next())
}

// next hands the app the first message that waits.
func (w *window) next() tea.Cmd {
	if len(w.queue) == 0 {
		return nil
	}
	msg := w.queue[0]
	return func() tea.Msg {
		w.busy.Lock()
		defer w.busy.Unlock()
		_, then := w.app.Update(msg)
		return drawn{w.app.draw(), w.app.look.accent.Render("  Thinking… "), then}
	}
}

// View implements tea.Model.
func (w *window) View() tea.View {
	lines, sign := w.shown.frame, w.shown.thinking
	if int(w.late) > w.answered && len(lines) > 0 && w.height > 0 {
		lines = block(lines, w.width, w.height)
		room := w.width - width(sign)
		lines[w.height-1] = fit(ansi.Truncate(lines[w.height-1], room, ""), room) + sign
	}
	return viewOf(lines)
}

// close lets the work under way finish and be saved, and closes the game.
func (w *window) close() error {
	w.busy.Lock() // for good, so that no more begins
	w.app.unshare()
	return w.app.talk.Session.Close()
}

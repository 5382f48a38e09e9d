// Package tui is the full-screen assistant. It shows a game and turns keys into
// script commands; no rule lives here.
package tui

import (
	"fmt"
	"slices"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/prefs"
	"invader/internal/script"
)

// The smallest window that every screen fits.
const minWidth, minHeight = 80, 24

// screen is one thing that the window can show.
type screen interface {
	// keys lists the keys that work now. The footer and the help are made from it.
	keys() []binding
	// view draws at most h lines of at most w cells.
	view(w, h int) []string
}

// typist is a screen that takes free text: whatever none of its keys claims.
type typist interface{ typed(tea.Msg) }

// app is the root model. It keeps a stack of screens, and routes to the top one.
type app struct {
	session *script.Session
	prefs   *prefs.Preferences
	look    *look

	stack         []screen
	width, height int
	notice        string // shown until the next key
	commands      []tea.Cmd

	held     []tea.KeyPressMsg // an Enter at a prompt, and what came straight after it
	returned time.Time         // when the last key came, if it was a carriage return

	busy    sync.Mutex // held by background work
	working bool       // another goroutine has the game, so no screen may look at it
	slow    bool       // and has had it for long enough to say so
	frame   []string   // the last one drawn
	waiting []tea.Msg  // what arrived while working
}

// resume is a message that carries on where a timer or background work left off.
type resume func()

// finished is the resume that ends background work.
type finished resume

// overdue asks whether background work is still going on.
type overdue struct{}

const patience = 150 * time.Millisecond

// Play opens the assistant on a game, or with none on the choice of one. It closes the game.
func Play(h *history.History) error { return newApp(h).run() }

func blankApp(h *history.History) *app {
	chosen, err := prefs.Load()
	a := &app{prefs: chosen, look: newLook(chosen), session: &script.Session{History: h, Started: (*history.History).KeepNew}}
	a.failed(err)
	return a
}

func newApp(h *history.History) *app {
	a := blankApp(h)
	if h == nil {
		a.home()
	} else {
		a.resumeGame()
	}
	return a
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) push(s screen) { a.stack = append(a.stack, s) }

func (a *app) pop() { a.stack = a.stack[:len(a.stack)-1] }

// show drops every other screen.
func (a *app) show(s screen) { a.stack = []screen{s} }

// backTo drops the screens above one.
func (a *app) backTo(s screen) { a.stack = a.stack[:slices.Index(a.stack, s)+1] }

func (a *app) back() binding { return keyBack.does("back", a.pop) }

func (a *app) quit() { a.later(tea.Quit) }

func (a *app) later(cmd tea.Cmd) { a.commands = append(a.commands, cmd) }

// background does slow work while the window stays alive. Keys wait their turn.
func (a *app) background(work, then func()) {
	a.working, a.slow = true, false
	a.later(tea.Tick(patience, func(time.Time) tea.Msg { return overdue{} }))
	a.later(func() tea.Msg {
		a.busy.Lock()
		defer a.busy.Unlock()
		work()
		return finished(then)
	})
}

func (a *app) inform(text string) { a.notice = a.look.accent.Render(names.Printable(text)) }

func (a *app) refuse(text string) { a.notice = a.look.bad.Render("! " + text) }

// failed shows an error, and tells whether there was one.
func (a *app) failed(err error) bool {
	if err != nil {
		a.refuse(sentence(err))
	}
	return err != nil
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return tea.Batch(append(a.flush(), tea.RequestBackgroundColor)...) }

func (a *app) flush() []tea.Cmd {
	commands := a.commands
	a.commands = nil
	return commands
}

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		a.look.detected = either(msg.IsDark(), prefs.Dark, prefs.Light)
		a.look.mix()
	case overdue:
		a.slow = a.working
	case finished:
		a.working = false
		msg()
	case tea.ColorProfileMsg:
		a.look.profile = msg.Profile
		a.look.mix()
	case tea.KeyPressMsg:
		switch name := usual(msg).String(); {
		case keyInterrupt.is(name):
			return a, tea.Quit
		case keySuspend.is(name):
			return a, tea.Suspend
		}
		a.hear(msg)
	case lull:
		if int(msg) == len(a.held) {
			a.release()
		}
	case resume, tea.PasteMsg:
		a.waiting = append(a.waiting, msg)
	}
	for len(a.waiting) > 0 && !a.working {
		msg, a.waiting = a.waiting[0], a.waiting[1:]
		if a.route(msg); len(a.waiting) > 0 {
			a.View() // a screen learns what has been seen by being drawn
		}
	}
	return a, tea.Batch(a.flush()...)
}

func (a *app) route(msg tea.Msg) {
	if then, ok := msg.(resume); ok {
		then()
		return
	}
	if a.cramped() {
		return // no key acts on what cannot be seen
	}
	a.notice = ""
	switch msg := msg.(type) {
	case tea.PasteMsg:
		a.paste(msg.Content)
	case tea.KeyPressMsg:
		switch t, typing := a.top().(typist); {
		case a.press(msg.String()):
		case typing:
			t.typed(msg)
		default:
			a.pressLoosely(msg)
		}
	}
}

// bindings is the top screen's keys, and the one that lists them.
func (a *app) bindings() []binding {
	keys := a.top().keys()
	if _, helping := a.top().(*help); helping {
		return keys
	}
	if p, typing := a.top().(*prompt); typing && p.input.Value() != "" {
		return keys // a question mark is text
	}
	return append(keys, keyHelp.does("keys", func() { a.push(newHelp(a, keys)) }))
}

func (a *app) cramped() bool { return a.width < minWidth || a.height < minHeight }

// View implements tea.Model.
func (a *app) View() tea.View {
	view := tea.NewView(joinLines(a.draw()))
	view.AltScreen, view.WindowTitle = true, "invader"
	view.KeyboardEnhancements.ReportAlternateKeys = true // so that Ctrl and a letter is known in any layout
	return view
}

func (a *app) draw() []string {
	w, h := a.width, a.height
	switch {
	case w == 0:
		return nil
	case a.cramped():
		return wrap(fmt.Sprintf("This window is too small: it is %d×%d, and invader needs %d×%d. Enlarge it, or leave with %s and run `invader play --plain`.",
			w, h, minWidth, minHeight, keyInterrupt.label), w)
	case a.working && a.slow:
		return append(block(a.frame, w, h-1), a.look.accent.Render(" Thinking…"))
	case a.working:
		return block(a.frame, w, h)
	}
	a.frame = block(a.top().view(w, h-1), w, h-1)
	if a.notice != "" {
		lines := indent(" ", wrap(a.notice, w-2))
		lines = block(lines, w, min(len(lines), h/2))
		copy(a.frame[h-1-len(lines):], lines)
	}
	a.frame = append(a.frame, a.look.footer(a.bindings(), w))
	return a.frame
}

// Package tui is the dialogue on a full screen. It draws the view and the prompt, and turns keys into
// answers; no flow and no rule lives here.
//
// A screen is what the window shows, with its keys: one for each kind of prompt, and pages, such as the log,
// which lie over the prompt and ask nothing. A stage sets a panel beside the board, under a battle or alone.
// A scene is a position with what to draw the eye to, and a look is the colours.
package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/prefs"
	"invader/internal/web"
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

// app routes keys to the top screen. It answers each message before it returns, however long that takes.
type app struct {
	talk *dialogue.Dialogue
	look *look

	prompt        dialogue.Prompt // as of the last answer
	typing        *textScreen     // for that prompt, if it takes a line
	pages         []screen
	watch         *watch     // stands in for the player's turn, in a simulated game
	pinned        board.Side // whose commander the main screen shows
	width, height int
	notice        string // shown until the next key
	commands      []tea.Cmd

	reach  web.Reach // of the phones, if they are let in
	phones *phones

	held     []tea.KeyPressMsg // an Enter at a prompt, and what came straight after it
	heard    time.Time         // when the last key came
	returned bool              // it was a carriage return

	frame []string // the last one drawn
}

// resume is a message that carries on where a timer or background work left off.
type resume func()

// Play opens the assistant on a game, or with none on the choice of one. It closes the game.
func Play(h *history.History) error { return newApp(h, nil).run() }

// SetUp opens the assistant on a new game, for which ask puts the first question.
func SetUp(ask func(*dialogue.Dialogue) error) error {
	a := newApp(nil, nil)
	a.answered(ask(a.talk))
	return a.run()
}

// Model is the assistant on the choice of a game, for a caller that sends the keys itself.
func Model(seed func() uint64) tea.Model { return newApp(nil, seed) }

// newApp gives new games their seeds from seed, unless that is nil.
func newApp(h *history.History, seed func() uint64) *app {
	a := &app{reach: web.Reach{LAN: true}}
	talk, err := dialogue.New(dialogue.Style{
		Seed: seed, Show: a.printed, Explain: a.explain, ShowLog: a.openLog,
		Later: func(work, then func()) {
			a.later(func() tea.Msg {
				work()
				return resume(then)
			})
		},
	})
	a.talk, a.look = talk, newLook(talk.Prefs)
	talk.Begin(h)
	a.answered(err)
	return a
}

// answered takes up the dialogue after an answer, which may have been refused.
func (a *app) answered(err error) {
	if a.talk.Notice != "" {
		a.inform(a.talk.Notice)
	}
	if err != nil {
		a.refuse(sentence(err))
	}
	if a.talk.Quit {
		a.quit()
	}
	last := a.prompt.Serial
	a.talk.Notice, a.prompt = "", a.talk.Prompt()
	if a.prompt.Serial != last {
		a.typing = a.newTextScreen()
	}
}

// sends is what a key does that gives an answer.
func (a *app) sends(answer func() error) func() { return func() { a.answered(answer()) } }

func (a *app) top() screen {
	switch {
	case len(a.pages) > 0:
		return a.pages[len(a.pages)-1]
	case a.typing != nil:
		return a.typing
	}
	return a.screenFor(a.prompt)
}

func (a *app) screenFor(p dialogue.Prompt) screen {
	switch p.Kind {
	case dialogue.Turn, dialogue.Query:
		if a.watch != nil {
			return a.watch
		}
		return turnScreen{a, p}
	case dialogue.Place:
		return picker{a, p}
	case dialogue.Roll:
		return diceCup{a, p}
	case dialogue.Step, dialogue.Card:
		return battle{a, p}
	case dialogue.Pairing:
		return arranger{a, p}
	}
	return menu{a, p}
}

func (a *app) push(page screen) { a.pages = append(a.pages, page) }

func (a *app) pop() { a.pages = a.pages[:len(a.pages)-1] }

// back closes the top page, or else the open question.
func (a *app) back() binding {
	switch {
	case len(a.pages) > 0:
		return keyBack.does("back", a.pop)
	case a.talk.Depth() == 1:
		return keyBack.does("quit", a.quit)
	}
	return keyBack.does("back", a.sends(a.talk.Back))
}

func (a *app) quit() { a.later(tea.Quit) }

func (a *app) later(cmd tea.Cmd) { a.commands = append(a.commands, cmd) }

func (a *app) inform(text string) { a.notice = a.look.accent.Render(keyed(names.Printable(text))) }

func (a *app) refuse(text string) { a.notice = a.look.bad.Render("! " + text) }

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
		a.look.detected = prefs.Light
		if msg.IsDark() {
			a.look.detected = prefs.Dark
		}
		a.look.mix()
	case tea.ColorProfileMsg:
		a.look.profile = msg.Profile
		a.look.mix()
	case tea.KeyPressMsg:
		a.hear(stroke{msg, time.Now()})
	case stroke:
		a.hear(msg)
	case lull:
		if int(msg) == len(a.held) {
			a.release()
		}
	case resume, tea.PasteMsg:
		a.take(msg)
	}
	if a.phones != nil {
		a.phones.Refresh()
	}
	return a, tea.Batch(a.flush()...)
}

// take acts on a message, and takes up the dialogue.
func (a *app) take(msg tea.Msg) {
	a.route(msg)
	a.answered(nil)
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
		switch t, typing := a.top().(*textScreen); {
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
	if p, typing := a.top().(*textScreen); typing && p.input.Value() != "" {
		return keys // a question mark is text
	}
	keys = append(keys, a.explainKeys(keys)...)
	return append(keys, keyHelp.does("keys", func() { a.push(newHelp(a, keys)) }))
}

func (a *app) cramped() bool { return a.width < minWidth || a.height < minHeight }

// View implements tea.Model.
func (a *app) View() tea.View { return viewOf(a.draw()) }

func viewOf(frame []string) tea.View {
	view := tea.NewView(joinLines(frame))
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
		const small = "This window is too small: it is %d×%d, and invader needs %d×%d. " +
			"Enlarge it, or leave with %s and run `invader play --plain`."
		return wrap(fmt.Sprintf(small, w, h, minWidth, minHeight, keyInterrupt.label), w)
	}
	a.frame = block(a.taught(w, h-1), w, h-1)
	if a.notice != "" {
		lines := indent(" ", wrap(a.notice, w-2))
		lines = block(lines, w, min(len(lines), h/2))
		copy(a.frame[h-1-len(lines):], lines)
	}
	a.frame = append(a.frame, a.look.footer(a.bindings(), w))
	return a.frame
}

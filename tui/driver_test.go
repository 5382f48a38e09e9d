package tui

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/adrg/xdg"
	"github.com/charmbracelet/x/ansi"

	"invader/internal/dialogue"
	"invader/internal/history"
	"invader/internal/script"
)

// driver sits at the keyboard. It checks every frame that it is shown.
type driver struct {
	testing.TB
	*app
	screen  string // without colours
	presses int
}

// freshUser gives a test empty data and configuration folders.
func freshUser(t testing.TB) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
}

func drive(t testing.TB, a *app) *driver {
	d := &driver{TB: t, app: a}
	a.talk.Prefs.NoLessons = true // but for a newcomer
	t.Cleanup(func() { _ = a.talk.Session.Close() })
	d.resize(minWidth, minHeight)
	return d
}

// saved plays a script into a new save.
func saved(t testing.TB, lines ...string) *history.History {
	t.Helper()
	session := script.Session{Started: (*history.History).KeepNew}
	for _, line := range lines {
		if _, err := session.Exec(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return session.History
}

// playing opens the main screen after a script, with its checklist read.
func playing(t testing.TB, lines ...string) *driver {
	t.Helper()
	freshUser(t)
	d := drive(t, newApp(saved(t, lines...), nil))
	d.readOn()
	d.presses = 0
	return d
}

// playing tells whether a skirmish has yet to be fought.
func (d *driver) playing() bool {
	return d.talk.Game.Battle.Fight.Fought < d.talk.Game.Battle.Fight.Count
}

func (d *driver) readOn() {
	for len(d.talk.List.Unread()) > 0 {
		d.press("enter")
	}
}

func (d *driver) resize(w, h int) { d.send(tea.WindowSizeMsg{Width: w, Height: h}) }

var keyCodes = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "space": tea.KeySpace, "tab": tea.KeyTab,
	"backspace": tea.KeyBackspace,
	"up":        tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "pgup": tea.KeyPgUp,
	"pgdown": tea.KeyPgDown,
}

func keyPress(name string) tea.KeyPressMsg {
	if name == "space" {
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
	}
	if code, ok := keyCodes[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}

// press takes key names, parted by spaces.
func (d *driver) press(keys string) {
	d.Helper()
	for name := range strings.FieldsSeq(keys) {
		d.presses++
		d.send(keyPress(name))
	}
}

func (d *driver) write(text string) { d.send(tea.PasteMsg{Content: text}) }

// choose picks the menu line that starts so.
func (d *driver) choose(label string) {
	d.Helper()
	m, ok := d.top().(menu)
	if !ok {
		d.Fatalf("no menu to choose %q from:\n%s", label, d.screen)
	}
	i := slices.IndexFunc(m.ask.Options, func(o dialogue.Option) bool { return strings.Contains(o.Label, label) })
	if i < 0 {
		d.Fatalf("no %q in:\n%s", label, d.screen)
	}
	d.press(marksOf(m.ask)[i])
}

// deliver gives the model a message, and then lets time pass.
func deliver(a *app, msg tea.Msg) {
	a.Update(msg)
	a.heard = time.Time{}
	if a.held != nil {
		a.Update(lull(len(a.held)))
	}
}

func (d *driver) send(msg tea.Msg) {
	d.Helper()
	deliver(d.app, msg)
	d.screen = ansi.Strip(d.View().Content)
	if strings.Contains(d.screen, "%!") || strings.Contains(d.screen, "{") {
		d.Fatalf("a template shows:\n%s", d.screen)
	}
	if d.cramped() {
		return
	}
	var names []string
	for _, b := range d.bindings() {
		for _, name := range b.names {
			if slices.Contains(names, name) {
				d.Fatalf("%s does two things:\n%s", name, d.screen)
			}
			names = append(names, name)
		}
	}
}

// fits checks that the window cuts nothing off the screen.
func (d *driver) fits() {
	d.Helper()
	lines := d.top().view(d.width, d.height-1)
	for i, line := range lines {
		if line = strings.TrimRight(ansi.Strip(line), " "); width(line) > d.width || i >= d.height-1 && line != "" {
			d.Fatalf("line %d does not fit %d×%d:\n%s", i+1, d.width, d.height, ansi.Strip(joinLines(lines)))
		}
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// text is the screen as running text, and then the panel beside the board by itself.
func (d *driver) text() string {
	text := oneLine(d.screen)
	left, _ := split(d.width)
	for line := range strings.Lines(d.screen) {
		text += " " + oneLine(ansi.Cut(line, left, d.width))
	}
	return oneLine(text)
}

func (d *driver) sees(texts ...string) {
	d.Helper()
	for _, text := range texts {
		if !strings.Contains(d.text(), text) {
			d.Fatalf("%q is not on the screen:\n%s", text, d.screen)
		}
	}
}

func (d *driver) lacks(text string) {
	d.Helper()
	if strings.Contains(d.text(), text) {
		d.Fatalf("%q is on the screen:\n%s", text, d.screen)
	}
}

func (d *driver) expect(facts ...string) {
	d.Helper()
	for _, fact := range facts {
		if _, err := d.talk.Session.Exec("expect " + fact); err != nil {
			d.Fatalf("%v\n%s", err, d.screen)
		}
	}
}

// within fails if something takes more keys than its target.
func (d *driver) within(most int, what string, do func()) {
	d.Helper()
	before := d.presses
	if do(); d.presses-before > most {
		d.Fatalf("%s took %d keys, and the target is %d", what, d.presses-before, most)
	}
}

func (d *driver) lastCommand() history.Step { return d.talk.LastStep() }

// As in the program itself: loading packs makes much garbage.
func init() { debug.SetGCPercent(300) }

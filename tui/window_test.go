package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// slowWindow is a window whose app takes a message only when the test lets it.
type slowWindow struct{ *window }

func windowOn(d *driver) slowWindow {
	w := slowWindow{&window{app: d.app}}
	w.Update(tea.WindowSizeMsg{Width: minWidth, Height: minHeight})
	w.catchUp()
	return w
}

func (w slowWindow) answerOne() { w.Update(w.next()()) }

func (w slowWindow) catchUp() {
	for len(w.queue) > 0 {
		w.answerOne()
	}
}

// typeAhead presses keys as a hand would, a second apart, while the app is at work.
func (w slowWindow) typeAhead(keys string) {
	for name := range strings.FieldsSeq(keys) {
		at := time.Now().Add(time.Duration(w.received) * time.Second)
		w.receive(stroke{keyPress(name), at}, keyPatience)
	}
}

func (w slowWindow) shows(text string) bool {
	return strings.Contains(ansi.Strip(w.View().Content), text)
}

func TestASlowKeyIsAnsweredAtOnceAndFilledIn(t *testing.T) {
	w := windowOn(playing(t, tracked))
	w.Update(keyPress("h"))
	if w.shows("Thinking") {
		t.Fatal("a key that may be quick makes the screen flicker")
	}
	w.Update(overdue(w.received))
	if !w.shows("Thinking") || !w.shows("Tarsonis") {
		t.Fatalf("the screen does not stay alive:\n%s", w.View().Content)
	}
	for line := range strings.SplitSeq(w.View().Content, "\n") {
		if width(line) > minWidth {
			t.Errorf("a line is too wide: %s", line)
		}
	}
	w.catchUp()
	if w.shows("Thinking") || !w.shows("A hint") {
		t.Fatalf("the hint does not fill in:\n%s", w.View().Content)
	}
	if w.Update(overdue(w.received)); w.shows("Thinking") {
		t.Fatal("a reminder of an answered key shows")
	}
}

func TestKeysTypedAheadDoWhatTheyDoOneByOne(t *testing.T) {
	for _, c := range []struct{ opening, keys string }{
		{tracked, "h enter h enter u h"},
		{opening + " commander=mastermind", "enter n n u f esc"},
		{opening, ": s e t space e n d s space 1 enter + + s"}, // which is no paste
	} {
		patient := playing(t, c.opening)
		patient.press(c.keys)

		hasty := playing(t, c.opening)
		w := windowOn(hasty)
		w.typeAhead(c.keys)
		w.catchUp()
		if got := ansi.Strip(w.View().Content); got != patient.screen {
			t.Errorf("%s gives\n%s\nand not\n%s", c.keys, got, patient.screen)
		}
		got, want := len(hasty.talk.Session.History.Lines), len(patient.talk.Session.History.Lines)
		if got != want || want < 3 {
			t.Errorf("%s saves %d lines, and not %d", c.keys, got, want)
		}
	}
}

func TestTheAppHasOneMessageAtATime(t *testing.T) {
	d := playing(t, opening)
	w := windowOn(d)
	w.Update(keyPress("+"))
	_, cmd := w.Update(keyPress("+"))
	if _, onlyReminds := cmd().(overdue); !onlyReminds {
		t.Fatal("the second key did not wait for the first")
	}
	w.answerOne()
	d.expect("points 1")
	w.answerOne()
	d.expect("points 2")
}

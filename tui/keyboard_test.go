package tui

import (
	"strings"
	"testing"
	"time"

	"invader/internal/dialogue"

	tea "charm.land/bubbletea/v2"
)

var lineFeed = tea.KeyPressMsg{Code: 'j', Mod: tea.ModCtrl}

// burst sends keys with no pause between them, as an unmarked paste does.
func (d *driver) burst(text string) {
	now := time.Now()
	for _, r := range text {
		k := keyPress(string(r))
		switch r {
		case '\r':
			k = keyPress("enter")
		case '\n':
			k = lineFeed
		}
		d.Update(stroke{k, now})
	}
	d.send(lull(len(d.held)))
}

func TestKeysThatMeanTheSame(t *testing.T) {
	d := playing(t, opening)
	d.send(lineFeed)
	d.expect("cards 1")
	d.readOn()
	d.send(tea.KeyPressMsg{Code: tea.KeyKpEnter})
	d.expect("cards 2")
	d.send(tea.KeyPressMsg{Code: tea.KeyKpPlus})
	d.expect("points 1")
	d.send(tea.KeyPressMsg{Code: tea.KeyKpMinus})
	d.expect("points 0")
	d.press(":")
	d.write("set points 9")
	d.send(tea.KeyPressMsg{Code: 'h', Mod: tea.ModCtrl})
	d.send(tea.KeyPressMsg{Code: tea.KeyKp4})
	d.send(lineFeed)
	d.expect("points 4")
	d.press("T E")
	d.expect("area braken.2 player")
}

func TestAKeyThatDoesNothingSaysWhy(t *testing.T) {
	d := playing(t, opening)
	for key, says := range map[string]string{"е": "layout", "τ": "layout", "j": "j does nothing here"} {
		d.press(key)
		d.sees(says)
	}
}

func TestCapitalsAreTheirOwnInALongList(t *testing.T) {
	d, chosen := playing(t, opening), -1
	items := make([]dialogue.Option, strings.Index(listMarks, "B"))
	for i := range items {
		items[i] = dialogue.Option{Label: "Line", Choose: func() error {
			chosen = i
			return nil
		}}
	}
	d.answered(d.talk.Ask(func() dialogue.Prompt { return dialogue.Prompt{Title: "Long", Options: items} }))
	d.press("A B")
	d.sees("Caps Lock")
	if chosen != len(items)-1 {
		t.Errorf("line %d was chosen", chosen)
	}
}

func TestCtrlCQuitsInAnyLayout(t *testing.T) {
	d := playing(t, opening)
	for _, k := range []tea.KeyPressMsg{
		{Code: 'с', BaseCode: 'c'}, {Code: 'ψ'}, {Code: 'C', Mod: tea.ModCapsLock}, {Code: 'c', Mod: tea.ModShift},
		{Code: 'c', BaseCode: 'i'},
	} {
		k.Mod |= tea.ModCtrl
		if _, cmd := (&window{app: d.app}).Update(k); cmd == nil || cmd() != tea.Quit() {
			t.Errorf("%s does not quit", k)
		}
	}
}

func TestAPasteOfSeveralLinesIsRefusedWhole(t *testing.T) {
	d := playing(t, opening)
	for _, paste := range []func(string){d.write, d.burst} {
		for _, end := range []string{"\n", "\r", "\r\n"} {
			d.press(":")
			paste("set points 3 # why?" + end + end + "set ends 1" + end)
			d.sees("none was run")
			d.expect("points 0", "ends 0", "cards 0")
			d.press("esc")
		}
	}
	d.press(":")
	d.burst("set points 3\n\n")
	d.expect("points 3", "cards 0")
}

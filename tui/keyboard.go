package tui

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"invader/internal/names"
)

// A terminal in application mode sends the keypad's keys without their text.
var keypad = map[rune]rune{
	tea.KeyKpPlus: '+', tea.KeyKpMinus: '-', tea.KeyKpDivide: '/', tea.KeyKpMultiply: '*',
	tea.KeyKpEqual: '=', tea.KeyKpDecimal: '.', tea.KeyKpComma: ',', tea.KeyKpSep: ',',
}

// controls is the keys that some terminals send as Ctrl and a letter.
var controls = map[rune]rune{
	'j': tea.KeyEnter, 'm': tea.KeyEnter, 'h': tea.KeyBackspace, 'i': tea.KeyTab, '[': tea.KeyEscape,
}

// usual gives a key the one form that the screens know it by.
func usual(k tea.KeyPressMsg) tea.KeyPressMsg {
	char, onKeypad := keypad[k.Code]
	if tea.KeyKp0 <= k.Code && k.Code <= tea.KeyKp9 {
		char, onKeypad = '0'+k.Code-tea.KeyKp0, true
	}
	if onKeypad {
		return tea.KeyPressMsg{Code: char, Text: string(char)}
	}
	if !k.Mod.Contains(tea.ModCtrl) || k.Mod.Contains(tea.ModAlt) {
		return k
	}
	code := unicode.ToLower(k.Code)
	if foreign(code) {
		// If the terminal does not say where the key lies, it may be the one that must always work.
		code = cmp.Or(k.BaseCode, 'c')
	}
	if meant, ok := controls[code]; ok {
		return tea.KeyPressMsg{Code: meant}
	}
	return tea.KeyPressMsg{Code: code, Mod: tea.ModCtrl}
}

// foreign tells whether a character comes from a layout with no Latin letters.
func foreign(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Mark) && !unicode.Is(unicode.Latin, r)
}

// press does what a key is bound to, and tells whether it is bound.
func (a *app) press(name string) bool {
	for _, b := range a.bindings() {
		if b.is(name) {
			b.do(name)
			return true
		}
	}
	return false
}

// pressLoosely takes a key that is not bound as it stands. A capital is its small letter,
// unless capitals are keys of their own here. Other alphabets are not guessed at, as
// their letters look like one Latin key and lie on another.
func (a *app) pressLoosely(k tea.KeyPressMsg) {
	small := names.Fold(k.Text)
	switch {
	case strings.ContainsFunc(k.Text, foreign):
		a.inform(k.Text + " does nothing: the keys are Latin letters, so switch the keyboard's layout.")
	case a.capitalsDiffer() && small != k.Text:
		a.inform(k.String() + " does nothing here. Is Caps Lock on?")
	case !a.press(small):
		a.inform(k.String() + " does nothing here. " + keyHelp.label + " lists the keys.")
	case a.capitalsDiffer():
		a.inform("Is Caps Lock on? Capitals are keys of their own here.")
	}
}

func (a *app) capitalsDiffer() bool {
	capital := func(name string) bool { return name != strings.ToLower(name) }
	return slices.ContainsFunc(a.bindings(), func(b binding) bool { return slices.ContainsFunc(b.names, capital) })
}

// A terminal that does not mark a paste sends it as keys, closer together than any hand could.
const (
	burstGap = 4 * time.Millisecond  // how long an Enter at a prompt waits for more
	burstEnd = 60 * time.Millisecond // how long the rest of a paste may pause
)

// lull says that time has passed since so many keys were held.
type lull int

// stroke is a key with the time that it came, as it may have waited its turn.
type stroke struct {
	tea.KeyPressMsg
	at time.Time
}

// hear takes a key. An Enter at a prompt is held, with whatever follows it at once.
func (a *app) hear(raw stroke) {
	k, atOnce := usual(raw.KeyPressMsg), raw.at.Sub(a.heard) < burstEnd
	endsCRLF := raw.String() == "ctrl+j" && a.returned && atOnce
	a.heard, a.returned = raw.at, raw.Code == tea.KeyEnter
	if !atOnce {
		a.release() // the lull came while these keys waited
	}
	_, typing := a.top().(*textScreen)
	switch {
	case endsCRLF:
	case a.held != nil || typing && keyEnter.is(k.String()):
		a.held = append(a.held, k)
		n, wait := len(a.held), burstEnd
		if n == 1 {
			wait = burstGap
		}
		a.later(tea.Tick(wait, func(time.Time) tea.Msg { return lull(n) }))
	default:
		a.take(k)
	}
}

// release lets the held keys act, unless they are the further lines of a paste.
func (a *app) release() {
	held, text := a.held, ""
	a.held = nil
	for _, k := range held {
		text += k.Text
	}
	if len(text) > 1 && !strings.HasPrefix(text, keyCommand.label) {
		a.refuseLines()
		return
	}
	for i, k := range held {
		if blankLine := i > 0 && text == "" && keyEnter.is(k.String()); !blankLine {
			a.take(k)
			a.draw() // a screen learns what has been seen by being drawn
		}
	}
}

func (a *app) paste(text string) {
	text = strings.Trim(text, "\r\n")
	switch t, typing := a.top().(*textScreen); {
	case !typing:
		a.inform("A paste does nothing here.")
	case strings.ContainsAny(strings.TrimSpace(text), "\r\n"):
		a.refuseLines()
	default:
		t.typed(tea.PasteMsg{Content: text})
	}
}

func (a *app) refuseLines() {
	a.refuse("Several lines were pasted, and none was run. Give them one at a time.")
}

package tui

import (
	"slices"
	"strings"

	"invader/internal/dialogue"
)

// key is one or more key names, with the label that the screen gives them.
type key struct {
	label string
	names []string
}

func newKey(names ...string) key { return key{names[0], names} }

func labelled(label string, names ...string) key { return key{label, names} }

// Every key's name is written here, once.
var (
	keyEnter     = newKey("enter")
	keyBack      = newKey("esc")
	keySpace     = newKey("space")
	keyTab       = newKey("tab")
	keyErase     = newKey("backspace")
	keyHelp      = newKey("?")
	keyGlossary  = newKey("/")
	keyGuide     = newKey("!")
	keyQuit      = newKey("q")
	keyInterrupt = newKey("ctrl+c")
	keySuspend   = newKey("ctrl+z")
	keyUpDown    = labelled("↑↓", "up", "down")
	keyLeftRight = labelled("←→", "left", "right")
	keyPages     = labelled("pgup/pgdn", "pgup", "pgdown")
	keyDigits    = labelled("0-9", strings.Split("0123456789", "")...)
	keyCardMarks = labelled("/ + -", "/", "+", "-", "space")

	keyPass      = newKey("n")
	keyWhy       = newKey("w")
	keyLog       = newKey("l")
	keyLookUp    = newKey("k")
	keyLedger    = newKey("v")
	keyMinus     = newKey("-")
	keyForecast  = newKey("f")
	keyInspector = newKey("i")
	keyPin       = newKey("p")
	keyOptions   = newKey("o")
	keyPhone     = newKey("@")
	keyShut      = newKey("x")
	keyCommand   = newKey(":")
)

// verbKeys is the key for each of the dialogue's actions.
var verbKeys = map[dialogue.Verb]key{
	dialogue.Enter: keyEnter, dialogue.Clear: keyErase, dialogue.Other: keyTab,

	dialogue.Take: newKey("t"), dialogue.Base: newKey("b"), dialogue.Attack: newKey("a"),
	dialogue.Deplete: newKey("d"), dialogue.Gain: newKey("+", "="), dialogue.Lose: newKey("-"),
	dialogue.EndCard: newKey("e"), dialogue.Shield: newKey("s"), dialogue.Regroup: newKey("g"),
	dialogue.End: newKey("z"), dialogue.Reorder: newKey("p"), dialogue.Intercept: newKey("x"),
	dialogue.Correct: newKey("c"), dialogue.Rethink: newKey("m"),
	dialogue.Undo: newKey("u"), dialogue.Redo: newKey("r"), dialogue.RedoOlder: newKey("R"), dialogue.Hint: newKey("h"),
	dialogue.Side: newKey("y"), dialogue.Act: newKey("j"), dialogue.Affirm: newKey("y"), dialogue.Deny: newKey("n"),

	dialogue.Arrange: newKey("p"), dialogue.Muster: newKey("y"), dialogue.Ability: newKey("a"),
	dialogue.Overrule: newKey("x"), dialogue.Retreat: newKey("t"),
	dialogue.Hide: newKey("c"), dialogue.Auto: newKey("z"), dialogue.Rows: newKey("v"),
}

// keyed puts its key in place of each verb that a text names in backquotes.
var keyed = func() func(string) string {
	phrases := strings.NewReplacer("`end`", "press `end` to end", "`redo older`", "the key `redo older`")
	var pairs []string
	for verb, k := range verbKeys {
		pairs = append(pairs, "`"+string(verb)+"`", k.label)
	}
	keys := strings.NewReplacer(pairs...)
	return func(text string) string { return keys.Replace(phrases.Replace(text)) }
}()

// bind gives actions their keys. One that is not on offer gets none.
func (a *app) bind(actions ...dialogue.Action) (keys []binding) {
	for _, action := range actions {
		if action.Do != nil {
			keys = append(keys, verbKeys[action.Verb].does(action.Label, a.sends(action.Do)).briefly(action.Brief))
		}
	}
	return keys
}

func (k key) is(pressed string) bool { return slices.Contains(k.names, pressed) }

// binding is a key with what it does now.
type binding struct {
	key
	help  string
	brief string // for the footer; "" to be left out of it
	do    func(pressed string)
}

func (k key) does(help string, do func()) binding {
	return k.reads(help, func(string) { do() })
}

// reads is for a key with several names, when it matters which was pressed.
func (k key) reads(help string, do func(pressed string)) binding {
	return binding{key: k, help: help, brief: help, do: do}
}

// steps is for a pair of keys: the first gives -1, and the other +1.
func (k key) steps(help string, do func(by int)) binding {
	return k.reads(help, func(pressed string) { do(2*slices.Index(k.names, pressed) - 1) })
}

// briefly gives the footer fewer words than the help.
func (b binding) briefly(brief string) binding {
	b.brief = brief
	return b
}

// quietly leaves a key to the help.
func (b binding) quietly() binding { return b.briefly("") }

// when is the bindings if they work now, and otherwise none.
func when(works bool, bindings ...binding) []binding {
	if !works {
		return nil
	}
	return bindings
}

// The marks that pick one of a list with one key.
const (
	digitMarks  = "123456789"
	letterMarks = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// mark is the ith of some marks, or "" past their end.
func mark(marks string, i int) string {
	if i >= len(marks) {
		return ""
	}
	return marks[i : i+1]
}

// marked binds the marks of a list, of which "" is no key.
func marked(marks []string, help string, do func(i int)) []binding {
	names := slices.DeleteFunc(slices.Clone(marks), func(m string) bool { return m == "" })
	if len(names) == 0 {
		return nil
	}
	var spans []string
	for _, kind := range []string{"0" + digitMarks, letterMarks} {
		used := strings.Join(marks, "")
		first, last := strings.IndexAny(kind, used), strings.LastIndexAny(kind, used)
		if first >= 0 {
			spans = append(spans, strings.Join(slices.Compact([]string{mark(kind, first), mark(kind, last)}), "-"))
		}
	}
	press := func(pressed string) { do(slices.Index(marks, pressed)) }
	return []binding{labelled(strings.Join(spans, " "), names...).reads(help, press)}
}

// footer shows as many of the keys as fit, and always the last.
func (l *look) footer(bindings []binding, w int) string {
	show := func(b binding) string { return " " + l.key.Render(b.label) + " " + l.dim.Render(b.brief) + " " }
	text, last := "", show(bindings[len(bindings)-1])
	for _, b := range bindings[:len(bindings)-1] {
		if b.brief != "" && width(text+show(b)+last) <= w {
			text += show(b)
		}
	}
	return spread(text, last, w)
}

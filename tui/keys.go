package tui

import (
	"slices"
	"strings"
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
	keyTake      = newKey("t")
	keyBase      = newKey("b")
	keyAttack    = newKey("a")
	keyDeplete   = newKey("d")
	keyShield    = newKey("s")
	keyPoints    = labelled("-/+", "-", "+", "=")
	keyEndCard   = newKey("e")
	keyRegroup   = newKey("g")
	keyReorder   = newKey("p")
	keyCorrect   = newKey("c")
	keyUndo      = newKey("u")
	keyRedo      = newKey("r")
	keyOlder     = newKey("h")
	keyRethink   = newKey("m")
	keyLog       = newKey("l")
	keyLookUp    = newKey("k")
	keyForecast  = newKey("f")
	keyInspector = newKey("i")
	keyIntercept = newKey("x")
	keyPin       = newKey("p")
	keyOptions   = newKey("o")
	keyCommand   = newKey(":")

	keyArrange  = newKey("p")
	keyMuster   = newKey("y")
	keyAbility  = newKey("a")
	keyOverrule = newKey("x")
	keyRetreat  = newKey("t")
	keyAuto     = newKey("z")
)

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
	return k.reads(help, func(pressed string) { do(either(pressed == k.names[0], -1, 1)) })
}

// briefly gives the footer fewer words than the help.
func (b binding) briefly(brief string) binding {
	b.brief = brief
	return b
}

// quietly leaves a key to the help.
func (b binding) quietly() binding { return b.briefly("") }

// when is the bindings if they work now, and otherwise none.
func when(works bool, bindings ...binding) []binding { return either(works, bindings, nil) }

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
		if of := slices.DeleteFunc(slices.Clone(names), func(m string) bool { return !strings.Contains(kind, m) }); len(of) > 0 {
			slices.SortFunc(of, func(a, b string) int { return strings.Index(kind, a) - strings.Index(kind, b) })
			spans = append(spans, strings.Join(slices.Compact([]string{of[0], of[len(of)-1]}), "-"))
		}
	}
	return []binding{labelled(strings.Join(spans, " "), names...).reads(help, func(pressed string) { do(slices.Index(marks, pressed)) })}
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

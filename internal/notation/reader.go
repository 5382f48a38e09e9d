package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
)

// reader takes a line's words and options one by one. Its first error sticks,
// and later reads give harmless zeros, so a command's parser reads straight down.
type reader struct {
	rules.Table
	g     *game.Game
	line  Line
	usage string
	keys  []string // the options asked for
	err   error

	// wanted is what could have stood where the words ran out, for completion.
	wanted []string
	// comparing says that the last word is a bound, and bounded that it stood for a number.
	comparing, bounded bool
}

func (r *reader) fail(template string, args ...any) {
	if r.err == nil {
		r.err = r.Words.Refuse(template, args...)
	}
}

// lacks refuses what only another pack could have.
func (r *reader) lacks(what string) {
	if r.err == nil {
		r.err = Absent{&rules.Refusal{What: "this game has no " + r.Words.Say(what), Fix: "`tables` lists what it has"}}
	}
}

func (r *reader) more() bool { return r.err == nil && len(r.line.Words) > 0 }

// word takes the next word, whose absence is an error. known may be nil.
func (r *reader) word(what string, known []string) string {
	if !r.more() {
		r.want(known)
		r.fail("%s is missing; write `%s`", r.Words.Say(what), r.usage)
		return ""
	}
	word := r.line.Words[0]
	r.line.Words = r.line.Words[1:]
	return word
}

func (r *reader) want(known []string) {
	if r.err == nil {
		r.wanted = append(r.wanted, known...)
	}
}

// find gives a name's place among the known ones.
func (r *reader) find(what, name string, known []string) int {
	i := slices.Index(known, name)
	if i < 0 && r.err == nil {
		unknown := Unknown(r.Words.Say(what), name, known)
		r.err = Absent{unknown}
		if what == "fact" || r.spelledOut(known) {
			r.err = unknown
		}
	}
	return max(0, i)
}

// spelledOut tells whether the usage lists all of some words, which makes them the language's and not one game's.
func (r *reader) spelledOut(words []string) bool {
	listed := strings.FieldsFunc(r.usage, func(c rune) bool { return strings.ContainsRune(" |[]", c) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(listed, w) })
}

// oneOf reads a word that must be one of the known ones.
func (r *reader) oneOf(what string, known []string) int {
	return r.find(what, r.word("the "+what, known), known)
}

// values takes an option's values, folded; nil if it is not given.
func (r *reader) values(key string) (values []string) {
	if !slices.Contains(r.keys, key) {
		r.keys = append(r.keys, key)
	}
	for _, o := range r.line.Options {
		switch {
		case o.Key != key:
			continue
		case values != nil:
			r.fail("%s= is given twice; give it once, with commas between its values", key)
		case len(o.Values) == 0:
			r.fail("%s= has no value; give one, or take it out", key)
		}
		for _, v := range o.Values {
			values = append(values, names.Fold(v))
		}
	}
	return values
}

// value takes an option that has one value.
func (r *reader) value(key string) (string, bool) {
	values := r.values(key)
	if len(values) > 1 {
		r.fail("%s= takes one value, not %d; write `%s`", key, len(values), r.usage)
	}
	if values == nil {
		return "", false
	}
	return values[0], true
}

// listOption takes an option whose values are each one of the known names.
func listOption[T integer](r *reader, key, what string, known []string) (all []T) {
	for _, name := range r.values(key) {
		all = append(all, T(r.find(what, name, known)))
	}
	return all
}

// finish refuses whatever has not been read.
func (r *reader) finish() error {
	for _, key := range r.keys {
		r.want([]string{key + "="})
	}
	if r.more() {
		r.fail("%s does not belong here; write `%s`", names.Quote(r.line.Words[0]), r.usage)
	}
	for _, o := range r.line.Options {
		if len(r.keys) == 0 {
			r.fail("%s takes no options; write `%s`", names.Quote(o.Key), r.usage)
		}
		r.find("option", o.Key, r.keys)
	}
	return r.err
}

func (r *reader) parseInt(what, text string, low, high int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		r.fail("%s cannot be %s; use a whole number from %d to %d", r.Words.Say(what), names.Quote(text), low, high)
		return low
	}
	return n
}

func (r *reader) number(what string, low, high int) int {
	text := r.word(what, nil)
	if r.comparing && len(r.line.Words) == 0 {
		r.bounded = true
		return low // a bound need not be a possible value
	}
	return r.parseInt(what, text, low, high)
}

func (r *reader) seedOption(key string) (uint64, bool) {
	text, ok := r.value(key)
	n, err := strconv.ParseUint(text, 10, 64)
	if ok && err != nil {
		r.fail("%s cannot be %s; use a whole number from 0 to %d", key, names.Quote(text), uint64(math.MaxUint64))
	}
	return n, ok
}

// maxRoll leaves room for the die with which a simulated game answers the widest question.
const maxRoll = 99_999

func (r *reader) luck() (s game.Stated) {
	for _, roll := range r.values("roll") {
		s.Rolls = append(s.Rolls, r.parseInt("a roll", roll, 0, maxRoll))
	}
	s.Picks, s.Choices = r.values("pick"), r.values("choose")
	s.Drawn = r.values("drawn")
	s.Salt, _ = r.seedOption("luck")
	return s
}

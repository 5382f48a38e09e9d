package notation

import (
	"regexp"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/rules"
)

// Absent refuses a name that this game does not have, though another game might.
type Absent struct{ *rules.Refusal }

func (a Absent) Unwrap() error { return a.Refusal }

// Unknown refuses a word that is none of the known ones.
func Unknown(what, word string, known []string) *rules.Refusal {
	return &rules.Refusal{What: "unknown " + what + " " + names.Quote(word), Fix: names.Suggest(word, known)}
}

// CheckSpelling refuses a fact, a battle's answer or an option that the language lacks in any game.
func CheckSpelling(line Line) error {
	switch line.Verb() {
	case "set":
		if err := checkWord("fact", line.Rest(), facts); err != nil {
			return err
		}
	case "battle":
		if err := checkWord("answer", line.Rest(), battleMoves); err != nil {
			return err
		}
	}
	known := optionKeys()
	for _, o := range line.Options {
		if !slices.Contains(known, o.Key) {
			return Unknown("option", o.Key, known)
		}
	}
	return nil
}

func checkWord[T any](what string, line Line, table []syntax[T]) error {
	if known := namesOf(table); !slices.Contains(known, line.Verb()) {
		return Unknown(what, line.Verb(), known)
	}
	return nil
}

// optionKeys lists the options of all commands.
func optionKeys() []string {
	var r reader
	r.luck()
	key := regexp.MustCompile(`[a-z-]+=`)
	for _, c := range Commands() {
		for _, found := range key.FindAllString(c.Usage, -1) {
			r.keys = append(r.keys, strings.TrimSuffix(found, "="))
		}
	}
	slices.Sort(r.keys)
	return slices.Compact(r.keys)
}

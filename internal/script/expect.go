package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
)

// Failure is an `expect` or a `!` that did not hold, as opposed to bad input.
type Failure string

func (f Failure) Error() string { return string(f) }

func (s *Session) expect(line notation.Line) ([]narrate.Entry, error) {
	if line.Verb() == notation.Said {
		return nil, s.expectSaid(line.Rest().String())
	}
	v, err := notation.Expect(s.History.Game, line)
	if err == nil && !v.Holds {
		err = Failure(fmt.Sprintf("expected `%s`, but the actual is `%s`", v.Expected, v.Actual))
	}
	return nil, err
}

func (s *Session) expectSaid(text string) error {
	wanted := matchable(text)
	if wanted == "" {
		return &rules.Refusal{What: "the text is missing", Fix: "write `expect said TEXT`"}
	}
	said := strings.Join(paragraphs(s.lastTold()), " ")
	switch {
	case strings.Contains(matchable(said), wanted):
		return nil
	case said == "":
		return Failure(fmt.Sprintf("expected `said %s`, but the last command said nothing", text))
	}
	const shown = 2000
	said = names.Printable(names.Clip(said, shown))
	return Failure(fmt.Sprintf("expected `said %s`, but the actual is `said %s`", text, said))
}

// lastTold is what the last command told. In a game that has just been opened, that is its last step.
func (s *Session) lastTold() []narrate.Entry {
	if s.toldOf == s.History {
		return s.told
	}
	for step := range s.History.Steps {
		return step.Entries
	}
	return nil
}

var plainMarks = strings.NewReplacer(`"`, "", "“", "", "”", "", "’", "'", "‘", "'")

// matchable is a text without its letter case, its quotation marks, or any space that does not part two words.
func matchable(text string) string {
	inWord := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }
	var out []rune
	for word := range strings.FieldsSeq(plainMarks.Replace(text)) {
		runes := []rune(word)
		if len(out) > 0 && inWord(out[len(out)-1]) && inWord(runes[0]) {
			out = append(out, ' ')
		}
		out = append(out, runes...)
	}
	return names.Fold(string(out))
}

// refuse tries a command on a stand-in for the game.
func (s *Session) refuse(line notation.Line) ([]narrate.Entry, error) {
	if line.Blank() || line.Verb() == "!" {
		return nil, &rules.Refusal{What: "`!` needs one command after it", Fix: "write `! COMMAND`"}
	}
	if line.Verb() == "expect" {
		return nil, s.expectNot(line)
	}
	if err := checkSpelling(line); err != nil {
		return nil, err
	}
	trial := Session{loaded: s.loaded}
	if s.History != nil {
		trial.History = s.History.Scratch()
	}
	if _, err := trial.ExecLine(line); err == nil {
		return nil, Failure(fmt.Sprintf("expected `%s` to be refused, but it is accepted", line))
	}
	return nil, nil
}

// expectNot holds if a fact is false, or is about something that this game does not have.
func (s *Session) expectNot(line notation.Line) error {
	_, err := s.ExecLine(line)
	_, failed := errors.AsType[Failure](err)
	_, absent := errors.AsType[notation.Absent](err)
	switch {
	case failed || absent:
		return nil
	case err == nil:
		return Failure(fmt.Sprintf("expected `%s` to fail, but it holds", line))
	}
	return err
}

// checkSpelling refuses a line that is not in the language, whatever the game.
func checkSpelling(line notation.Line) error {
	switch verb := line.Verb(); {
	case verb == "":
		return &rules.Refusal{What: "the line has options and no command", Fix: "put them on their command's line"}
	case !slices.Contains(Verbs(), verb):
		return notation.Unknown("command", verb, Verbs())
	case verb == "redo":
		return checkRedo(line.Rest())
	case verb == "slip" && len(line.Words) > 1:
		return checkSpelling(line.Rest())
	}
	return notation.CheckSpelling(line)
}

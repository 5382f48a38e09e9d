package dialogue

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// Unknown refuses a typed line that is no answer to the open question.
type Unknown struct {
	Line     notation.Line
	Expected []string
}

func (u Unknown) Error() string {
	return names.Quote(u.Line.String()) + " is not an answer or a command"
}

// Answer takes a typed line as the answer to the open question. A blank one gives the usual answer.
func (d *Dialogue) Answer(line notation.Line) error {
	err := d.answer(d.Prompt(), line)
	if err != nil && d.memory.unasked > 0 && isLetters(line) { // the player reads out the whole card all the same
		d.memory.unasked--
		return d.inform("Nobody uses that on this card.")
	}
	return err
}

// letters reads "ac" and "a and c" as "a c".
func letters(line notation.Line) []string {
	return strings.Split(strings.Join(slices.DeleteFunc(slices.Clone(line.Words), filler), ""), "")
}

func isLetters(line notation.Line) bool {
	return line.Verb() != "" && strings.Trim(strings.Join(letters(line), ""), "abcdef") == ""
}

func (d *Dialogue) answer(p Prompt, line notation.Line) error {
	if p.Kind == Place && p.Galaxy == nil {
		line = d.ids(line)
	}
	said := line.String()
	if i := slices.IndexFunc(p.Actions, func(a Action) bool { return a.Verb == Verb(said) }); i >= 0 {
		return p.Actions[i].Do()
	}
	switch {
	case p.read != nil:
		return p.read(line)
	case line.Blank() && p.Accept.Do != nil:
		return p.Accept.Do()
	case p.Type != nil:
		return p.Type(said)
	case p.Options == nil:
		return Unknown{Line: line}
	case line.Blank():
		return p.Options[p.Default].Press()
	case p.Line == "" || p.Listed:
		return pickOne(p.Options, line)
	}
	// Options that were not read out have no numbers.
	var ids []string
	for _, o := range p.Options {
		if o.ID == said || said == "none" && o.ID == "nowhere" || p.Kind == Choice && strings.HasPrefix(o.ID, said) {
			return o.Press()
		}
		ids = append(ids, o.ID)
	}
	if p.Kind == Place {
		return notListed(said, ids)
	}
	return Unknown{line, ids}
}

func notListed(word string, known []string) error {
	return &rules.Refusal{What: names.Quote(word) + " is not on the list", Fix: names.Suggest(word, known)}
}

var errTooMuch = &rules.Refusal{What: "that is too much for one answer", Fix: "give a number or a name from the list"}

// pick finds the options that a line names, each by its number, its id or its label.
func pick(options []Option, line notation.Line) (picked []int, err error) {
	if line.Options != nil {
		return nil, errTooMuch
	}
	var known []string
	numbers := lexicon{}
	for i, o := range options {
		n := strconv.Itoa(i + 1)
		numbers[n], numbers[names.Fold(o.ID)], numbers[names.Fold(o.Label)] = n, n, n
		known = append(known, cmp.Or(o.ID, names.Fold(o.Label)))
	}
	for _, word := range numbers.join(line.Words) {
		if n, ok := number(word, 1, len(options)); ok {
			picked = append(picked, n-1)
		} else if word != "none" {
			return nil, notListed(word, known)
		}
	}
	return picked, nil
}

// pickOne chooses the option that a line names, or with none the first.
func pickOne(options []Option, line notation.Line) error {
	picked, err := pick(options, line)
	if err != nil {
		return err
	}
	if len(picked) > 1 {
		return errTooMuch
	}
	return options[append(picked, 0)[0]].Press()
}

// orElse reads one of some options, and has an answer of its own for a line that names none.
func orElse(options []Option, usual func() error) func(notation.Line) error {
	return func(line notation.Line) error {
		if line.Blank() || line.String() == "none" {
			return usual()
		}
		return pickOne(options, line)
	}
}

func words(words ...string) notation.Line { return notation.Line{Words: words} }

// before is a typed line with some words put in front.
func before(line notation.Line, words ...string) notation.Line {
	line.Words = slices.Concat(words, line.Words)
	return line
}

func isCard(line notation.Line) bool {
	return line.Verb() != "" && strings.Trim(strings.Join(line.Words, ""), "0123456789/+-") == ""
}

// combatCard spells a card as a player types it, after a command's words: 76, 7 6, 7/6, 7/6+2 or 76+2/1.
func combatCard(typed notation.Line, command ...string) notation.Line {
	line, values := notation.Line{Words: command, Options: typed.Options}, strings.Join(typed.Words, "/")
	if i := strings.IndexAny(values, "+-"); i >= 0 {
		line, values = line.With("bonus", strings.TrimPrefix(values[i:], "+")), strings.TrimSuffix(values[:i], "/")
	}
	if len(values) == 2 && !strings.Contains(values, "/") {
		values = values[:1] + "/" + values[1:]
	}
	if typed.Verb() != "" {
		line.Words = append(slices.Clip(command), values)
	}
	return line
}

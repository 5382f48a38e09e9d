package game

import (
	"strings"
	"unicode"

	"invader/internal/names"
	"invader/rules"
)

// MaxLine is the most bytes in one command.
const MaxLine = 64 << 10

// ErrLongLine refuses a line past MaxLine.
var ErrLongLine = &rules.Refusal{What: "the line is longer than 64 KB", Fix: "write one command a line"}

// Line is a command cut into words and KEY=VALUE options.
type Line struct {
	Words   []string // folded
	Options []Option
}

// Option is a KEY=VALUE. Its values are parted by commas, and not folded, as some are paths.
type Option struct {
	Key    string
	Values []string
}

// joiners bind their neighbours into one word, whatever spaces surround them.
const joiners = "=,:*/+"

// Inside quotes, the characters that would part words are held as these.
var (
	hide   = strings.NewReplacer(" ", "\x00", ",", "\x01", "=", "\x02")
	reveal = strings.NewReplacer("\x00", " ", "\x01", ",", "\x02", "=")
)

// Cut splits a line of a script, dropping its comment.
func Cut(text string) (line Line, err error) {
	words, err := split(text)
	for _, word := range words {
		key, value, isOption := strings.Cut(word, "=")
		if !isOption {
			for part := range strings.FieldsFuncSeq(word, isComma) {
				line.Words = append(line.Words, names.Fold(reveal.Replace(part)))
			}
			continue
		}
		option := Option{Key: names.Fold(key)}
		for part := range strings.FieldsFuncSeq(value, isComma) {
			option.Values = append(option.Values, reveal.Replace(part))
		}
		line.Options = append(line.Options, option)
	}
	return line, err
}

func isComma(r rune) bool { return r == ',' }

func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }

func split(text string) ([]string, error) {
	if len(text) > MaxLine {
		return nil, ErrLongLine
	}
	var out strings.Builder
	quoted, gap, joined := false, false, true
	for _, r := range text {
		joiner := !quoted && strings.ContainsRune(joiners, r)
		switch {
		case !quoted && r == '#':
			return strings.Fields(out.String()), nil
		case !quoted && (unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B'):
			gap = true
			continue
		case names.Unprintable(r):
			return nil, &rules.Refusal{What: "the line holds a control character", Fix: "save the script as plain UTF-8 text"}
		case gap && !joined && !joiner:
			out.WriteByte(' ')
		}
		switch {
		case isQuote(r):
			quoted = !quoted
		case quoted:
			out.WriteString(hide.Replace(string(r)))
		default:
			out.WriteRune(r)
		}
		gap, joined = r == '!' && !quoted, joiner
	}
	if quoted {
		return nil, &rules.Refusal{What: "a quotation mark is not closed", Fix: `add the closing "`}
	}
	return strings.Fields(out.String()), nil
}

// Verb is the line's first word, or "".
func (l Line) Verb() string {
	if len(l.Words) == 0 {
		return ""
	}
	return l.Words[0]
}

// Rest is the line without its first word.
func (l Line) Rest() Line { return Line{l.Words[1:], l.Options} }

// Blank tells whether the line says nothing.
func (l Line) Blank() bool { return len(l.Words)+len(l.Options) == 0 }

// Values is what the line gives for an option.
func (l Line) Values(key string) []string {
	for _, o := range l.Options {
		if o.Key == key {
			return o.Values
		}
	}
	return nil
}

// option spells an option with a space before it, or nothing if it has no value.
func option(key, value string) string {
	if value == "" {
		return ""
	}
	return " " + key + "=" + value
}

// quoted spells a list of paths so that Cut reads it back.
func quoted(paths ...string) string {
	spelled := make([]string, len(paths))
	for i, path := range paths {
		if spelled[i] = path; strings.ContainsAny(path, " ,=#!") {
			spelled[i] = `"` + path + `"`
		}
	}
	return strings.Join(spelled, ",")
}

// String spells the line so that Cut reads it back.
func (l Line) String() string {
	text := strings.Join(l.Words, " ")
	for _, o := range l.Options {
		text += " " + o.Key + "=" + quoted(o.Values...)
	}
	return text
}

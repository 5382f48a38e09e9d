package notation

import (
	"regexp"
	"slices"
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
	Words   []string // folded, bar the text after `expect said`, which is one word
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

// Said is the fact that is followed by free text.
const Said = "said"

var (
	// saying leads up to free text, and prose is that text as far as a # outside quotes.
	saying = regexp.MustCompile(`(?i)^([\s\pZ\p{Cf}!]*expect[\s\pZ]+said)[\s\pZ"“]`)
	prose  = regexp.MustCompile(`^(?:["“][^"”]*["”]|[^#])*`)
	keyed  = regexp.MustCompile(`^\pL+[\s\pZ]*=`) // an option, which a folder's closing / does not join
	sign   = regexp.MustCompile(`^([^=<>]*)([<>]=?)(.*)$`)
)

var errControl = &rules.Refusal{What: "the line holds a control character", Fix: "save the script as plain UTF-8 text"}

// Cut splits a line of a script, dropping its comment.
func Cut(text string) (Line, error) {
	if len(text) > MaxLine {
		return Line{}, ErrLongLine
	}
	found := saying.FindStringSubmatch(text)
	if found == nil {
		return cutWords(text)
	}
	line, err := cutWords(found[1])
	said := names.Tidy(prose.FindString(text[len(found[1]):]))
	if strings.ContainsFunc(said, names.Unprintable) {
		return Line{}, errControl
	}
	if said != "" {
		line.Words = append(line.Words, said)
	}
	return line, err
}

// partSigns makes a word of its own of each comparison's sign.
func partSigns(words []string) (parted []string) {
	for _, word := range words {
		if found := sign.FindStringSubmatch(word); found != nil {
			parted = append(parted, found[1:]...)
		} else {
			parted = append(parted, word)
		}
	}
	return parted
}

func cutWords(text string) (line Line, err error) {
	words, err := split(text)
	for _, word := range partSigns(words) {
		key, value, isOption := strings.Cut(word, "=")
		if !isOption || isComparison(word) {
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
	var out strings.Builder
	quoted, gap, joined := false, false, true
	for i, r := range text {
		joiner := !quoted && strings.ContainsRune(joiners, r)
		switch {
		case !quoted && r == '#':
			return strings.Fields(out.String()), nil
		case !quoted && (unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B'):
			gap = true
			continue
		case names.Unprintable(r):
			return nil, errControl
		case gap && !joined && !joiner, gap && strings.HasSuffix(out.String(), "/") && keyed.MatchString(text[i:]):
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

// With is the line with more values for an option.
func (l Line) With(key string, values ...string) Line {
	if len(values) > 0 {
		l.Options = append(l.Without(key).Options, Option{Key: key, Values: slices.Concat(l.Values(key), values)})
	}
	return l
}

// Without is the line less one option.
func (l Line) Without(key string) Line {
	l.Options = slices.DeleteFunc(slices.Clone(l.Options), func(o Option) bool { return o.Key == key })
	return l
}

// quoted spells a list of paths so that Cut reads it back.
func quoted(paths ...string) string {
	spelled := make([]string, len(paths))
	for i, path := range paths {
		spelled[i] = names.Printable(path)
		if strings.ContainsAny(path, " ,=#!") {
			spelled[i] = `"` + spelled[i] + `"`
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

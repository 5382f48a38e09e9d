package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"invader/internal/names"
	"invader/internal/textfile"
)

// maxReread bounds the bytes that one run parses again to find more slips of syntax.
const maxReread = 128 << 10

const saveAsUTF8 = "save the file as UTF-8"

// decodeError is the library's verdict on a text.
func decodeError(text string) error {
	_, err := toml.Decode(text, new(map[string]any))
	return err
}

// syntaxProblems is the slip that stopped the library, and those on later lines. The library
// stops at its first, so a line that stands alone is left out and the rest is parsed again.
func (b *Budget) syntaxProblems(name, text string, err error) (found textfile.Problems) {
	for ; err != nil; err = decodeError(text) {
		parseErr, ok := errors.AsType[toml.ParseError](err)
		if !ok {
			return append(found, textfile.Problem{File: name, What: err.Error()})
		}
		// The library's own line is one too many when it trips on the end of a line.
		at := min(max(0, parseErr.Position.Start), len(text))
		before := text[:strings.LastIndexByte(text[:at], '\n')+1]
		line, _, _ := strings.Cut(text[len(before):], "\n")
		column := 1 + utf8.RuneCountInString(text[len(before):at])
		found = append(found, textfile.Problem{
			File: name, Line: 1 + strings.Count(before, "\n"),
			What: fmt.Sprintf("%s (column %d)", names.Clip(strings.TrimSuffix(parseErr.Message, "."), 160), column),
			Fix:  syntaxFix(parseErr.Message, line),
		})
		b.reread += len(text)
		if b.reread > maxReread || len(found) == MaxProblems || !standsAlone(line) || decodeError(before) != nil {
			break
		}
		text = before + text[len(before)+len(line):]
		// a stray quote may have hidden the rest from the limits
		if _, err := new(Budget).scan(name, text); err != nil {
			break
		}
	}
	return found
}

// standsAlone tells whether the lines after this one mean the same without it.
func standsAlone(line string) bool {
	count := func(mark string) int { return strings.Count(line, mark) }
	line = strings.TrimSpace(line)
	return line != "" && line[0] != '[' && count("{")+count("[") == count("}")+count("]") &&
		count(`"""`)+count("'''") == 0
}

// syntaxFix guesses what went wrong on a line that does not parse.
func syntaxFix(message, line string) string {
	// These are compiled here, so that a run with no slip does not pay for them.
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(line) }
	says := func(words string) bool { return strings.Contains(message, words) }
	key, _, _ := strings.Cut(line, "=")
	switch {
	case says("already") && has(`^\s*(if|do|else)\s*=`):
		return `a step has one if, do and else, so put another in its list, as { if = "CONDITION", do = […] }`
	case says("already"):
		return "give each key and [table] once in a file"
	case says("NULL") || strings.Contains(line, "\x00"):
		return saveAsUTF8
	case strings.Contains(strings.TrimSuffix(line, "\r"), "\r"):
		return "save the file with LF or CRLF line endings"
	case strings.ContainsAny(line, "“”‘’„"):
		return `use "straight quotes" round text`
	case strings.ContainsFunc(line, invisible):
		return "the line has an invisible character, such as a no-break space, so retype it"
	case has(`^\s*\d+(\s+-|-\s|\s*([–—−,+/]|\.\.|to\b))[^=]*=`):
		return "write a run of totals as 2-4, with a plain hyphen and no spaces"
	case strings.HasPrefix(line, "```"):
		return "take this line out, as it only marks an example in a page"
	case has(`^\s*(//|;|--)`):
		return "start a comment with #"
	case strings.ContainsFunc(key, func(r rune) bool { return r > unicode.MaxASCII }):
		return `put a name that has accents or another script in "quotes"`
	case has(`(?i)^\s*else\s+if\b`):
		return `put the second test within the first, as else = [{ if = "CONDITION", do = […], else = […] }]`
	case says("but got ':'"):
		return "write = after a key, not a colon"
	case says("top-level item") && says("got ','"):
		return "take the comma off the end of the line, or put [ ] round a list"
	case says("got '%'"):
		return "write the number without %"
	case says("expected a comma"):
		return "look for a missing comma here, or a missing } or ] on this line or the one before"
	case says("cannot contain newlines") || says(`EOF; expected '"'`):
		return "close the quotes on this line"
	case says("expected value") && has(`(?i)=\s*(yes|no|on|off|true|false)\s*(#|$)`):
		return "write true or false, in small letters"
	case says(`expected value but found "`):
		return `put text in "quotes"`
	}
	return `write key = value, with "quotes" round text and round a name with spaces, and commas in a list`
}

func invisible(r rune) bool {
	return r > unicode.MaxASCII && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r))
}

package tomlfile

import (
	"fmt"
	"strings"

	"invader/internal/textfile"
)

// The TOML library's time and memory grow far faster than nesting does, so these are checked before it runs.
const (
	MaxNesting = 6 // of [ ] and { }
	MaxDots    = 8 // parts in one dotted key
	MaxKey     = 200
)

// tooDeep finds the first place where a file passes the limits.
func tooDeep(text string) (textfile.Problem, bool) {
	depth, parts, start := 0, 1, 0
	for i := 0; i < len(text); i++ {
		what := ""
		switch text[i] {
		case '#':
			i = endOf(text, i, "\n", false) - 1
		case '"', '\'':
			i = endOfString(text, i)
		case '[', '{':
			depth, parts, start = depth+1, 1, i
		case ']', '}':
			if depth = max(0, depth-1); depth == 0 && isHeader(text, start) && i-start > MaxKey {
				what = fmt.Sprintf("the table's name is longer than %d characters", MaxKey)
			}
		case '=':
			if len(strings.TrimSpace(text[start:i])) > MaxKey {
				what = fmt.Sprintf("the key is longer than %d characters", MaxKey)
			}
			parts, start = 1, i
		case ',', '\n':
			parts, start = 1, i
		case '.':
			parts++
		}
		switch {
		case depth > MaxNesting:
			what = fmt.Sprintf("brackets are nested more than %d deep", MaxNesting)
		case parts > MaxDots:
			what = fmt.Sprintf("the key has more than %d dotted parts", MaxDots)
		}
		if what != "" {
			return textfile.Problem{Line: 1 + strings.Count(text[:i], "\n"), What: what, Fix: "no key needs that; check for a missing bracket or quote"}, true
		}
	}
	return textfile.Problem{}, false
}

func isHeader(text string, open int) bool {
	before := strings.TrimRight(text[:open], " \t[")
	return text[open] == '[' && (before == "" || strings.HasSuffix(before, "\n"))
}

// endOfString is the place of the last quote of the string that starts at i.
func endOfString(text string, i int) int {
	quote := text[i : i+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[i:], triple) {
		i = endOf(text, i+3, triple, quote == `"`) + 2
		for i+1 < len(text) && text[i+1] == quote[0] {
			i++
		}
		return min(i, len(text)-1)
	}
	return min(endOf(text, i+1, quote, quote == `"`), len(text)-1)
}

func endOf(text string, i int, end string, escapes bool) int {
	for ; i < len(text) && !strings.HasPrefix(text[i:], end); i++ {
		if escapes && text[i] == '\\' {
			i++
		}
	}
	return min(i, len(text))
}

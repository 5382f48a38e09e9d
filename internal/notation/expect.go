package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
)

// comparisons is what `expect` takes before a fact's last number.
var comparisons = map[string]func(actual, bound int) bool{
	"<":  func(actual, bound int) bool { return actual < bound },
	"<=": func(actual, bound int) bool { return actual <= bound },
	">":  func(actual, bound int) bool { return actual > bound },
	">=": func(actual, bound int) bool { return actual >= bound },
}

func isComparison(word string) bool { return comparisons[word] != nil }

// Verdict is an `expect` as it was understood, and how it went.
type Verdict struct {
	Expected, Actual string
	Holds            bool
}

// Expect checks what follows `expect`.
func Expect(g *game.Game, line Line) (Verdict, error) {
	r := newReader(g, line)
	r.usage = "expect FACT"
	if line.Options != nil {
		r.fail("a fact has no `=`; write its value alone, or a number after <, <=, > or >=")
	}
	sign, bound := r.comparison()
	fact := parseBy(r, "fact", "expect ", facts)
	// A commander's thoughts are read as plain words, so only their usage tells of a number.
	numeric := r.bounded || strings.HasSuffix(r.usage, " N") || strings.HasSuffix(r.usage, " STEP")
	if sign != "" && !numeric && r.usage != "expect FACT" {
		return Verdict{}, r.Words.Refuse("only a fact's last number can be compared; write `%s`", r.usage)
	}
	if err := r.finish(); err != nil {
		return Verdict{}, err
	}
	v := Verdict{Expected: fact.Text(r.Table)}
	v.Actual, v.Holds = Holds(g, fact)
	if sign != "" {
		subject, _, _ := lastNumber(v.Expected)
		actualSubject, actual, ok := lastNumber(v.Actual)
		v.Expected = subject + sign + " " + strconv.Itoa(bound)
		v.Holds = ok && subject == actualSubject && comparisons[sign](actual, bound)
	}
	return v, nil
}

// comparison takes the sign out of a line that has one, and leaves its number.
func (r *reader) comparison() (sign string, bound int) {
	words := r.line.Words
	at := slices.IndexFunc(words, isComparison)
	if at < 0 {
		return "", 0
	}
	last := words[len(words)-1]
	bound, err := strconv.Atoi(last)
	if err != nil || at != len(words)-2 {
		r.fail("%s needs one whole number after it; write it last, as in `expect points %s 5`",
			names.Quote(words[at]), words[at])
	}
	r.line.Words, r.comparing = append(slices.Clone(words[:at]), last), true
	return words[at], bound
}

// lastNumber parts a fact's text from the number that ends it.
func lastNumber(text string) (subject string, n int, ok bool) {
	at := strings.LastIndex(text, " ") + 1
	if text[at:] == "never" {
		return text[:at], math.MaxInt, true
	}
	n, err := strconv.Atoi(text[at:])
	return text[:at], n, err == nil
}

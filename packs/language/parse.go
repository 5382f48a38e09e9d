package language

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"invader/internal/names"
	"invader/rules/lang"
)

// The limits on what is written.
const (
	MaxText     = 600    // characters in a value or an effect
	MaxBrackets = 20     // within each other in a value
	MaxDepth    = 16     // steps within each other
	MaxSize     = 60_000 // steps and parts of values, once compiled
)

// slip is what is wrong at some offset of a text. The parser and the checker panic with one, and attempt recovers it.
type slip struct {
	offset int
	text   string // "what; fix"
}

func stop(offset int, template string, args ...any) {
	panic(slip{offset, fmt.Sprintf(template, args...)})
}

type shape uint8

const (
	aNumber shape = iota
	aName
	aCall     // word(args)
	aProperty // args[0].word
	anOperator
)

// syntax is a value as written.
type syntax struct {
	shape      shape
	word       string
	number     lang.Value
	args       []*syntax
	start, end int
	at         int // of word
}

// parser reads a text one token ahead.
type parser struct {
	text       string
	token      string // folded; "" at the end
	shape      shape  // aNumber, aName or anOperator
	start, end int    // of token
	last       int    // where the token before ended
	depth      int
}

func newParser(text string, from int) *parser {
	p := &parser{text: text, end: from}
	p.next()
	return p
}

func inName(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) || strings.ContainsRune("-_'’", r)
}

func span(text string, in func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, in))
}

func (p *parser) next() {
	p.last = p.end
	p.start = p.end + span(p.text[p.end:], unicode.IsSpace)
	rest := p.text[p.start:]
	first, size := utf8.DecodeRuneInString(rest)
	digits := span(rest, func(r rune) bool { return r >= '0' && r <= '9' })
	after, _ := utf8.DecodeRuneInString(rest[digits:])
	p.shape = anOperator
	switch {
	case digits > 0 && !unicode.IsLetter(after):
		p.shape, size = aNumber, digits
	case first != '-' && inName(first):
		p.shape, size = aName, len(strings.TrimRight(rest[:span(rest, inName)], "-"))
	case len(rest) > 1 && rest[1] == '=' && strings.ContainsRune("=!<>", first):
		size = 2
	}
	p.end, p.token = p.start+size, rest[:size]
	if p.shape == aName {
		p.token = names.Fold(p.token)
	}
}

func (p *parser) takes(token string) bool {
	found := p.token == token
	if found {
		p.next()
	}
	return found
}

var mistaken = map[string]string{
	"=": "write == to compare", "&": "write and", "|": "write or", "!": "write not", `"`: "write names without quotes",
	"%": "there is only + - * and /",
}

func (p *parser) expected(what string) {
	if p.start == len(p.text) {
		stop(p.start, "this ends too soon; add %s", what)
	}
	fix := mistaken[p.token]
	if fix == "" {
		fix = "expected " + what
	}
	stop(p.start, "%s does not fit here; %s", strings.ReplaceAll(names.Quote(p.text[p.start:p.end]), "; ", ";"), fix)
}

func (p *parser) needs(token string) {
	if !p.takes(token) {
		p.expected(`"` + token + `"`)
	}
}

func (p *parser) done() {
	if p.start < len(p.text) {
		p.expected("nothing more")
	}
}

func (p *parser) name(what string) *syntax {
	if p.shape == anOperator {
		p.expected(what)
	}
	n := &syntax{shape: aName, word: p.token, start: p.start, end: p.end, at: p.start}
	p.next()
	return n
}

// operators are by how loosely they bind.
var operators = [][]string{
	{"where"}, {"or"}, {"and"}, {"not"}, {"==", "!=", "<", "<=", ">", ">=", "in"}, {"+", "-"}, {"*", "/"},
}

const notLevel = 3

func (p *parser) value() *syntax { return p.binary(0) }

func (p *parser) binary(level int) *syntax {
	if level == len(operators) {
		return p.operand()
	}
	start := p.start
	if level == notLevel && p.takes("not") {
		args := []*syntax{p.binary(level)}
		return &syntax{shape: anOperator, word: "not", args: args, start: start, end: p.last, at: start}
	}
	left := p.binary(level + 1)
	for level != notLevel && slices.Contains(operators[level], p.token) {
		n := &syntax{shape: anOperator, word: p.token, start: start, at: p.start}
		p.next()
		n.args = []*syntax{left, p.binary(level + 1)}
		n.end, left = p.last, n
	}
	return left
}

func (p *parser) operand() (n *syntax) {
	start := p.start
	p.depth++
	if p.depth > MaxBrackets {
		stop(start, "brackets are nested more than %d deep; name a part with let", MaxBrackets)
	}
	switch {
	case p.takes("-"):
		n = &syntax{shape: anOperator, word: "-", args: []*syntax{{start: start, end: start}, p.operand()}, at: start}
	case p.takes("("):
		n = p.value()
		p.needs(")")
	case p.shape == aNumber:
		number, err := strconv.Atoi(p.token)
		if err != nil || number > lang.MaxNumber {
			stop(start, "this number is too large; the most is %d", lang.MaxNumber)
		}
		n = p.name("a number")
		n.shape, n.number = aNumber, lang.Value(number)
	default:
		n = p.name("a number or a name")
		if p.takes("(") {
			n.shape = aCall
			for more := true; more; more = p.takes(",") {
				n.args = append(n.args, p.value())
			}
			p.needs(")")
		}
	}
	n.start, n.end = start, p.last
	for p.takes(".") {
		property := p.name("a property")
		property.shape, property.args, property.start = aProperty, []*syntax{n}, start
		n = property
	}
	p.depth--
	return n
}

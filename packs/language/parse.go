package language

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"invader/internal/names"
	"invader/internal/tomlfile"
)

// The limits on what is written.
const (
	MaxText     = 600    // characters in a value or an effect
	MaxBrackets = 20     // within each other in a value
	MaxDepth    = 12     // steps within each other
	MaxSize     = 60_000 // steps and parts of values, once compiled
)

// slip is what is wrong at some offset of a text. The parser and the checker panic with one, and attempt recovers it.
type slip struct {
	offset int
	text   string      // "what; fix"
	cause  tomlfile.At // if the fault is in another line
}

func stop(offset int, template string, args ...any) {
	panic(slip{offset: offset, text: fmt.Sprintf(template, args...)})
}

func stopAt(cause tomlfile.At, template string, args ...any) {
	panic(slip{cause: cause, text: fmt.Sprintf(template, args...)})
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
	isName     func(id string) bool // tells the pack's names, which need not look like names; may be nil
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

var twoSigns = []string{"==", "!=", "<=", ">=", "=<", "=>", "<>"}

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
	case len(rest) > 1 && slices.Contains(twoSigns, rest[:2]):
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

// mistaken is what to write in place of tokens that one might expect.
var mistaken = map[string]string{
	"=": "write == to compare", "is": "write == to compare", "&": "write and", "|": "write or", "!": "write not",
	"=>": "write >=", "≥": "write >=", "=<": "write <=", "≤": "write <=", "<>": "write !=", "≠": "write !=",
	"×": "write *", "x": "write * to multiply", "%": "there is only + - * and /", "+": "take it out",
	`"`: "write names without quotes", "{": "{ } goes once round a value, and only in the text of a say",
	"with": "write where", "that": "write where", "whose": "write where",
	"then": "put the steps under do", "if": "put the condition under if, in a step of its own",
}

func (p *parser) expected(what string) {
	if p.start == len(p.text) {
		stop(p.start, "this ends too soon; add %s", what)
	}
	p.misplaced(cmp.Or(mistaken[p.token], "expected "+what))
}

func (p *parser) misplaced(fix string) {
	stop(p.start, "%s does not fit here; %s", strings.ReplaceAll(names.Quote(p.text[p.start:p.end]), "; ", ";"), fix)
}

func (p *parser) needs(token string) {
	if !p.takes(token) {
		p.expected(`"` + token + `"`)
	}
}

func (p *parser) done() {
	switch {
	case p.start == len(p.text):
	case mistaken[p.token] != "":
		p.misplaced(mistaken[p.token])
	case p.token == "," || p.token == ";":
		p.misplaced("give each effect its own quotes in the list, and join conditions with and")
	case p.token == "at" || p.token == "of":
		p.misplaced("say whose it is with a dot, as in NAME.COUNTER")
	case p.token == "(":
		p.misplaced("a property takes no brackets, and a word that does stands alone")
	case p.token == ")":
		p.misplaced("take it out, or add its (")
	default:
		p.misplaced("join the words of one name with hyphens, or put a dot, a sign, and or or between two")
	}
}

func (p *parser) knows(id string) bool { return p.isName != nil && p.isName(id) }

// widen makes one token of a name of the pack's that would be read as several, such as 2-b.
func (p *parser) widen() {
	whole := p.text[p.start:][:span(p.text[p.start:], inName)]
	if len(whole) > 0 && (p.start+len(whole) > p.end || p.shape == anOperator) {
		if id := names.Fold(whole); p.knows(id) {
			p.shape, p.token, p.end = aName, id, p.start+len(whole)
		}
	}
}

// negates tells whether the token is not, with something after it to negate.
func (p *parser) negates() bool {
	if p.token != "not" {
		return false
	}
	ahead := *p
	ahead.widen()
	ahead.next()
	named := p.knows("not") && ahead.shape == anOperator && ahead.token != "("
	return !named && ahead.last == p.end
}

func (p *parser) name(what string) *syntax {
	p.widen()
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
	if level == notLevel && p.negates() {
		p.next()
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
	p.widen()
	switch {
	case p.shape == anOperator && p.takes("-"):
		n = &syntax{shape: anOperator, word: "-", at: start}
		n.args = []*syntax{{word: "0", start: start, end: start}, p.operand()}
	case p.takes("("):
		n = p.value()
		p.needs(")")
	case p.shape == aNumber:
		n = p.name("a number")
		n.shape = aNumber
		if p.token == "." && p.start == n.end && span(p.text[p.end:], unicode.IsDigit) > 0 && !p.knows(n.word) {
			stop(start, "numbers are whole; for a part of a value, write it as in VALUE * 3 / 2")
		}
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

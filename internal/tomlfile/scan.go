package tomlfile

import (
	"fmt"
	"strings"

	"invader/internal/textfile"
)

// The TOML library's time and memory grow far faster than nesting and names do,
// so these are checked before it runs. A key is counted in full, with the
// tables that hold it.
const (
	MaxNesting  = 26 // of [ ] and { }
	MaxKeyParts = 18
	MaxKeyBytes = 400
	MaxValues   = 50_000  // key parts and list items, in all the files that are read together
	MaxBytes    = 2 << 20 // likewise
)

// usualParts is as long as most keys get. Each part beyond it counts toward MaxValues, as it costs so much.
const usualParts = 10

// Budget is what some files have used of MaxValues and MaxBytes.
type Budget struct {
	values, bytes int
	reread        int // of maxReread
}

// Spent tells whether the files have passed a limit.
func (b *Budget) Spent() bool { return b.values > MaxValues || b.bytes > MaxBytes }

// Spend counts a file in, without parsing it, and refuses one that passes any limit.
func (b *Budget) Spend(name, text string) error {
	_, err := b.scan(name, text)
	return err
}

// afford counts in a file that has been scanned before, unless that would pass a limit.
func (b *Budget) afford(values, bytes int) bool {
	after := Budget{b.values + values, b.bytes + bytes, b.reread}
	if !after.Spent() {
		*b = after
	}
	return !after.Spent()
}

// keySize is the length of a key in full.
type keySize struct{ parts, bytes int }

// bracket is an open list or inline table, with the key that it belongs to.
type bracket struct {
	table bool
	key   keySize
}

// outline is what a scan finds.
type outline struct {
	lines      []int // of each key and table, in the order written
	statements []statement
}

// statement is a [table], or a key that is in none. It runs to the next one.
type statement struct {
	start int
	key   string // as written, with any dotted parts
}

// scanner follows a file's structure just far enough to measure it.
type scanner struct {
	*Budget
	outline
	line, lineStart int
	open            []bracket

	table, key      keySize // the last [table], and the key whose value this is
	inKey, inHeader bool
	start, dots     int // of the key being read
}

func (b *Budget) scan(name, text string) (outline, error) {
	b.bytes += len(text)
	if b.bytes > MaxBytes {
		return outline{}, textfile.Problem{
			File: name, What: fmt.Sprintf("with this file the rules pass %d MB", MaxBytes>>20),
			Fix: "check that it belongs here",
		}
	}
	s := scanner{Budget: b, line: 1, inKey: true}
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#':
			i = endOf(text, i, "\n", false) - 1
		case '"', '\'':
			end := endOfString(text, i)
			s.line += strings.Count(text[i:end+1], "\n")
			i = end
		case '\n', '.', '=', ',', '[', ']', '{', '}':
			s.punctuate(text, i)
			if what, fix := s.excess(); what != "" {
				return outline{}, textfile.Problem{File: name, Line: s.line, What: what, Fix: fix}
			}
		}
	}
	return s.outline, nil
}

func (s *scanner) punctuate(text string, i int) {
	inner := bracket{true, s.table}
	if len(s.open) > 0 {
		inner = s.open[len(s.open)-1]
	}
	switch c := text[i]; {
	case c == '\n':
		s.line++
		s.lineStart, s.start = i+1, i+1
		s.inKey = s.inKey || len(s.open) == 0
	case c == '.' && s.inKey:
		s.dots++
	case c == '=' && s.inKey:
		s.endKey(inner.key, text[s.start:i])
	case c == '[' && s.inKey && len(s.open) == 0:
		s.inHeader = true
		s.start = i + 1
	case c == ']' && s.inHeader:
		s.endKey(keySize{}, text[s.start:i])
		s.table = s.key
	case c == '[' || c == '{':
		s.open = append(s.open, bracket{c == '{', s.key})
		s.values++
		s.inKey = c == '{'
		s.start = i + 1
	case (c == ']' || c == '}') && len(s.open) > 0:
		s.open = s.open[:len(s.open)-1]
		s.key = inner.key
		s.inKey = false
	case c == ',' && inner.table:
		s.inKey = true
		s.start = i + 1
	case c == ',':
		s.values++
	}
}

func (s *scanner) endKey(holder keySize, written string) {
	if holder.parts == 0 {
		s.statements = append(s.statements, statement{s.lineStart, written})
	}
	s.key = keySize{holder.parts + s.dots + 1, holder.bytes + len(strings.TrimSpace(written))}
	s.lines = append(s.lines, s.line)
	s.values += s.dots + 1 + max(0, s.key.parts-usualParts)
	s.inKey, s.inHeader = false, false
	s.dots = 0
}

func (s *scanner) excess() (what, fix string) {
	const slip = "look for a missing bracket or quote, or move the inner steps to an order"
	switch {
	case len(s.open) > MaxNesting:
		return fmt.Sprintf("brackets are nested more than %d deep", MaxNesting), slip
	case max(s.key.parts, s.dots+1) > MaxKeyParts:
		return fmt.Sprintf("with its table's name, the key has more than %d parts", MaxKeyParts), slip
	case s.key.bytes > MaxKeyBytes:
		return fmt.Sprintf("with its table's name, the key is longer than %d bytes", MaxKeyBytes), slip
	case s.values > MaxValues:
		return fmt.Sprintf("by this line the rules have more than %d keys and list items",
			MaxValues), "make the pack smaller"
	}
	return "", ""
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
	for ; i < len(text) && (text[i] != end[0] || !strings.HasPrefix(text[i:], end)); i++ {
		if escapes && text[i] == '\\' {
			i++
		}
	}
	return min(i, len(text))
}

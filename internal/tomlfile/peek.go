package tomlfile

import (
	"strings"

	"invader/internal/names"
)

// top is the folded first part of a statement's key.
func (s statement) top() string {
	first, _, _ := strings.Cut(s.key, ".")
	return names.Fold(strings.Trim(first, "\ufeff \t\"'"))
}

// TopKeys is the set of a file's top-level keys and tables, folded, found without parsing it.
func TopKeys(text string) map[string]bool {
	found, _ := new(Budget).scan("", text) // past a limit it has none
	keys := map[string]bool{}
	for _, s := range found.statements {
		keys[s.top()] = true
	}
	return keys
}

// Peek reads one top-level table of a file, and parses no other part. It passes over wrong keys and values.
func Peek[T any](name, text, table string) (*T, error) {
	found, err := new(Budget).scan(name, text)
	if err != nil {
		return nil, err
	}
	var part strings.Builder
	end := func(i int) int {
		if i == len(found.statements) {
			return len(text)
		}
		return found.statements[i].start
	}
	part.WriteString(text[:end(0)])
	for i, s := range found.statements {
		if written := text[s.start:end(i+1)]; s.top() == table {
			part.WriteString(written)
		} else {
			part.WriteString(strings.Repeat("\n", strings.Count(written, "\n"))) // so that lines keep their numbers
		}
	}
	d, err := new(Budget).parse(name, part.String())
	if err != nil {
		return nil, err
	}
	c := &Checker{more: true}
	into, v := fresh[T](c)
	if n := (At{node: d.root}).Key(table).node; n.isTable() {
		c.table(v, n)
	}
	return into, nil
}

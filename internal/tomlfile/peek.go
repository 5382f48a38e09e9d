package tomlfile

import (
	"reflect"
	"strings"
)

// top is the first part of a statement's key, as fields spell it.
func (s statement) top() string {
	first, _, _ := strings.Cut(s.key, ".")
	return keySpelling(strings.Trim(first, "\ufeff \t\"'"))
}

// Fit counts the keys of a T that a file has at its top level, without parsing it.
func Fit[T any](text string) (n int) {
	found, _ := new(Budget).scan("", text) // past a limit it has none
	written := map[string]bool{}
	for _, s := range found.statements {
		written[s.top()] = true
	}
	for _, f := range fieldsOf(reflect.TypeFor[T]()) {
		if written[f.key] {
			n++
		}
	}
	return n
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
	d, err := new(Budget).parse(name, part.String(), nil)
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

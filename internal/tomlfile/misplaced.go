package tomlfile

import (
	"reflect"
	"slices"
	"strings"

	"invader/internal/names"
)

// mostHomes is how many tables may take a key, for naming them to be any help.
const mostHomes = 2

// unknownKey reports a key that a table lacks: as a slip for one that it has, or else with where it belongs.
func (c *Checker) unknownKey(table reflect.Value, key Ref) {
	known := keysOf(fieldsOf(table.Type()))
	if c.mayCompare(known) && names.Nearest(key.ID, known) == "" {
		homes := entryHomes(table, key)
		if homes == nil && c.root != nil {
			homes = keyHomes(c.root, nil, key)
		}
		if len(homes) > 0 && len(homes) <= mostHomes {
			c.Add(key.At, "%s does not go here; it belongs in %s", names.Quote(key.ID), names.Or(homes))
			return
		}
	}
	c.Unknown("key", key, known)
}

func header(path ...string) string {
	if len(path) == 0 {
		return "the lines above the first table"
	}
	return "[" + strings.Join(path, ".") + "]"
}

// entryHomes is the Named tables, just inside a table, where a key would be in place.
func entryHomes(table reflect.Value, key Ref) (found []string) {
	id := names.Fold(key.ID)
	for _, f := range fieldsOf(table.Type()) {
		inner := table.FieldByIndex(f.index)
		path := append(key.Table().Path(), f.key)
		if !isNamed(inner.Type()) {
			continue
		}
		switch entry := entryType(inner.Type()); {
		case id == replaceKey && isTable(entry):
			found = append(found, header(path...))
		case !slices.Contains(idsOf(inner), id) || !fits(entry, &field{}, key.node):
		case key.node.isTable():
			found = append(found, header(append(path, id)...))
		default:
			found = append(found, header(path...))
		}
	}
	return found
}

// anyName stands in a header for the name of an entry.
const anyName = "NAME"

// keyHomes is the tables, at a path or below it, that would take a key with its value. A plain
// word such as cost or round means different things in different tables, so it counts only nearby.
func keyHomes(t reflect.Type, path []string, key Ref) (found []string) {
	here := key.Table().Path()
	switch {
	case isNamed(t) && len(here) > len(path) && slices.Equal(here[:len(path)], path):
		return keyHomes(entryType(t), slices.Clone(here[:len(path)+1]), key)
	case isNamed(t):
		return keyHomes(entryType(t), append(slices.Clip(path), anyName), key)
	case !isTable(t):
		return nil
	}
	for _, f := range fieldsOf(t) {
		inner := f.typ
		below := append(slices.Clip(path), f.key)
		switch {
		case f.key != key.ID || !fits(inner, &f, key.node):
		case !strings.Contains(f.key, "_") && !nearby(here, path):
		case key.node.isTable():
			found = append(found, header(below...))
		default:
			found = append(found, header(path...))
		}
		found = append(found, keyHomes(inner, below, key)...)
	}
	return found
}

// nearby tells whether a table holds another, or is just inside it.
func nearby(here, home []string) bool {
	shared := min(len(here), len(home))
	if !slices.Equal(here[:shared], home[:shared]) {
		return false
	}
	inside := home[shared:]
	return len(inside) <= 1 || len(inside) == 2 && inside[1] == anyName
}

// fits tells whether what a key holds could be a value of some type.
func fits(t reflect.Type, f *field, n *node) bool {
	switch {
	case t == looseType:
		return true
	case isNamed(t):
		return n.isTable()
	case isTable(t):
		known := keysOf(fieldsOf(t))
		takes := func(inner *node) bool { return slices.Contains(known, keySpelling(inner.key)) }
		return n.isTable() && (len(n.keys) == 0 || slices.ContainsFunc(n.keys, takes))
	}
	return (&Checker{more: true}).value(reflect.New(t).Elem(), f, At{node: n}, n.value)
}

package tomlfile

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/names"
)

// Loose is a field that takes any value, such as a list of texts and tables, which its owner
// reads with Value and checks. A later file replaces it whole.
type Loose struct{ At }

// Value is something as a file wrote it.
type Value struct {
	At
	Name    string  // its key, folded
	Data    any     // a string, an int64, a bool or some other single value; nil for a list or a table
	Items   []Value // of a list, or of a table in the order written
	Table   bool
	Derived bool // its owner made it, from something that the file spells in another way

	text int // the offset of a text's first character, or 0 if it is not known
}

// Get is one of a table's keys, or the zero Value.
func (v Value) Get(key string) Value {
	for i := range v.Items {
		if v.Items[i].Name == key {
			return v.Items[i]
		}
	}
	return Value{}
}

// List is a list's items. Any other value stands for a list of one.
func (v Value) List() []Value {
	if v.Data != nil || v.Table {
		return []Value{v}
	}
	return v.Items
}

// Value is a loose key's value, or a table's loose keys.
func (a At) Value() Value {
	if !a.Given() {
		return Value{}
	}
	if a.node.loose != nil {
		return *a.node.loose
	}
	table := Value{At: a, Name: names.Fold(a.node.key), Table: true}
	for _, n := range a.node.keys {
		if n.loose != nil {
			table.Items = append(table.Items, *n.loose)
		}
	}
	return table
}

// loosen makes a key's Value. What it holds is no longer the file's keys, to be merged or blamed.
func (n *node) loosen() {
	if n.loose == nil {
		v, _ := n.doc.locate(n.parent, n.key, n.value, n.doc.findKey(n.key, n.doc.lineStart(n.line)))
		n.loose, n.keys, n.index = &v, nil, nil
	}
}

// With is a table with one key added, or put in place of the one that it has.
func (v Value) With(item Value) Value {
	same := func(old Value) bool { return old.Name == item.Name }
	v.Items = append(slices.DeleteFunc(slices.Clone(v.Items), same), item)
	return v
}

// Read checks a loose table of single values as a T.
func Read[T any](c *Checker, table Value) *T {
	into, v := fresh[T](c)
	n := *table.node
	for _, item := range table.Items {
		n.keys = append(n.keys, item.node)
	}
	c.inNew = true // it is part of an entry, and no change of its own
	c.table(v, &n)
	c.inNew = false
	return into
}

func (v Value) written() string {
	if v.Data != nil {
		return fmt.Sprint(v.Data)
	}
	return strings.Join(names.Each(slices.Values(v.Items), Value.written), ", ")
}

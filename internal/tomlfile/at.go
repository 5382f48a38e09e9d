package tomlfile

import (
	"cmp"
	"fmt"
	"strings"

	"invader/internal/names"
)

// At is where a value or table was written. The zero At is nowhere.
type At struct {
	node    *node
	given   uint64  // of a table: the fields that some file has set
	writers *writer // of a table that several files have written
}

// writer is where one file wrote a table.
type writer struct {
	node   *node
	before *writer
}

// addWriter notes that a later file has written a table too.
func (a *At) addWriter(table *node) {
	if a.writers == nil {
		a.writers = &writer{node: a.node}
	}
	a.writers = &writer{table, a.writers}
}

// Key is where one of a table's keys is, or the table's line if that file does not have it.
func (a At) Key(key string) At {
	if !a.Given() {
		return At{}
	}
	wanted := keySpelling(key)
	for _, n := range a.node.keys {
		if keySpelling(n.key) == wanted {
			return At{node: n}
		}
	}
	return At{node: &node{doc: a.node.doc, parent: a.node, key: key, line: a.node.line}}
}

// Keys is a table's keys, in the file that last changed it.
func (a At) Keys() (keys []string) {
	for _, n := range a.node.keys {
		keys = append(keys, n.key)
	}
	return keys
}

// Has tells whether a table has a key, in the file that last changed it.
func (a At) Has(key string) bool { return a.Given() && a.Key(key).node.value != nil }

// Writers is where each file wrote one of a table's keys, the latest first.
func (a At) Writers(key string) (all []At) {
	for w := cmp.Or(a.writers, &writer{node: a.node}); w != nil; w = w.before {
		if table := (At{node: w.node}); table.Has(key) {
			all = append(all, table.Key(key))
		}
	}
	return all
}

// Latest is where the value of one of a table's keys was written, or nowhere.
func (a At) Latest(key string) At {
	if all := a.Writers(key); all != nil {
		return all[0]
	}
	return At{}
}

// Written is a value as text without quotes. The values of a list or a table have commas between.
func (a At) Written() string {
	if a.node.loose != nil {
		return a.node.loose.written()
	}
	var texts []string
	for _, n := range a.node.keys {
		texts = append(texts, At{node: n}.Written())
	}
	items, isList := a.node.value.([]any)
	if !isList && !a.node.isTable() {
		items = []any{a.node.value}
	}
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return strings.Join(texts, ", ")
}

// File is the name of its file.
func (a At) File() string { return a.node.doc.Name }

// BuiltIn tells whether its file is.
func (a At) BuiltIn() bool { return a.Given() && a.node.doc.BuiltIn }

// Top is the top of its file.
func (a At) Top() At { return At{node: a.node.doc.root} }

// Path is the keys that lead to it, folded.
func (a At) Path() []string {
	if !a.Given() || a.node.parent == nil {
		return nil
	}
	return append(a.Table().Path(), names.Fold(a.node.key))
}

// Given tells whether any file wrote this.
func (a At) Given() bool { return a.node != nil }

// Line is the line in its file, or 0.
func (a At) Line() int {
	if !a.Given() {
		return 0
	}
	return a.node.line
}

// CompareFiles is negative if a's file is laid before b's, and 0 if they are one file.
func (a At) CompareFiles(b At) int { return a.node.doc.layer - b.node.doc.layer }

// Table is where the table that holds this is.
func (a At) Table() At { return At{node: a.node.parent} }

// String spells the key path.
func (a At) String() string {
	switch {
	case !a.Given():
		return ""
	case a.node.parent == nil || a.node.parent.parent == nil:
		return a.node.key
	}
	return a.Table().String() + "." + a.node.key
}

// Top is the top of the file.
func (d *Doc) Top() At { return At{node: d.root} }

// True tells whether true is written there.
func (a At) True() bool { return a.Given() && a.node.value == true }

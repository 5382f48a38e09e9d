// Package tomlfile lays TOML files one over another onto tagged structs, and
// reports every problem with its line.
//
// A field's tags are key (its name), doc, default, range ("0,9"; for text and
// lists, the length), need (it must be given), whole (a later file replaces
// each entry instead of adding to it), rows (the same, one table further down)
// and fresh (it goes back to its default
// when a later file changes one of its neighbours).
package tomlfile

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"invader/internal/textfile"
)

// Doc is one parsed file.
type Doc struct {
	Name  string
	text  string
	layer int // its place in the last Merge
	root  map[string]any
	rank  map[string]int // of each key path, in the order written

	// Filled when a line is first asked for.
	meta   toml.MetaData
	tables map[string]map[string]toml.Primitive
}

// Parse parses a file.
func Parse(name, text string) (*Doc, error) {
	if problem, ok := tooDeep(text); ok {
		problem.File = name
		return nil, problem
	}
	d := &Doc{Name: name, text: text, rank: map[string]int{}}
	meta, err := toml.Decode(text, &d.root)
	if parseErr, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, textfile.Problem{File: name, Line: parseErr.Position.Line, What: parseErr.Message,
			Fix: `write key = value, with "straight quotes" round text, and each key and [table] once`}
	} else if err != nil {
		return nil, textfile.Problem{File: name, What: err.Error()}
	}
	for i, key := range meta.Keys() {
		for n := len(key); n > 0; n-- {
			path := join(key[:n])
			if _, seen := d.rank[path]; seen {
				break
			}
			d.rank[path] = i
		}
	}
	return d, nil
}

func join(path []string) string { return strings.Join(path, "\x00") }

// At is where a value or table was written.
type At struct {
	doc   *Doc
	path  []string
	given uint64 // of a table: the fields that some file has set
}

// Key is where one of a table's keys is.
func (a At) Key(key string) At { return At{doc: a.doc, path: append(slices.Clip(a.path), key)} }

// Given tells whether any file wrote this.
func (a At) Given() bool { return a.doc != nil }

// SameFile tells whether two things were written in one file.
func (a At) SameFile(b At) bool { return a.doc == b.doc }

// Before tells whether a was written in a file that is laid before b's.
func (a At) Before(b At) bool { return a.doc.layer < b.doc.layer }

// Table is where the table that holds this is.
func (a At) Table() At { return At{doc: a.doc, path: a.path[:len(a.path)-1]} }

// String spells the key path.
func (a At) String() string { return strings.Join(a.path, ".") }

// ordered is a table's keys in the order written.
func (a At) ordered(table map[string]any) []string {
	prefix := join(a.Key("").path)
	ranks := make(map[string]int, len(table))
	for key := range table {
		ranks[key] = a.doc.rank[prefix+key]
	}
	return slices.SortedFunc(maps.Keys(ranks), func(x, y string) int { return cmp.Compare(ranks[x], ranks[y]) })
}

// probe fails to decode, because only an error tells the library's line for a key.
type probe struct{}

func (*probe) UnmarshalTOML(any) error { return errors.New("probe") }

// line is the line of the nearest key on the path that the file spells out.
func (a At) line() int {
	d := a.doc
	if d.tables == nil {
		var root map[string]toml.Primitive
		d.meta, _ = toml.Decode(d.text, &root) // it has parsed once
		d.tables = map[string]map[string]toml.Primitive{"": root}
	}
	for n := len(a.path); n > 0; n-- {
		rank, written := d.rank[join(a.path[:n])]
		if !written {
			continue
		}
		// A table that is only implied has no line: take its first key's.
		path := d.meta.Keys()[rank]
		if parseErr, ok := errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(d.primitive(path), &probe{})); ok && parseErr.Position.Line > 0 {
			return parseErr.Position.Line
		}
	}
	return 1
}

func (d *Doc) primitive(path []string) toml.Primitive {
	parent := path[:len(path)-1]
	table, ok := d.tables[join(parent)]
	if !ok {
		_ = d.meta.PrimitiveDecode(d.primitive(parent), &table) // inside an array there is no table, and so no line
		d.tables[join(parent)] = table
	}
	return table[path[len(path)-1]]
}

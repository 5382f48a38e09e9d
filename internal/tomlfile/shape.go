package tomlfile

import (
	"encoding/json"
	"reflect"
	"slices"
)

// Kind is what sort of value a key takes.
type Kind uint8

// The kinds.
const (
	Switch  Kind = iota // true or false
	Number              // whole, from Low to High
	Text                // of Low to High characters
	Name                // text that refers to something
	Choice              // one of Choices
	List                // of Low to High of Item
	Table               // with Keys
	Entries             // up to High freely named Items
	Any                 // whatever its owner takes
)

// Shape describes a key as the loader reads it, for schemas and the reference.
type Shape struct {
	Key, Doc  string
	Kind      Kind
	Default   string // as a file would write it
	Low, High int
	Need      bool
	Whole     bool     // of Entries: a later file replaces each
	Choices   []string // of Entries too, if only some names are known
	Keys      []Shape
	Item      *Shape
}

// ShapeOf describes the files that Merge reads into a T.
func ShapeOf[T any]() Shape { return shapeOf(reflect.TypeFor[T](), &field{}) }

// At is one of a table's keys, or nil.
func (s *Shape) At(key string) *Shape {
	if i := slices.IndexFunc(s.Keys, func(k Shape) bool { return k.Key == key }); i >= 0 {
		return &s.Keys[i]
	}
	return nil
}

func shapeOf(t reflect.Type, f *field) Shape {
	s := Shape{Key: f.key, Doc: f.doc, Need: f.need, Whole: f.whole, Choices: enumNames(t)}
	if f.fallback != nil {
		written, _ := json.Marshal(f.fallback) // a number, true or text
		s.Default = string(written)
	}
	most := 0
	switch {
	case t == looseType:
		s.Kind = Any
	case isTable(t):
		s.Kind = Table
		for _, f := range fieldsOf(t) {
			s.Keys = append(s.Keys, shapeOf(f.typ, &f))
		}
	case isNamed(t):
		s.Kind, most = Entries, maxEntries
		s.Item = new(shapeOf(entryType(t), &field{whole: f.rows}))
	case t.Kind() == reflect.Slice:
		s.Kind, most = List, maxList
		s.Item = new(shapeOf(t.Elem(), &field{}))
	case s.Choices != nil:
		s.Kind = Choice
	case t == refType:
		s.Kind, most = Name, maxText
	case t.Kind() == reflect.String:
		s.Kind, most = Text, maxText
	case t.Kind() != reflect.Bool:
		s.Kind, most = Number, maxNumber
	}
	s.Low, s.High = f.bounds(0, most)
	return s
}

package tomlfile

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"invader/internal/names"
)

// Ref is a name that refers to something, folded, with where it was written.
type Ref struct {
	ID string
	At
}

// Entry is one of a table's freely named entries.
type Entry[T any] struct {
	Ref
	Spelled string
	Value   T
}

// Named is a table of freely named entries, in the order first written. A later
// file drops one with NAME = false, and all earlier ones with replace = true.
type Named[T any] []Entry[T]

func (Named[T]) named() {}

// Enum is a small unsigned integer type that files spell by name.
type Enum interface{ Names() []string }

var (
	refType   = reflect.TypeFor[Ref]()
	looseType = reflect.TypeFor[Loose]()
	tableType = reflect.TypeFor[interface{ Given() bool }]()
	enumType  = reflect.TypeFor[Enum]()
	namedType = reflect.TypeFor[interface{ named() }]()
)

// field is what a struct field's tags say.
type field struct {
	key, doc           string
	part               string // what it is needed for, if a file can do without that
	worked             string // the fix for a number that is given as something to work out
	fallback           any    // the default as a file would give it, or nil
	index              []int
	typ                reflect.Type
	low, high          int
	ranged             bool
	need, whole, fresh bool
	rows, lends        bool
}

var shapes sync.Map // reflect.Type to []field

func fieldsOf(t reflect.Type) []field {
	if known, ok := shapes.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for _, declared := range reflect.VisibleFields(t) {
		tag := declared.Tag
		f := field{key: tag.Get("key"), doc: tag.Get("doc"), fallback: literal(tag.Get("default"))}
		if f.key == "" {
			continue
		}
		f.index, f.typ = declared.Index, declared.Type
		var low, high string
		low, high, f.ranged = strings.Cut(tag.Get("range"), ",")
		f.low, _ = strconv.Atoi(low)
		f.high, _ = strconv.Atoi(high)
		f.worked = tag.Get("worked")
		f.part, f.need = tag.Lookup("need")
		_, f.whole = tag.Lookup("whole")
		_, f.rows = tag.Lookup("rows")
		_, f.lends = tag.Lookup("lends")
		_, f.fresh = tag.Lookup("fresh")
		fields = append(fields, f)
	}
	shapes.Store(t, fields)
	return fields
}

// Keys is the keys of a T.
func Keys[T any]() []string { return keysOf(fieldsOf(reflect.TypeFor[T]())) }

func keysOf(fields []field) []string {
	keys := make([]string, len(fields))
	for i := range fields {
		keys[i] = fields[i].key
	}
	return keys
}

// keySpelling is a key as fields spell it, whatever its case and spacing.
func keySpelling(key string) string {
	if isPlainKey(key) {
		return key // most are, and folding one with _ is slow
	}
	return strings.ReplaceAll(names.Fold(key), "-", "_")
}

// isPlainKey tells whether a key is small letters, with single underscores between its words.
func isPlainKey(key string) bool {
	inWord := false
	for _, c := range []byte(key) {
		letter := 'a' <= c && c <= 'z'
		if !letter && (c != '_' || !inWord) {
			return false
		}
		inWord = letter
	}
	return inWord
}

// atOf is the At that every table's struct has as its first field.
func atOf(table reflect.Value) *At { return table.Field(0).Addr().Interface().(*At) }

func isTable(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t != refType && t != looseType && traitsOf(t).table
}

// traits is what a type's methods say of it. Asking is slow, and every value asks.
type traits struct {
	table, named bool
	enum         []string
}

var knownTraits sync.Map // reflect.Type to *traits

func traitsOf(t reflect.Type) *traits {
	if known, ok := knownTraits.Load(t); ok {
		return known.(*traits)
	}
	found := &traits{table: t.Implements(tableType), named: t.Implements(namedType)}
	if t.Implements(enumType) {
		found.enum = reflect.Zero(t).Interface().(Enum).Names()
	}
	knownTraits.Store(t, found)
	return found
}

func enumNames(t reflect.Type) []string { return slices.Clip(traitsOf(t).enum) }

func literal(text string) any {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	switch text {
	case "":
		return nil
	case "true":
		return true
	}
	return text
}

func (f *field) bounds(low, high int) (int, int) {
	if f.ranged {
		return f.low, f.high
	}
	return low, high
}

func isNamed(t reflect.Type) bool { return t.Kind() == reflect.Slice && traitsOf(t).named }

// entryType is the T of a Named[T].
func entryType(named reflect.Type) reflect.Type { return named.Elem().Field(2).Type }

// refOf is the name of a Named table's entry.
func refOf(named reflect.Value, i int) *Ref { return named.Index(i).Field(0).Addr().Interface().(*Ref) }

// valueOf is the value of a Named table's entry.
func valueOf(named reflect.Value, i int) reflect.Value { return named.Index(i).Field(2) }

func idsOf(named reflect.Value) []string {
	ids := make([]string, named.Len())
	for i := range ids {
		ids[i] = refOf(named, i).ID
	}
	return ids
}

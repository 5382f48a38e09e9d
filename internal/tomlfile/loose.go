package tomlfile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"invader/internal/names"
)

// Loose is the type of a field tagged loose, or of the entries of a Named field tagged so. It takes
// any value, such as a list of texts and tables, which its owner reads with Value and checks.
// A later file replaces it whole. A file must pass through Loosen before Merge.
type Loose = Ref

// Value is something as a file wrote it.
type Value struct {
	At
	Name   string  // its key, folded
	Data   any     // a string, an int64, a bool or some other single value; nil for a list or a table
	Items  []Value // of a list, or of a table in the order written
	Table  bool
	Column int // of a text's first character, or 0 if it is not known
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
	if v, ok := a.node.loose(); ok {
		return v
	}
	table := Value{At: a, Name: names.Fold(a.node.key), Table: true}
	for _, n := range a.node.keys {
		if v, ok := n.loose(); ok {
			table.Items = append(table.Items, v)
		}
	}
	return table
}

// A loosened node holds empty text, which Merge takes for a Ref, and keeps its Value in its index under this key.
const looseKey = "\x00"

func (n *node) loose() (v Value, ok bool) {
	if kept := n.index[looseKey]; kept != nil {
		v, ok = kept.value.(Value)
	}
	return v, ok
}

// Loosen readies a file, whose text this is, to be merged into a T that has loose fields.
func Loosen[T any](d *Doc, text string) {
	l := locator{text: text, starts: []int{0}}
	for line := range strings.Lines(text) {
		l.starts = append(l.starts, l.starts[len(l.starts)-1]+len(line))
	}
	l.loosen(reflect.TypeFor[T](), false, d.root)
}

// locator finds values in a file's text, as the TOML library does not say where they are.
type locator struct {
	text   string
	starts []int // of lines
}

func (l *locator) loosen(t reflect.Type, loose bool, n *node) {
	switch _, done := n.loose(); {
	case done:
	case isNamed(t):
		for _, entry := range n.keys {
			if entry.value != false && names.Fold(entry.key) != replaceKey {
				l.loosen(entryType(t), loose, entry)
			}
		}
	case isTable(t):
		for _, inner := range n.keys {
			key := keySpelling(inner.key)
			for _, f := range fieldsOf(t) {
				if f.key == key {
					_, tagged := t.Field(f.index).Tag.Lookup("loose")
					l.loosen(t.Field(f.index).Type, tagged, inner)
				}
			}
		}
	case loose:
		from := l.starts[min(n.line, len(l.starts))-1]
		v, _ := l.value(n.parent, n.key, n.value, l.key(n.key, from))
		n.value, n.keys, n.index = "", nil, map[string]*node{looseKey: {value: v}}
	}
}

// ahead is as much of the text as is worth searching.
func (l *locator) ahead(from int) string { return l.text[from:min(from+4096, len(l.text))] }

// key is where a key is next written, or else from.
func (l *locator) key(key string, from int) int {
	text := l.ahead(from)
	for at := 0; key != ""; at += len(key) {
		i := strings.Index(text[at:], key)
		if i < 0 {
			break
		}
		at += i
		starts := at == 0 || strings.IndexByte(" \t\n{,.\"'", text[at-1]) >= 0
		if starts && strings.HasPrefix(strings.TrimLeft(text[at+len(key):], " \t\"'"), "=") {
			return from + at
		}
	}
	return from
}

// value places something that is written at or after from, and gives where it ends.
func (l *locator) value(parent *node, key string, data any, from int) (v Value, end int) {
	found := false
	if text, ok := data.(string); ok {
		for _, quote := range []string{`"`, `'`} {
			if i := strings.Index(l.ahead(from), quote+text+quote); i >= 0 && !found {
				from, end, found = from+i+1, from+i+len(text)+2, true
			}
		}
	}
	line, _ := slices.BinarySearch(l.starts, from+1)
	n := &node{doc: parent.doc, parent: parent, key: key, line: min(line, len(l.starts)-1), value: data}
	v, end = Value{At: At{node: n}, Name: names.Fold(key)}, max(from, end)
	if before := l.text[l.starts[line-1]:from]; found && len(before) < 4096 {
		v.Column = utf8.RuneCountInString(before) + 1
	}
	add := func(parent *node, key string, data any, from int) {
		item, itemEnd := l.value(parent, key, data, from)
		v.Items, end = append(v.Items, item), max(end, itemEnd)
	}
	switch data := data.(type) {
	case []any:
		for _, item := range data {
			add(parent, key, item, end)
		}
	case []map[string]any:
		for _, item := range data {
			add(parent, key, item, end)
		}
	case map[string]any:
		v.Table = true
		type place struct {
			key string
			at  int
		}
		places := make([]place, 0, len(data))
		for key := range data {
			places = append(places, place{key, l.key(key, from)})
		}
		slices.SortFunc(places, func(a, b place) int { return cmp.Or(a.at-b.at, cmp.Compare(a.key, b.key)) })
		for _, p := range places {
			add(n, p.key, data[p.key], p.at)
		}
	default:
		v.Data = data
	}
	return v, end
}

// With is a table with one key added, or put in place of the one that it has.
func (v Value) With(item Value) Value {
	v.Items = append(slices.DeleteFunc(slices.Clone(v.Items), func(old Value) bool { return old.Name == item.Name }),
		item)
	return v
}

// Read checks a loose table of single values as a T.
func Read[T any](c *Checker, table Value) *T {
	into, v := fresh[T](c)
	n := *table.node
	for _, item := range table.Items {
		n.keys = append(n.keys, item.node)
	}
	c.table(v, &n)
	return into
}

func (v Value) written() string {
	if v.Data != nil {
		return fmt.Sprint(v.Data)
	}
	return strings.Join(names.Each(slices.Values(v.Items), Value.written), ", ")
}

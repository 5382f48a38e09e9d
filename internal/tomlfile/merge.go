package tomlfile

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"invader/internal/names"
)

// replaceKey, set to true in a Named table, drops the entries of earlier files.
const replaceKey = "replace"

// Merge lays files in order onto a new T, and reports what is wrong or missing.
// A value that is wrong is left at its default, so later checks can go on.
func Merge[T any](c *Checker, docs ...*Doc) *T {
	into, v := fresh[T](c)
	c.root = v.Type()
	for i, d := range docs {
		d.layer = i
		d.lent = lent(fieldsOf(v.Type()), d)
		c.table(v, d.root)
	}
	c.missing(v)
	c.doubtOverruling(docs)
	return into
}

func lent(fields []field, d *Doc) map[string]*node {
	nodes := map[string]*node{}
	top := At{node: d.root}
	for _, f := range fields {
		if f.lends {
			nodes[f.key] = top.Latest(f.key).node
		}
	}
	return nodes
}

func fresh[T any](c *Checker) (*T, reflect.Value) {
	into := new(T)
	v := reflect.ValueOf(into).Elem()
	c.reset(v, &field{})
	return into, v
}

// reset gives a value its default.
func (c *Checker) reset(v reflect.Value, f *field) {
	v.SetZero()
	switch {
	case f.fallback != nil:
		c.value(v, f, At{}, f.fallback)
	case isTable(v.Type()):
		fields := fieldsOf(v.Type())
		for i := range fields {
			c.reset(v.FieldByIndex(fields[i].index), &fields[i])
		}
	case f.ranged && v.CanInt():
		v.SetInt(int64(min(max(0, f.low), f.high)))
	}
}

func (c *Checker) bind(v reflect.Value, f *field, n *node) {
	at := At{node: n}
	table, named := isTable(v.Type()), isNamed(v.Type())
	_, repeated := n.value.([]map[string]any)
	switch {
	case v.Type() == looseType:
		n.loosen()
		v.Set(reflect.ValueOf(Loose{at}))
		if c.watches(n) {
			c.Changes = append(c.Changes, Change{At: at})
		}
	case !table && !named:
		if c.value(v, f, at, n.value) && c.watches(n) {
			c.Changes = append(c.Changes, Change{At: at})
		}
	case repeated:
		c.Add(at, "%s cannot be a list of tables; write [%[1]s] with single brackets, and name each entry", at)
	case table && !n.isTable() && f.key == "" && slices.Contains(keysOf(fieldsOf(v.Type())), keySpelling(n.key)):
		c.Add(at, "%s is a key of one entry, which needs a name; write [%s.%s] above it", n.key, at.Table(), anyName)
	case table && !n.isTable():
		c.Add(at, "%s must be a table; write %s = { KEY = VALUE }, where a key is %s",
			at, n.key, names.Or(keysOf(fieldsOf(v.Type()))))
	case !n.isTable():
		c.Add(at, "%s must be a table; write [%[1]s], with an entry on each line below it", at)
	case table:
		c.table(v, n)
	default:
		c.entries(v, f, n)
	}
}

func (c *Checker) twice(first, second *node) {
	c.Add(At{node: second}, "%s and %s are the same name, as case and spacing do not matter; keep one",
		names.Quote(first.key), names.Quote(second.key))
}

func (c *Checker) table(v reflect.Value, table *node) {
	fields := fieldsOf(v.Type())
	mine := atOf(v)
	var written [64]*node // by field
	changed := false
	for _, n := range table.keys {
		key := keySpelling(n.key)
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
		switch {
		case i < 0:
			c.unknownKey(v, Ref{key, At{node: n}})
		case written[i] != nil:
			c.twice(written[i], n)
		default:
			written[i] = n
			changed = changed || !n.isTable() || fields[i].typ == looseType
			mine.given |= 1 << i
			c.bind(v.FieldByIndex(fields[i].index), &fields[i], n)
		}
	}
	for i := range fields {
		switch f := &fields[i]; {
		case written[i] != nil || !changed && mine.Given():
		case table.doc.lent[f.key] != nil && f.typ != looseType:
			c.bind(v.FieldByIndex(f.index), f, table.doc.lent[f.key])
		case f.fresh:
			c.reset(v.FieldByIndex(f.index), f)
		}
	}
	if mine.Given() {
		mine.addWriter(table)
	}
	if changed || !mine.Given() || table.parent == nil && mine.BuiltIn() { // what is missing is no fault of that file
		mine.node = table
	}
}

func (c *Checker) entries(v reflect.Value, f *field, table *node) {
	change := Change{At: At{node: table}, Named: true, Whole: f.whole}
	inNew := c.inNew
	if c.watches(table) {
		change.Before = idsOf(v)
		for i, id := range change.Before {
			if refOf(v, i).BuiltIn() {
				change.BuiltIn = append(change.BuiltIn, id)
			}
		}
	}
	replaces := func(n *node) bool { return n.value == true && names.Fold(n.key) == replaceKey }
	if slices.ContainsFunc(table.keys, replaces) {
		v.SetZero()
	}
	places := make(map[string]int, v.Len())
	for i := range v.Len() {
		places[refOf(v, i).ID] = i
	}
	written, dropped := c.sift(v, places, table)
	if c.watches(table) {
		change.Written = written
		change.Kept = slices.DeleteFunc(idsOf(v), func(id string) bool { return dropped[places[id]] })
		c.Changes = append(c.Changes, change)
	}
	_, most := f.bounds(0, maxEntries)
	v.Grow(min(len(written), most))
	for _, ref := range written {
		i, known := places[ref.ID]
		if !known && v.Len()-len(dropped) >= most {
			c.Add(ref.At, "%s has more than %d entries; that is the limit", ref.Table(), most)
			break
		}
		if !known {
			i = v.Len()
			v.SetLen(i + 1)
		}
		if !known || f.whole {
			*refOf(v, i) = ref
			v.Index(i).Field(1).SetString(names.Tidy(ref.node.key))
			c.reset(valueOf(v, i), &field{})
		}
		c.inNew = inNew || !known || f.whole
		c.bind(valueOf(v, i), &field{whole: f.rows}, ref.node)
	}
	c.inNew = inNew
	drop(v, dropped)
}

// sift parts a Named table's keys into the entries that it writes and the places that it drops.
func (c *Checker) sift(v reflect.Value, places map[string]int, table *node) (written []Ref, dropped map[int]bool) {
	written = make([]Ref, 0, len(table.keys))
	dropped = map[int]bool{}
	seen := make(map[string]*node, len(table.keys))
	for _, n := range table.keys {
		ref := Ref{names.Fold(n.key), At{node: n}}
		i, known := places[ref.ID]
		_, lendable := n.doc.lent[ref.ID]
		_, isText := n.value.(string)
		_, isBool := n.value.(bool)
		switch {
		case seen[ref.ID] != nil:
			c.twice(seen[ref.ID], n)
		case ref.ID == replaceKey && isBool:
		case ref.ID == replaceKey:
			c.Add(ref.At, "%s must be true or false, and cannot be a name; write it without quotes, or rename it",
				ref.At)
		case lendable && isText:
			c.Add(ref.At,
				"%s does not go among the entries of %s; move it above the file's first table, or into each entry",
				ref.ID, ref.Table())
		case n.value == false && known:
			dropped[i], c.Dropped = true, append(c.Dropped, ref)
		case n.value == false && !c.more && entryType(v.Type()) != looseType:
			c.Unknown("entry to drop", ref, idsOf(v))
		case strings.ContainsRune(n.key, utf8.RuneError):
			c.Add(ref.At, "%s is not UTF-8; %s", names.Quote(n.key), saveAsUTF8)
		case !names.Valid(ref.ID):
			c.Add(ref.At, "%s cannot be a name; use up to %d letters, digits and plain hyphens",
				names.Quote(n.key), names.MaxLength)
		default:
			written = append(written, ref)
		}
		seen[ref.ID] = n
	}
	return written, dropped
}

// drop takes some entries out of a Named table.
func drop(v reflect.Value, dropped map[int]bool) {
	if len(dropped) == 0 {
		return
	}
	kept := 0
	for i := range v.Len() {
		if !dropped[i] {
			v.Index(kept).Set(v.Index(i))
			kept++
		}
	}
	v.SetLen(kept)
}

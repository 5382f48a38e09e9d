package tomlfile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/textfile"
)

// MaxProblems is how many problems one run reports.
const MaxProblems = 200

// Default limits on the length of text and of lists.
const (
	maxText = 600
	maxList = 100
)

// Checker gathers problems.
type Checker struct {
	Problems textfile.Problems
	Main     string // the file to blame for what no file gives
}

// Add reports a problem from a template "what; fix".
func (c *Checker) Add(at At, template string, args ...any) {
	if len(c.Problems) > MaxProblems {
		return
	}
	p := textfile.Problem{File: c.Main, Line: 1}
	p.What, p.Fix, _ = strings.Cut(fmt.Sprintf(template, args...), "; ")
	switch {
	case len(c.Problems) == MaxProblems:
		p.What, p.Fix = fmt.Sprintf("there are more than %d problems", MaxProblems), "mend these and check again"
	case at.doc != nil:
		p.File, p.Line = at.doc.Name, at.line()
	}
	c.Problems = append(c.Problems, p)
}

// Unknown reports a name that is none of the known ones.
func (c *Checker) Unknown(what string, ref Ref, known []string) {
	if len(c.Problems) <= MaxProblems {
		c.Add(ref.At, "unknown %s %s; %s", what, names.Quote(ref.ID), names.Suggest(ref.ID, known))
	}
}

// Err is the problems, by file and line, or nil.
func (c *Checker) Err() error {
	if len(c.Problems) == 0 {
		return nil
	}
	slices.SortStableFunc(c.Problems, func(a, b textfile.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return slices.Compact(c.Problems)
}

// Merge lays files in order onto a new T, and reports what is wrong or missing.
// A value that is wrong is left at its default, so later checks can go on.
func Merge[T any](c *Checker, docs ...*Doc) *T {
	into := new(T)
	v := reflect.ValueOf(into).Elem()
	c.reset(v, &field{})
	for i, d := range docs {
		d.layer = i
		c.table(v, At{doc: d}, d.root)
	}
	c.missing(v)
	return into
}

// reset gives a value its default.
func (c *Checker) reset(v reflect.Value, f *field) {
	v.SetZero()
	switch {
	case f.fallback != "":
		c.bind(v, f, At{}, f.defaultOf())
	case isTable(v.Type()):
		fields := fieldsOf(v.Type())
		for i := range fields {
			c.reset(v.Field(fields[i].index), &fields[i])
		}
	case f.ranged && v.CanInt():
		v.SetInt(int64(min(max(0, f.low), f.high)))
	}
}

func (c *Checker) bind(v reflect.Value, f *field, at At, data any) {
	t := v.Type()
	table, gotTable := data.(map[string]any)
	switch {
	case (isTable(t) || t.Implements(namedType)) && !gotTable:
		c.Add(at, "%s must be a table; write [%[1]s] or { key = value }", at)
	case isTable(t):
		c.table(v, at, table)
	case t.Implements(namedType):
		c.entries(v, f, at, table)
	case t.Kind() == reflect.Slice:
		c.list(v, f, at, data)
	default:
		c.scalar(v, f, at, data)
	}
}

// each visits a table's keys in order, folded, and refuses two spellings of one.
func (c *Checker) each(at At, table map[string]any, visit func(ref Ref, key string)) {
	seen := make(map[string]string, len(table))
	for _, key := range at.ordered(table) {
		ref := Ref{names.Fold(key), at.Key(key)}
		if other, twice := seen[ref.ID]; twice {
			c.Add(ref.At, "%s and %s are the same name, as letter case does not matter; keep one", names.Quote(other), names.Quote(key))
			continue
		}
		seen[ref.ID] = key
		visit(ref, key)
	}
}

func (c *Checker) table(v reflect.Value, at At, table map[string]any) {
	fields, mine := fieldsOf(v.Type()), atOf(v)
	var given uint64
	changed := false
	c.each(at, table, func(ref Ref, key string) {
		spelled := strings.ReplaceAll(ref.ID, "-", "_")
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == spelled })
		if i < 0 {
			known := make([]string, len(fields))
			for i := range fields {
				known[i] = fields[i].key
			}
			c.Unknown("key", Ref{spelled, ref.At}, known)
			return
		}
		_, nested := table[key].(map[string]any)
		given, changed = given|1<<i, changed || !nested
		c.bind(v.Field(fields[i].index), &fields[i], ref.At, table[key])
	})
	for i := range fields {
		if fields[i].fresh && changed && given>>i&1 == 0 {
			c.reset(v.Field(fields[i].index), &fields[i])
		}
	}
	if changed || !mine.Given() {
		mine.doc, mine.path = at.doc, at.path
	}
	mine.given |= given
}

func (c *Checker) entries(v reflect.Value, f *field, at At, table map[string]any) {
	if table["replace"] == true {
		v.SetZero()
	}
	refOf := func(i int) *Ref { return v.Index(i).Field(0).Addr().Interface().(*Ref) }
	places := make(map[string]int, v.Len()+len(table))
	for i := range v.Len() {
		places[refOf(i).ID] = i
	}
	kept, dropped := reflect.Zero(v.Type()), map[int]bool{}
	c.each(at, table, func(ref Ref, key string) {
		i, known := places[ref.ID]
		_, isBool := table[key].(bool)
		switch {
		case key == "replace" && isBool:
			return
		case table[key] == false && known:
			dropped[i] = true
			return
		case table[key] == false:
			c.Add(ref.At, "there is no %s to drop; check its name", ref.At)
			return
		case !names.Valid(ref.ID):
			c.Add(ref.At, "%s cannot be a name; use up to %d letters, digits and hyphens", names.Quote(key), names.MaxLength)
			return
		case f.ranged && !known && v.Len()-len(dropped) >= f.high:
			c.Add(ref.At, "%s has more than %d entries; that is the limit", at, f.high)
			return
		case !known:
			i = v.Len()
			v.Grow(1)
			v.SetLen(i + 1)
		}
		value := v.Index(i).Field(2)
		if !known || f.whole {
			*refOf(i) = ref
			v.Index(i).Field(1).SetString(key)
			c.reset(value, &field{})
		}
		c.bind(value, &field{whole: f.rows}, ref.At, table[key])
	})
	if len(dropped) > 0 {
		for i := range v.Len() {
			if !dropped[i] {
				kept = reflect.Append(kept, v.Index(i))
			}
		}
		v.Set(kept)
	}
}

// list also takes a single value for a list of one.
func (c *Checker) list(v reflect.Value, f *field, at At, data any) {
	items, ok := data.([]any)
	if !ok {
		items = []any{data}
	}
	if low, high := f.bounds(0, maxList); len(items) < low || len(items) > high {
		c.Add(at, "%s lists %d; list from %d to %d", at, len(items), low, high)
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	for i, item := range items {
		c.bind(v.Index(i), &field{}, at, item)
	}
}

func (f *field) bounds(low, high int) (int, int) {
	if f.ranged {
		return f.low, f.high
	}
	return low, high
}

// maxNumber bounds the numbers that have no range of their own.
const maxNumber = 999

func (c *Checker) scalar(v reflect.Value, f *field, at At, data any) {
	text, isText := data.(string)
	switch known := enumNames(v.Type()); {
	case v.Kind() == reflect.Bool:
		yes, ok := data.(bool)
		if v.SetBool(yes); !ok {
			c.Add(at, "%s must be true or false; write it without quotes", at)
		}
	case v.CanInt() && known == nil:
		low, high := f.bounds(0, maxNumber)
		if n, ok := data.(int64); ok && n >= int64(low) && n <= int64(high) {
			v.SetInt(n)
		} else {
			c.Add(at, "%s must be a whole number from %d to %d; write one, without quotes", at, low, high)
		}
	case !isText:
		c.Add(at, `%s must be text; put it in "quotes"`, at)
	case strings.ContainsFunc(text, func(r rune) bool { return names.Unprintable(r) && !strings.ContainsRune("\t\r\n", r) }):
		c.Add(at, "%s holds a control character; take it out", at)
	case known != nil:
		if i := slices.Index(known, names.Fold(text)); i >= 0 {
			v.SetUint(uint64(i))
		} else {
			c.Unknown("value", Ref{names.Fold(text), at}, known)
		}
	case v.Type() == refType:
		v.Set(reflect.ValueOf(Ref{names.Fold(text), at}))
	default:
		text = strings.Join(strings.Fields(text), " ")
		if low, high := f.bounds(0, maxText); len([]rune(text)) < low || len([]rune(text)) > high {
			c.Add(at, "%s must be %d to %d characters long; change its length", at, low, high)
			return
		}
		v.SetString(text)
	}
}

// missing reports the needed keys that no file gave.
func (c *Checker) missing(v reflect.Value) {
	switch t := v.Type(); {
	case t.Implements(namedType):
		for i := range v.Len() {
			c.missing(v.Index(i).Field(2))
		}
	case isTable(t) && atOf(v).Given():
		at := atOf(v)
		for i, f := range fieldsOf(t) {
			if f.need && at.given>>i&1 == 0 {
				c.Add(*at, "%s is missing; add it. %s", at.Key(f.key), f.doc)
			}
			c.missing(v.Field(f.index))
		}
	}
}

// Peek reads one top-level table of a file, passing over whatever is wrong with it.
func Peek[T any](d *Doc, table string) *T {
	part := *d
	part.root = nil
	for key, value := range d.root {
		if names.Fold(key) == table {
			part.root, _ = value.(map[string]any)
		}
	}
	return Merge[T](&Checker{Problems: make(textfile.Problems, MaxProblems+1)}, &part)
}

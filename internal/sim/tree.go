package sim

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"invader/internal/names"
)

// tomlTable is a table as the TOML library decodes it.
type tomlTable = map[string]any

// tree is a TOML file to change and write again. Its keys are folded, and a list's items go by number, from 1.
// The TOML library would sort a table's keys, and a `let` or a preset needs them in order.
type tree struct {
	root  tomlTable
	order map[string]int // where each dotted key first comes, from 1
}

func readTree(text string) (*tree, error) {
	var root tomlTable
	written, err := toml.Decode(text, &root)
	if err != nil {
		return nil, err
	}
	t := &tree{folded(root).(tomlTable), map[string]int{}}
	for place, key := range written.Keys() {
		path := ""
		for _, part := range key {
			path += "." + names.Fold(part)
			t.order[path] = cmp.Or(t.order[path], place+1)
		}
	}
	return t, nil
}

func folded(value any) any {
	items := []any{}
	switch v := value.(type) {
	case tomlTable:
		table := make(tomlTable, len(v))
		for key, inner := range v {
			table[names.Fold(key)] = folded(inner)
		}
		return table
	case []tomlTable:
		for _, item := range v {
			items = append(items, folded(item))
		}
	case []any:
		for _, item := range v {
			items = append(items, folded(item))
		}
	default:
		return value
	}
	return items
}

func child(holder any, key string) any {
	switch h := holder.(type) {
	case tomlTable:
		return h[key]
	case []any:
		if n, err := strconv.Atoi(key); err == nil && n >= 1 && n <= len(h) {
			return h[n-1]
		}
	}
	return nil
}

// at is what a key holds, or nil.
func (t *tree) at(path []string) (value any) {
	value = t.root
	for _, key := range path {
		value = child(value, key)
	}
	return value
}

// set makes any tables that a key needs.
func (t *tree) set(path []string, value any) { put(t.root, path, value) }

func put(holder any, path []string, value any) any {
	if len(path) == 0 {
		return value
	}
	inner := child(holder, path[0])
	if items, ok := holder.([]any); ok && inner != nil {
		n, _ := strconv.Atoi(path[0]) // child has read it
		items[n-1] = put(inner, path[1:], value)
		return items
	}
	table, ok := holder.(tomlTable)
	if !ok {
		table = tomlTable{}
	}
	table[path[0]] = put(inner, path[1:], value)
	return table
}

// text has a line for each key at the top.
func (t *tree) text() string { return strings.Join(t.entries(t.root, ""), "\n") + "\n" }

func (t *tree) entries(table tomlTable, path string) (all []string) {
	asWritten := func(a, b string) int {
		return cmp.Or(cmp.Compare(t.order[path+"."+a], t.order[path+"."+b]), cmp.Compare(a, b))
	}
	for _, key := range slices.SortedFunc(maps.Keys(table), asWritten) {
		all = append(all, t.inline(key, "")+" = "+t.inline(table[key], path+"."+key))
	}
	return all
}

func (t *tree) inline(value any, path string) string {
	switch v := value.(type) {
	case tomlTable:
		return "{ " + strings.Join(t.entries(v, path), ", ") + " }"
	case []any:
		items := names.Each(slices.Values(v), func(item any) string { return t.inline(item, path) })
		return "[" + strings.Join(items, ", ") + "]"
	}
	text, _ := json.Marshal(value) // TOML spells text, whole numbers and truths as JSON does
	return string(text)
}

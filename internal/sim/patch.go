package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"invader/internal/game"
	"invader/internal/names"
)

// tomlTable is a table as the TOML library decodes it.
type tomlTable = map[string]any

// replacedWhole matches the keys of what an overlay cannot add to: a numbered row, a card or a written rule.
var replacedWhole = regexp.MustCompile(`^(?:turn|.*\.\d[^.]*|(?:deck|decks\.[^.]+)\.cards\.[^.]+|` +
	`(?:orders|triggers|modifiers|endings|actions|lookups)\.[^.]+)$`)

// patch is an overlay that changes one number. If that is in a row, the patch carries the rest of the row along.
func patch(files []game.File, path []string, value int) (string, error) {
	root := tomlTable{}
	table := root
	var order []toml.Key // of the row's file, once it is found
	for i, key := range path[:len(path)-1] {
		key = names.Fold(key)
		next, ok := table[key].(tomlTable)
		if !ok {
			next = tomlTable{}
		}
		if order == nil && replacedWhole.MatchString(strings.Join(path[:i+1], ".")) {
			var err error
			next, order, err = findRow(files, path[:i+1])
			if err != nil {
				return "", err
			}
			delete(next, "source")
		}
		table[key], table = next, next
	}
	table[names.Fold(path[len(path)-1])] = value
	top := names.Fold(path[0])
	return inline(top, nil) + " = " + inline(root[top], order) + "\n", nil
}

// inline writes a value on one line. The TOML library would sort a table's keys, and a `let` needs them in order.
func inline(value any, order []toml.Key) string {
	var parts []string
	switch v := value.(type) {
	case tomlTable:
		for _, key := range inOrder(v, order) {
			parts = append(parts, inline(key, nil)+" = "+inline(v[key], order))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	case []tomlTable:
		for _, item := range v {
			parts = append(parts, inline(item, order))
		}
	case []any:
		for _, item := range v {
			parts = append(parts, inline(item, order))
		}
	default:
		text, _ := json.Marshal(v) // TOML spells text, whole numbers and truths as JSON does
		return string(text)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// inOrder is a table's keys, by where each name first comes among some written keys.
func inOrder(table tomlTable, order []toml.Key) []string {
	place := func(name string) int {
		name = names.Fold(name)
		return slices.IndexFunc(order, func(key toml.Key) bool { return names.Fold(key[len(key)-1]) == name })
	}
	return slices.SortedFunc(maps.Keys(table), func(a, b string) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b))
	})
}

// findRow is a table as the last file that has it gives it, and its keys in the order written.
func findRow(files []game.File, path []string) (tomlTable, []toml.Key, error) {
	var known []string
	last := len(path) - 1
	for _, file := range slices.Backward(files) {
		if file.Commander != "" {
			continue
		}
		var table tomlTable
		written, err := toml.Decode(file.Text, &table)
		if err != nil {
			return nil, nil, err
		}
		table = folded(table)
		for _, key := range path[:last] {
			table, _ = table[names.Fold(key)].(tomlTable)
		}
		if row, ok := table[names.Fold(path[last])].(tomlTable); ok {
			return row, slices.DeleteFunc(written.Keys(), func(key toml.Key) bool { return !within(key, path) }), nil
		}
		known = append(known, slices.Sorted(maps.Keys(table))...)
	}
	fix := "check the key against the pack's files"
	if known != nil {
		fix = "its rows are " + names.Printable(names.And(known))
	}
	return nil, nil, fmt.Errorf("%s has no row %s; %s",
		names.Quote(strings.Join(path[:last], ".")), names.Quote(path[last]), fix)
}

func within(key toml.Key, path []string) bool {
	return len(key) >= len(path) &&
		slices.EqualFunc(key[:len(path)], path, func(a, b string) bool { return names.Fold(a) == names.Fold(b) })
}

func folded(table tomlTable) tomlTable {
	out := make(tomlTable, len(table))
	for key, value := range table {
		if inner, ok := value.(tomlTable); ok {
			value = folded(inner)
		}
		out[names.Fold(key)] = value
	}
	return out
}

package tomlfile

import (
	"reflect"
	"slices"
	"strings"

	"invader/internal/names"
)

// mostHomes is how many tables may take a key, for naming them to be any help.
const mostHomes = 2

// unknownKey reports a key that a table lacks: as a slip for one that it has, or else with where it belongs.
func (c *Checker) unknownKey(table reflect.Value, key Ref) {
	known := keysOf(fieldsOf(table.Type()))
	if c.mayCompare(known) && names.Nearest(key.ID, known) == "" {
		if homes := c.homes(table, key); len(homes) > 0 && len(homes) <= mostHomes {
			c.Add(key.At, "%s does not go here; it belongs in %s", names.Quote(key.ID), names.Or(homes))
			return
		}
	}
	c.Unknown("key", key, known)
}

// homes is the tables where a key that is out of place would be in place, as [headers].
func (c *Checker) homes(table reflect.Value, key Ref) (found []string) {
	for _, f := range fieldsOf(table.Type()) {
		inner := table.Field(f.index)
		switch header := strings.TrimPrefix(key.Table().String()+"."+f.key, "."); {
		case !isNamed(inner.Type()):
		case key.ID == replaceKey:
			found = append(found, "["+header+"]")
		case slices.Contains(idsOf(inner), names.Fold(key.ID)):
			found = append(found, "["+header+"."+names.Fold(key.ID)+"]")
		}
	}
	if found == nil && c.root != nil {
		return tablesWith(c.root, "", key.ID)
	}
	return found
}

// tablesWith finds a key in a type and below it. The path is the type's own, with a dot before each part.
func tablesWith(t reflect.Type, path, key string) (found []string) {
	switch {
	case isNamed(t):
		return tablesWith(entryType(t), path+".NAME", key)
	case !isTable(t):
		return nil
	}
	for _, f := range fieldsOf(t) {
		inner := t.Field(f.index).Type
		switch {
		case f.key != key:
		case isNamed(inner) || isTable(inner):
			found = append(found, "["+(path + "." + key)[1:]+"]")
		case path == "":
			found = append(found, "the lines above the first table")
		default:
			found = append(found, "["+path[1:]+"]")
		}
		found = append(found, tablesWith(inner, path+"."+f.key, key)...)
	}
	return found
}

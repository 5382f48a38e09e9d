package tomlfile

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"invader/internal/names"
)

// missing reports the needed keys and entries that no file gave.
func (c *Checker) missing(v reflect.Value) {
	switch t := v.Type(); {
	case isNamed(t):
		c.dropSlips(v)
		for i := range v.Len() {
			c.missing(valueOf(v, i))
		}
	case isTable(t) && atOf(v).Given():
		at := atOf(v)
		for i, f := range fieldsOf(t) {
			value := v.FieldByIndex(f.index)
			given := at.given>>i&1 != 0
			switch {
			case slices.Contains(c.Without, f.part):
			case f.need && !given:
				c.Add(*at, "%s is missing; add it. %s", at.Key(f.key), f.doc)
			case given && isNamed(value.Type()) && value.Len() < f.low:
				c.Add(at.Key(f.key), "%s has %s; give it at least %d",
					at.Key(f.key), names.Count(value.Len(), "entry", "entries"), f.low)
			}
			c.missing(value)
		}
	}
}

// lacks is the needed keys that a table has not been given.
func lacks(v reflect.Value) (keys []string) {
	if !isTable(v.Type()) || !atOf(v).Given() {
		return nil
	}
	for i, f := range fieldsOf(v.Type()) {
		if f.need && atOf(v).given>>i&1 == 0 {
			keys = append(keys, f.key)
		}
	}
	return keys
}

// dropSlips reports and drops the incomplete entries whose names are near a
// complete one's. A slip in the name of a thing to change makes such an entry,
// and all its other problems would hide the cause.
func (c *Checker) dropSlips(v reflect.Value) {
	var complete []string
	var partial []int
	for i := range v.Len() {
		if lacks(valueOf(v, i)) != nil {
			partial = append(partial, i)
		} else if id := refOf(v, i).ID; strings.ContainsFunc(id, unicode.IsLetter) {
			complete = append(complete, id)
		}
	}
	slips := map[int]bool{}
	for _, i := range partial {
		ref := refOf(v, i)
		if !strings.ContainsFunc(ref.ID, unicode.IsLetter) || !c.mayCompare(complete) {
			continue
		}
		if near := names.Nearest(ref.ID, complete); near != "" {
			c.Add(ref.At, "%s is new, and lacks %s; did you mean %s? If not, add what it lacks",
				ref.At, names.And(lacks(valueOf(v, i))), near)
			slips[i] = true
		}
	}
	drop(v, slips)
}

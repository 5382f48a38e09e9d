package tomlfile

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"invader/internal/names"
)

// The limits on a field that has no range of its own.
const (
	maxNumber  = 999
	maxText    = 600
	maxList    = 100
	maxEntries = 500
)

// value sets a list or a single value, and tells whether it was sound.
func (c *Checker) value(v reflect.Value, f *field, at At, data any) bool {
	switch {
	case v.Kind() == reflect.Slice:
		return c.list(v, f, at, data)
	case v.Kind() == reflect.Bool:
		yes, ok := data.(bool)
		if !ok {
			c.Add(at, "%s must be true or false; write it without quotes", at)
			return false
		}
		v.SetBool(yes)
	case v.CanInt():
		low, high := f.bounds(0, maxNumber)
		n, ok := data.(int64)
		if !ok || n < int64(low) || n > int64(high) {
			fix := "write one in that range"
			if text, quoted := data.(string); quoted {
				fix = "write one, without quotes"
				if f.worked != "" && strings.ContainsFunc(text, unicode.IsLetter) {
					fix = f.worked
				}
			}
			c.Add(at, "%s must be a whole number from %d to %d; %s", at, low, high, fix)
			return false
		}
		v.SetInt(n)
	default:
		text, ok := c.text(f, at, data)
		return ok && c.word(v, at, text)
	}
	return true
}

// list also takes a single value for a list of one. It leaves out the items that are wrong.
func (c *Checker) list(v reflect.Value, f *field, at At, data any) bool {
	items, ok := data.([]any)
	if !ok {
		items = []any{data}
	}
	if low, high := f.bounds(0, maxList); len(items) < low || len(items) > high {
		c.Add(at, "%s lists %d; list %s, in [ ] with commas between", at, len(items), names.Span(low, high))
		return false
	}
	list := reflect.MakeSlice(v.Type(), len(items), len(items))
	sound := 0
	for _, item := range items {
		if c.value(list.Index(sound), &field{}, at, item) {
			sound++
		}
	}
	v.Set(list.Slice(0, sound))
	return sound == len(items)
}

// text is a value as one tidy line that is safe to show.
func (c *Checker) text(f *field, at At, data any) (string, bool) {
	text, isText := data.(string)
	tidy := names.Tidy(text)
	length := utf8.RuneCountInString(tidy)
	low, high := f.bounds(0, maxText)
	switch {
	case !isText:
		c.Add(at, `%s must be text; put it in "quotes"`, at)
	case strings.ContainsFunc(tidy, names.Unprintable):
		c.Add(at, "%s holds a control character; take it out", at)
	case strings.ContainsRune(tidy, utf8.RuneError):
		c.Add(at, "%s is not UTF-8; %s", at, saveAsUTF8)
	case length < low || length > high:
		c.Add(at, "%s must be %d to %d characters long; change its length", at, low, high)
	default:
		return tidy, true
	}
	return "", false
}

// word sets plain text, a Ref or an Enum.
func (c *Checker) word(v reflect.Value, at At, text string) bool {
	switch v.Kind() {
	case reflect.String:
		v.SetString(text)
	case reflect.Struct:
		*v.Addr().Interface().(*Ref) = Ref{names.Fold(text), at}
	default:
		known := enumNames(v.Type())
		i := slices.Index(known, names.Fold(text))
		if i < 0 {
			c.Unknown("value", Ref{names.Fold(text), at}, known)
			return false
		}
		v.SetUint(uint64(i))
	}
	return true
}

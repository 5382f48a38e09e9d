package sim

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/names"
)

// Value is a number, a switch or a name, spelt as both JSON and TOML do.
type Value string

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) { return []byte(v), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (v *Value) UnmarshalJSON(text []byte) error {
	*v = Value(text)
	return nil
}

func (v Value) String() string {
	var name string
	if json.Unmarshal([]byte(v), &name) != nil {
		return string(v)
	}
	return name
}

// Setting is a key with one value.
type Setting struct {
	Key   string `json:"key"`
	Value Value  `json:"value"`
}

func settingsName(settings []Setting) string {
	spell := func(s Setting) string { return s.Key + "=" + s.Value.String() }
	return names.Printable(strings.Join(names.Each(slices.Values(settings), spell), " "))
}

// axis is a key with the values to try.
type axis struct {
	flag   string // that asked for it
	path   []string
	values []Value
}

func (a *axis) key() string { return names.Printable(strings.Join(a.path, ".")) }

const maxKeyDepth = 12

// parseAxis reads text such as "game.target=12..18".
func parseAxis(flag, spec string, most int) (*axis, error) {
	usage := fmt.Errorf("%s is a key and its values; "+
		"write %[1]s game.target=12..18, game.target=10..20:5, game.target=12,15 or game.shield=true,false", flag)
	key, list, _ := strings.Cut(spec, "=")
	a := &axis{flag: flag, path: names.Each(strings.SplitSeq(strings.ToLower(key), "."), strings.TrimSpace)}
	blank := func(key string) bool { return names.Fold(key) == "" }
	if len(a.path) > maxKeyDepth || slices.ContainsFunc(a.path, blank) {
		return nil, usage
	}
	met := map[Value]bool{}
	for item := range strings.SplitSeq(list, ",") {
		values, ok := parseValues(strings.TrimSpace(item), most+1)
		if !ok {
			return nil, usage
		}
		for _, v := range values {
			if !met[v] {
				a.values, met[v] = append(a.values, v), true
			}
		}
		if len(a.values) > most {
			return nil, fmt.Errorf("%s takes at most %d values; use a step, as in 10..90:20", flag, most)
		}
	}
	return a, nil
}

// parseValues reads a word, a number, or the first so many of FROM..TO[:STEP].
func parseValues(item string, most int) (values []Value, ok bool) {
	ok = true
	number := func(text string) int {
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
		ok = ok && err == nil
		return int(n)
	}
	span, by, stepped := strings.Cut(item, ":")
	from, to, ranged := strings.Cut(span, "..")
	low, step := number(from), 1
	high := low
	switch word := strings.ToLower(item); {
	case ranged:
		high = number(to)
	case word == "true" || word == "false":
		return []Value{Value(word)}, true
	case !ok:
		quoted, _ := json.Marshal(names.Printable(item)) // text cannot fail
		return []Value{Value(quoted)}, item != ""
	}
	if stepped {
		step = number(by)
	}
	if !ok || step < 1 || high < low {
		return nil, false
	}
	for n := low; n <= high && len(values) < most; n += step {
		values = append(values, Value(strconv.Itoa(n)))
	}
	return values, true
}

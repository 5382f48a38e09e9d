package prefs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/textfile"
	"invader/packs"
)

const (
	maxSize   = 1 << 20
	maxDepth  = 4 // choices.PACK.commanders.FACTION
	maxFaults = 3 // that are told at once
)

// Path is the file that they are kept in.
func Path() string { return filepath.Join(packs.UserDir(), "preferences.json") }

// object is a JSON object whose values are as they were written.
type object map[string]json.RawMessage

// asObject is nil for a value of any other kind.
func asObject(value json.RawMessage) (o object) {
	_ = json.Unmarshal(value, &o)
	return o
}

func (o object) text() json.RawMessage {
	text, _ := json.MarshalIndent(o, "", "  ") // its values have been parsed before
	return text
}

func (p *Preferences) object() object {
	text, _ := json.Marshal(p) // strings and booleans cannot fail
	return asObject(text)
}

// Load always gives usable ones: all of the file's that are. It says which are not.
func Load() (*Preferences, error) {
	p := &Preferences{}
	file, text, err := read()
	var faults textfile.Problems
	good := usable(file, nil, func(keys []string, fix string) {
		if len(faults) < maxFaults {
			what := names.Quote(strings.Join(keys, ".")) + " is set aside"
			faults = append(faults, textfile.Problem{File: Path(), Line: lineOf(text, keys), What: what, Fix: fix})
		}
	})
	_ = json.Unmarshal(good.text(), p) // each of its values has been tried
	if faults != nil {
		err = faults
	}
	if p.Choices == nil {
		p.Choices = map[string]*Choices{}
	}
	if p.Badges == nil {
		p.Badges = map[string]Badge{}
	}
	p.kept = p.object()
	return p, err
}

// tokens finds JSON's strings, and the two slips that people make most: a last comma and a bare word.
var tokens = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|,\s*[}\]]|[^\s"{}\[\],:]+`)

func forgive(token string) string {
	switch {
	case token[0] == ',':
		return token[1:]
	case token[0] == '"' || json.Valid([]byte(token)):
		return token
	}
	quoted, _ := json.Marshal(token) // a string cannot fail
	return string(quoted)
}

// read is the file's object, which is empty if there is no file or an error, and its text.
func read() (object, string, error) {
	f, err := os.Open(Path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", nil
	}
	if err != nil {
		return nil, "", textfile.Unreadable(Path(), err)
	}
	defer f.Close()
	text, err := textfile.Read(Path(), f, maxSize)
	if err != nil || strings.TrimSpace(text) == "" {
		return nil, "", err
	}
	text = tokens.ReplaceAllStringFunc(text, forgive)
	var file object
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		problem := textfile.Problem{
			File: Path(), Line: 1, What: "is set aside, as it is not a JSON object",
			Fix: "mend its commas, quotes and braces, or your next choice starts a new file and keeps this one",
		}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			problem.Line += strings.Count(strings.TrimRight(text[:syntax.Offset], "\r\n"), "\n")
		}
		return nil, "", problem
	}
	return file, text, nil
}

// usable is an object that lies under some keys, less the values that are faults.
func usable(o object, under []string, fault func(keys []string, fix string)) object {
	good := object{}
	for _, key := range slices.Sorted(maps.Keys(o)) {
		keys := append(slices.Clip(under), key)
		err := try(keys, o[key])
		inner := asObject(o[key])
		switch {
		case err == nil:
			good[key] = o[key]
		case inner != nil && len(keys) < maxDepth && try(keys, []byte("{}")) == nil: // the fault is further in
			good[key] = usable(inner, keys, fault).text()
		default:
			fault(keys, err.Error())
		}
	}
	return good
}

var kinds = map[reflect.Kind]string{
	reflect.Bool: "true or false", reflect.String: "a word in quotes", reflect.Slice: `a list such as ["a", "b"]`,
}

// try says how to mend a value that lies under some keys, unless it can be used.
func try(keys []string, value json.RawMessage) error {
	for _, key := range slices.Backward(keys) {
		value = object{key: value}.text()
	}
	var p Preferences
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&p)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return errors.New("write " + cmp.Or(kinds[wrong.Type.Kind()], "its settings between braces"))
	}
	if err != nil {
		return errors.New("there is no such setting, so check its spelling")
	}
	return p.check()
}

// lineOf is the line of the last of some keys, each of which follows the one before.
func lineOf(text string, keys []string) int {
	at := 0
	for _, key := range keys {
		at += max(0, strings.Index(text[at:], `"`+key+`"`))
	}
	return 1 + strings.Count(text[:at], "\n")
}

// Save writes down what has been chosen since Load or the last Save, and leaves the rest of the file as it is now.
// A file that cannot be read at all is kept under another name, and the error says so.
func (p *Preferences) Save() error {
	file, _, unreadable := read()
	err := os.MkdirAll(packs.UserDir(), 0o750)
	aside := textfile.UnusedPath(Path()+".damaged", "")
	if err == nil && unreadable != nil {
		err = os.Rename(Path(), aside)
	}
	if file == nil {
		file = p.kept
	}
	now := p.object()
	if err == nil {
		err = textfile.Replace(Path(), append(merge(file, p.kept, now).text(), '\n'))
	}
	if err != nil {
		return fmt.Errorf("your choices hold for now, but %w", textfile.Unwritable(Path(), err))
	}
	p.kept = now
	if unreadable != nil {
		return textfile.Problem{File: Path(), What: "could not be read, and is kept as " + filepath.Base(aside)}
	}
	return nil
}

// merge is a file with the changes that lead from was to now.
func merge(file, was, now object) object {
	merged, both := object{}, object{}
	maps.Copy(merged, file)
	maps.Copy(both, was)
	maps.Copy(both, now)
	for key := range both {
		if bytes.Equal(was[key], now[key]) {
			continue
		}
		var old json.RawMessage
		for typed := range file {
			if strings.EqualFold(typed, key) { // as it is on loading
				old = file[typed]
				delete(merged, typed)
			}
		}
		if asObject(both[key]) != nil {
			merged[key] = merge(asObject(old), asObject(was[key]), asObject(now[key])).text()
		} else if now[key] != nil {
			merged[key] = now[key]
		}
	}
	return merged
}

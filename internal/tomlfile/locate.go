package tomlfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"invader/internal/names"
)

// The TOML library does not say where values are, so they are looked for in the text.

// reach is how much of the text is worth searching for one key or value.
const reach = 4096

func (d *Doc) ahead(from int) string { return d.text[from:min(from+reach, len(d.text))] }

func (d *Doc) lineStarts() []int {
	if d.starts == nil {
		end := 0
		d.starts = []int{0}
		for line := range strings.Lines(d.text) {
			end += len(line)
			d.starts = append(d.starts, end)
		}
	}
	return d.starts
}

func (d *Doc) lineStart(line int) int { return d.lineStarts()[min(line, len(d.lineStarts()))-1] }

func (d *Doc) lineOf(offset int) int {
	line, _ := slices.BinarySearch(d.lineStarts(), offset+1)
	return min(line, len(d.starts)-1)
}

// findKey is where a key is next written, or else from.
func (d *Doc) findKey(key string, from int) int {
	text := d.ahead(from)
	for at := 0; key != ""; at += len(key) {
		i := strings.Index(text[at:], key)
		if i < 0 {
			break
		}
		at += i
		starts := at == 0 || strings.IndexByte(" \t\n{[,.\"'", text[at-1]) >= 0
		after := strings.TrimLeft(text[at+len(key):], " \t\"'")
		if starts && after != "" && strings.IndexByte("=.]", after[0]) >= 0 {
			return from + at
		}
	}
	return from
}

// findText is where a text next stands in quotes, or 0. One that is written with escapes is not found.
func (d *Doc) findText(text string, from int) int {
	ahead := d.ahead(from)
	for at := 0; text != ""; at++ {
		i := strings.Index(ahead[at:], text)
		if i < 0 {
			break
		}
		at += i
		before := strings.TrimRight(ahead[:at], "\r\n") // a text in three quotes may start on the next line
		for _, quote := range []string{`"`, `'`} {
			if strings.HasSuffix(before, quote) && strings.HasPrefix(ahead[at+len(text):], quote) {
				return from + at
			}
		}
	}
	return 0
}

// locate places something that is written at or after from, and gives where it ends.
func (d *Doc) locate(parent *node, key string, data any, from int) (v Value, end int) {
	n := &node{doc: d, parent: parent, key: key, line: d.lineOf(from), offset: from, value: data}
	v, end = Value{At: At{node: n}, Name: names.Fold(key)}, from
	add := func(item Value, itemEnd int) { v.Items, end = append(v.Items, item), max(end, itemEnd) }
	switch data := data.(type) {
	case []any:
		for _, item := range data {
			add(d.locateItem(parent, key, item, end))
		}
	case []map[string]any:
		for _, item := range data {
			add(d.locateItem(parent, key, item, end))
		}
	case map[string]any:
		v.Table = true
		for _, p := range d.inOrder(data, from) {
			add(d.locate(n, p.key, data[p.key], p.offset))
		}
	case string:
		v.Data, v.text = data, d.findText(data, from)
		if v.text > 0 {
			end = v.text + len(data) + 1
		}
	default:
		v.Data = data
	}
	if v.text > 0 && d.lineOf(v.text-1) != n.line {
		n.moveTo(v.text - 1)
	}
	return v, end
}

// locateItem is locate for a list's item, which stands where its text or its first key does.
func (d *Doc) locateItem(parent *node, key string, data any, from int) (Value, int) {
	v, end := d.locate(parent, key, data, from)
	if v.text > 0 {
		v.node.moveTo(v.text)
	} else if len(v.Items) > 0 {
		v.node.moveTo(v.Items[0].node.offset)
	}
	return v, end
}

func (n *node) moveTo(offset int) { n.line, n.offset = n.doc.lineOf(offset), offset }

type placedKey struct {
	key    string
	offset int
}

func (d *Doc) inOrder(table map[string]any, from int) []placedKey {
	places := make([]placedKey, 0, len(table))
	for key := range table {
		places = append(places, placedKey{key, d.findKey(key, from)})
	}
	slices.SortFunc(places, func(a, b placedKey) int { return cmp.Or(a.offset-b.offset, cmp.Compare(a.key, b.key)) })
	return places
}

// Exactly is the same place, for a problem that is to give its column too.
func (a At) Exactly() At {
	if !a.Given() {
		return a
	}
	n := *a.node
	n.exact = true
	if n.offset == 0 {
		n.offset = n.doc.findKey(n.key, n.doc.lineStart(n.line))
	}
	if n.doc.lineOf(n.offset) != n.line {
		n.offset = n.doc.lineStart(n.line)
	}
	return At{node: &n}
}

// Character is exactly where one of a text's characters is, counting from 0. If that is not known, it is the key.
func (v Value) Character(n int) (_ At, known bool) {
	at := v.Exactly()
	if v.text == 0 {
		return at, false
	}
	text := []rune(v.Data.(string))
	at.node.moveTo(v.text + len(string(text[:min(n, len(text))])))
	return at, true
}

// Spelling is exactly where a name is among a key's values, or else the key.
func (r Ref) Spelling() At {
	at := r.Exactly()
	if !at.Given() {
		return at
	}
	v, _ := at.node.doc.locate(at.node.parent, at.node.key, at.node.value, at.node.offset)
	for _, item := range v.List() {
		if text, ok := item.Data.(string); ok && item.text > 0 && names.Fold(text) == r.ID {
			at.node.moveTo(item.text)
			break
		}
	}
	return at
}

func (n *node) column() int {
	return 1 + utf8.RuneCountInString(strings.TrimPrefix(n.doc.text[n.doc.lineStart(n.line):n.offset], "\ufeff"))
}

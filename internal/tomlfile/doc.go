// Package tomlfile lays TOML files one over another onto tagged structs, and
// reports every problem with its line.
//
// A field's tags are key (its name), doc, default, range ("0,9"; for text,
// lists and tables, the length), need (it must be given), whole (a later file
// replaces each entry instead of adding to it), rows (the same, one table
// further down), fresh (it goes back to its default when a later file changes
// one of its neighbours) and lends (at the top of a file, it stands in for the
// key of the same name in each table that the file changes). An embedded struct
// with no key adds its fields, as Go promotes them.
package tomlfile

import "github.com/BurntSushi/toml"

// Doc is one parsed file.
type Doc struct {
	Name    string
	BuiltIn bool // it comes with the program, and serves files that it knows nothing of

	text   string
	starts []int // of its lines, once they are needed
	values int   // its share of MaxValues
	layer  int   // its place in the last Merge
	root   *node
	lent   map[string]*node // by key; nil for one that the file could lend and does not
}

// node is a key of a file, with its value as the library decodes it.
type node struct {
	doc    *Doc
	parent *node
	key    string
	line   int
	offset int  // in the text, or 0 if it has not been looked for
	exact  bool // a problem here gives its column
	value  any
	loose  *Value           // once it has been bound to a Loose
	keys   []*node          // of a table, in the order written
	index  map[string]*node // of a table with many keys
}

func (b *Budget) parse(name, text string, cache Cache) (*Doc, error) {
	if d := cache[[2]string{name, text}]; d != nil && b.afford(d.values, len(text)) {
		return d, nil
	}
	before := b.values
	found, err := b.scan(name, text)
	if err != nil {
		return nil, err
	}
	var root map[string]any
	meta, err := toml.Decode(text, &root)
	if err != nil {
		return nil, b.syntaxProblems(name, text, err)
	}
	d := &Doc{Name: name, text: text, values: b.values - before}
	d.root = &node{doc: d, line: 1, value: root}
	for i, path := range meta.Keys() {
		n := d.root
		for _, key := range path {
			n = n.child(key, found.lines[min(i, len(found.lines)-1)])
		}
	}
	if cache != nil {
		cache[[2]string{name, text}] = d
	}
	return d, nil
}

// child finds one of a table's keys, or notes that it is first written on this line.
func (n *node) child(key string, line int) *node {
	const few = 16
	if found := n.index[key]; found != nil {
		return found
	}
	for i := min(len(n.keys), few) - 1; i >= 0; i-- {
		if n.keys[i].key == key {
			return n.keys[i]
		}
	}
	table, _ := n.value.(map[string]any)
	added := &node{doc: n.doc, parent: n, key: key, line: line, value: table[key]}
	if n.keys == nil {
		n.keys = make([]*node, 0, len(table))
	}
	n.keys = append(n.keys, added)
	if len(n.keys) > few {
		if n.index == nil {
			n.index = map[string]*node{}
		}
		n.index[key] = added
	}
	return added
}

func (n *node) isTable() bool {
	_, ok := n.value.(map[string]any)
	return ok
}

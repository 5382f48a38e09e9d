package tomlfile

import (
	"reflect"
	"slices"
)

// doubtOverruling notes the first value in which each of the Peers overrules an earlier one.
// That is allowed, but it is also how a backup copy hides the edits to its original.
func (c *Checker) doubtOverruling(docs []*Doc) {
	var earlier []*Doc
	for _, d := range docs {
		if !slices.Contains(c.Peers, d.Name) {
			continue
		}
		for _, e := range earlier {
			if was, now := overruled(e.root, d.root); was != nil {
				c.Overruling = append(c.Overruling, c.problem(At{node: now},
					"%s overrules line %d of %s; write it once, and keep any backup out of the pack's folder",
					At{node: now}, was.line, e.Name))
				break
			}
		}
		earlier = append(earlier, d)
	}
}

// overruled is the first key to which two tables give different values, in each of them.
func overruled(first, second *node) (was, now *node) {
	known := make(map[string]*node, len(first.keys))
	for _, n := range first.keys {
		known[keySpelling(n.key)] = n
	}
	for _, n := range second.keys {
		old := known[keySpelling(n.key)]
		switch {
		case old == nil || n.doc.lent[keySpelling(n.key)] == n: // what a file lends is for that file alone
		case old.isTable() && n.isTable():
			if was, now := overruled(old, n); was != nil {
				return was, now
			}
		case !reflect.DeepEqual(old.value, n.value):
			return old, n
		}
	}
	return nil, nil
}

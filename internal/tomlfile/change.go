package tomlfile

import "slices"

// Change is what a watched file did to one key, or to one Named table, of the files before it.
type Change struct {
	At
	Named   bool
	Whole   bool     // an entry that is written again is replaced, and not added to
	Before  []string // the entries of earlier files
	BuiltIn []string // those of them that built-in files wrote
	Kept    []string // those that it did not drop
	Written []Ref
}

// watches tells whether to note what a key changes. All that is inside a new entry is part of that entry.
func (c *Checker) watches(n *node) bool { return !c.inNew && slices.Contains(c.Watched, n.doc.Name) }

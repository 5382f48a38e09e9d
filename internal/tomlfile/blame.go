package tomlfile

import (
	"fmt"
	"path/filepath"
	"slices"

	"invader/internal/textfile"
)

// manyMisfits is how many problems with one key show that the key is at fault, and not the rows.
const manyMisfits = 3

// misfit is a problem that would go away if some other key were different.
type misfit struct {
	textfile.Problem
	cause At
}

// Against is Add for something that does not fit another key, its cause.
func (c *Checker) Against(cause, at At, template string, args ...any) {
	before := len(c.Problems)
	c.Add(at, template, args...)
	if len(c.Problems) > before && cause.Given() {
		c.misfits = append(c.misfits, misfit{c.Problems[before], cause})
	}
}

// Advice is the fix for a key that many things do not fit.
type Advice func(key At) string

// Gather makes one problem, at the key, of many misfits in that key's own folder.
func (c *Checker) Gather(advise Advice) {
	for _, first := range c.misfits {
		var all textfile.Problems
		for _, m := range c.misfits {
			beside := filepath.Dir(m.File) == filepath.Dir(first.cause.File())
			if m.cause.node == first.cause.node && beside && slices.Contains(c.Problems, m.Problem) {
				all = append(all, m.Problem)
			}
		}
		if len(all) >= manyMisfits {
			c.move(all, first.cause, advise)
		}
	}
}

// Blame finds the keys of a file that cause problems in other files, and reports those there instead.
// It leaves keys out in turn, and calls recheck, at most so many times, for the problems that remain.
func (c *Checker) Blame(d *Doc, others []string, tries int, recheck func() textfile.Problems, advise Advice) {
	mended := func() textfile.Problems {
		tries--
		left := recheck()
		return slices.DeleteFunc(c.within(others), func(p textfile.Problem) bool { return slices.Contains(left, p) })
	}
	// search tells whether it found a culprit in a table.
	var search func(table *node) bool
	search = func(table *node) (found bool) {
		keys := table.keys
		for i := 0; i < len(keys) && tries > 0 && len(c.within(others)) > 0; i++ {
			table.keys = slices.Concat(keys[:i], keys[i+1:])
			caused := mended()
			table.keys = keys
			if len(caused) == 0 {
				continue
			}
			found = true
			if !search(keys[i]) {
				c.move(caused, At{node: keys[i]}, advise)
			}
		}
		return found
	}
	search(d.root)
}

func (c *Checker) within(files []string) textfile.Problems {
	elsewhere := func(p textfile.Problem) bool { return !slices.Contains(files, p.File) }
	return slices.DeleteFunc(slices.Clone(c.Problems), elsewhere)
}

// move puts one problem, at their cause, in the place of some.
func (c *Checker) move(some textfile.Problems, cause At, advise Advice) {
	first := some[0]
	moved := textfile.Problem{File: cause.File(), Line: cause.Line(), Fix: first.Fix}
	moved.What = fmt.Sprintf("%s (%s:%d)", first.What, first.File, first.Line)
	if len(some) > 1 {
		moved.What = fmt.Sprintf("%s, as it is here, makes %d other lines wrong, such as %s:%d (%s)",
			cause, len(some), first.File, first.Line, first.What)
		moved.Fix = advise(cause)
	}
	c.Problems = slices.DeleteFunc(c.Problems, func(p textfile.Problem) bool { return slices.Contains(some, p) })
	c.Problems = append(c.Problems, moved)
	c.more = false
}

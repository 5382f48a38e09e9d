package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/textfile"
)

// MaxProblems is how many problems one run reports.
const MaxProblems = 200

// maxCompared bounds the names that one run measures against slips, which is slow work.
const maxCompared = 20_000

// Cache holds parsed files by name and text, for a pack that is loaded again and again.
type Cache map[[2]string]*Doc

// Checker gathers problems.
type Checker struct {
	Problems textfile.Problems
	Main     string // the file to blame for what no file gives

	Cache   Cache    // may be nil
	Without []string // the parts that the files do without, so that a key tagged need:"PART" is not needed
	Exact   []string // the top-level keys within which a problem gives its column

	Watched []string // the files whose Changes are noted
	Changes []Change
	Dropped []Ref             // the entries that a file has dropped, where it did so
	Doubts  textfile.Problems // what is allowed, and may not be meant

	Peers      []string          // the files that are parts of one whole, and should not differ on a key
	Overruling textfile.Problems // where one does

	inNew    bool // an entry is being laid afresh
	misfits  []misfit
	root     reflect.Type // of the last Merge
	budget   Budget
	compared int
	more     bool // than MaxProblems
}

// Parse parses one of some files that share the limits. After a problem it gives nil.
func (c *Checker) Parse(name, text string) *Doc {
	if c.budget.Spent() {
		return nil
	}
	doc, err := c.budget.parse(name, text, c.Cache)
	if problem, ok := errors.AsType[textfile.Problem](err); ok {
		c.Problems = append(c.Problems, problem)
	} else if problems, ok := errors.AsType[textfile.Problems](err); ok {
		c.Problems = append(c.Problems, problems...)
	}
	return doc
}

// ParseBuiltIn parses a file that comes with the program, and so takes no share of the limits.
func (c *Checker) ParseBuiltIn(name, text string) *Doc {
	alone := Checker{Cache: c.Cache}
	doc := alone.Parse(name, text)
	c.Problems = append(c.Problems, alone.Problems...)
	if doc != nil {
		doc.BuiltIn = true
	}
	return doc
}

// Add reports a problem from a template "what; fix". One that is nowhere only
// follows from an earlier one, if there is any, and is then left out.
func (c *Checker) Add(at At, template string, args ...any) {
	if c.more || !at.Given() && len(c.Problems) > 0 {
		return
	}
	switch p := c.problem(at, template, args...); {
	case slices.Contains(c.Problems, p):
	case len(c.Problems) < MaxProblems:
		c.Problems = append(c.Problems, p)
	default:
		c.more = true
	}
}

// Doubt is Add for something that is no error. There is none in a built-in file, which nobody could mend.
func (c *Checker) Doubt(at At, template string, args ...any) {
	if at.BuiltIn() || len(c.Doubts) >= MaxProblems {
		return
	}
	if p := c.problem(at, template, args...); !slices.Contains(c.Doubts, p) {
		c.Doubts = append(c.Doubts, p)
	}
}

func (c *Checker) problem(at At, template string, args ...any) textfile.Problem {
	p := textfile.Problem{File: c.Main, Line: 1}
	if at.Given() {
		p.File, p.Line = at.File(), at.Line()
	}
	p.What, p.Fix, _ = strings.Cut(fmt.Sprintf(template, args...), "; ")
	if c.isExact(at) && !at.node.exact {
		at = at.Exactly()
	}
	if at.Given() && at.node.exact {
		p.What = fmt.Sprintf("column %d: %s", at.node.column(), p.What)
	}
	return p
}

func (c *Checker) isExact(at At) bool {
	path := at.Path()
	return len(path) > 0 && slices.Contains(c.Exact, path[0])
}

// mayCompare tells whether there is still time to look for a slip among some names.
func (c *Checker) mayCompare(known []string) bool {
	c.compared += len(known)
	return !c.more && c.compared <= maxCompared
}

// Unknown reports a name that is none of the known ones.
func (c *Checker) Unknown(what string, ref Ref, known []string) {
	fix := "check its spelling"
	if c.mayCompare(known) {
		fix = names.Suggest(ref.ID, known)
	}
	if c.isExact(ref.At) && strings.Contains(ref.ID, ",") {
		fix = `give each name its own quotes, as in ["a", "b"]`
	}
	if !c.more && c.isExact(ref.At) {
		ref.At = ref.Spelling()
	}
	c.Add(ref.At, "unknown %s %s; %s", what, names.Quote(ref.ID), fix)
}

// Err is the problems, by file and line, or nil.
func (c *Checker) Err() error {
	if len(c.Problems) == 0 {
		return nil
	}
	sorted := slices.SortedStableFunc(slices.Values(c.Problems), func(a, b textfile.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if c.more {
		sorted = append(sorted, textfile.Problem{
			File: c.Main, What: fmt.Sprintf("there are more than %d problems", MaxProblems),
			Fix: "mend these and check again",
		})
	}
	return textfile.Problems(sorted)
}

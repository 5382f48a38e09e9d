package rules

import (
	"fmt"
	"strings"

	"invader/internal/names"
)

// Term is a thing that each game calls by its own word.
type Term struct{ Key, One, Many string }

// Terms lists them, with the words of a pack that gives none.
var Terms = []Term{
	{"galaxy", "map", "maps"}, {"planet", "planet", "planets"}, {"area", "area", "areas"}, {"route", "route", "routes"},
	{"path", "path", "paths"}, {"line", "line", "lines"}, {"base", "base", "bases"}, {"unit", "unit", "units"},
	{"building", "building", "buildings"}, {"point", "point", "points"}, {"shield", "shield", "shields"},
	{"invader", "invader", "invaders"}, {"faction", "faction", "factions"}, {"flier", "flier", "fliers"},
	// Verbs and participles: One is the plain form, Many the form after "it".
	{"attack", "attack", "attacks"}, {"build", "build", "builds"}, {"research", "research", "researches"},
	{"deplete", "deplete", "depletes"}, {"depleted", "depleted", "depleted"}, {"morph", "morph", "morphs"},
	{"fuse", "fuse", "fuses"}, {"regroup", "regroup", "regroups"},
}

// Words puts a pack's words into sentences. A template says {area}, {areas},
// {Area}, {Areas}, {a area} or {A area}.
type Words struct{ forms map[string]string }

// NewWords compiles a pack's terms.
func NewWords(terms []Term) *Words {
	w := &Words{map[string]string{}}
	for _, t := range terms {
		for key, word := range map[string]string{t.Key: t.One, t.Key + "s": t.Many, "a " + t.Key: names.A(t.One)} {
			w.forms[key], w.forms[names.Capital(key)] = word, names.Capital(word)
		}
	}
	return w
}

// Say fills in a template's words, and then formats it as fmt.Sprintf does.
func (w *Words) Say(template string, args ...any) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		out.WriteString(before)
		if !found {
			return fmt.Sprintf(out.String(), args...)
		}
		var key string
		key, template, _ = strings.Cut(rest, "}")
		word, known := w.forms[key]
		if !known {
			word = "{" + key + "}"
		}
		out.WriteString(strings.ReplaceAll(word, "%", "%%"))
	}
}

// Count writes "1 area" or "3 areas" for a term.
func (w *Words) Count(n int, key string) string {
	return names.Count(n, w.forms[key], w.forms[key+"s"])
}

// Refuse words a refusal of something other than a move, from a template "what; fix".
func (w *Words) Refuse(template string, args ...any) error {
	what, fix, _ := strings.Cut(w.Say(template, args...), "; ")
	return &Refusal{What: what, Fix: fix}
}

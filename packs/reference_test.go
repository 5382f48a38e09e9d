package packs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"invader/internal/ai/commander"
	"invader/internal/board"
	"invader/internal/golden"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

const (
	referencePage = "../docs/pack-reference.md"
	presetPage    = "../docs/commander-reference.md"
)

func code(items ...string) (all []string) {
	for _, item := range items {
		all = append(all, "`"+item+"`")
	}
	return all
}

// takes words the values of a key.
func takes(s *tomlfile.Shape) string {
	switch s.Kind {
	case tomlfile.Switch:
		return "true or false"
	case tomlfile.Number:
		return fmt.Sprint(s.Low, " to ", s.High)
	case tomlfile.Text:
		return fmt.Sprint("text, up to ", s.High)
	case tomlfile.Name:
		return "a name"
	case tomlfile.Any:
		return "[the language](language.md)"
	case tomlfile.Choice:
		return names.Or(code(s.Choices...))
	case tomlfile.List:
		return fmt.Sprintf("%s items, each %s", names.Span(s.Low, s.High), takes(s.Item))
	case tomlfile.Entries:
		if s.Item.Kind == tomlfile.Entries || s.Item.Kind == tomlfile.Table {
			return fmt.Sprintf("%d to %d named tables", s.Low, s.High)
		}
		return fmt.Sprintf("%d to %d entries, each %s", s.Low, s.High, takes(s.Item))
	}
	return "table"
}

// usual is a key's value when it is left out.
func usual(s *tomlfile.Shape) string {
	switch {
	case s.Need:
		return "**needed**"
	case s.Default != "":
		return code(strings.Trim(s.Default, `"`))[0]
	case s.Kind == tomlfile.Choice:
		return code(s.Choices[0])[0]
	case s.Kind == tomlfile.Switch:
		return "`false`"
	case s.Kind == tomlfile.Number:
		return code(fmt.Sprint(max(0, s.Low)))[0]
	}
	return ""
}

// section is one table of keys, and the places where they stand.
type section struct {
	paths []string
	text  string
}

// sections adds a table's keys, and then those of each table within it.
func sections(t *testing.T, all []section, s *tomlfile.Shape, path string, whole bool) []section {
	for ; s.Kind == tomlfile.Entries; s = s.Item {
		path, whole = path+".*", whole || s.Whole
	}
	if len(s.Keys) == 0 {
		return all
	}
	text := "| Key | Takes | Default | Means |\n|---|---|---|---|\n"
	if whole && strings.HasSuffix(path, "*") {
		text = "A later file replaces one of these whole.\n\n" + text
	}
	for _, key := range s.Keys {
		if key.Doc == "" {
			t.Errorf("%s.%s has no doc tag", path, key.Key)
		}
		text += fmt.Sprintf("| `%s` | %s | %s | %s |\n",
			key.Key, takes(&key), usual(&key), strings.ReplaceAll(key.Doc, "*", `\*`))
	}
	if i := slices.IndexFunc(all, func(other section) bool { return other.text == text }); i >= 0 {
		all[i].paths = append(all[i].paths, path)
	} else {
		all = append(all, section{[]string{path}, text})
	}
	for _, key := range s.Keys {
		all = sections(t, all, &key, strings.TrimPrefix(path+"."+key.Key, "."), whole)
	}
	return all
}

func reference(t *testing.T, s tomlfile.Shape) string {
	all := sections(t, nil, &s, "", false)
	text := all[0].text
	for _, part := range all[1:] {
		text += "\n### " + strings.Join(code(part.paths...), ", ") + "\n\n" + part.text
	}
	return text
}

func TestTheReferenceHasEveryKey(t *testing.T) {
	golden.Section(t, referencePage, "keys", reference(t, packShape()))
	golden.Section(t, presetPage, "keys", reference(t, presetShape()))
}

func TestTheReferenceHasEveryInput(t *testing.T) {
	text := "| Input | Is |\n|---|---|\n"
	for _, input := range commander.Inputs {
		text += fmt.Sprintf("| `%s` | %s |\n", input.Name, input.About)
	}
	golden.Section(t, presetPage, "inputs", text)
}

func TestTheReferenceHasEveryWord(t *testing.T) {
	golden.Section(t, referencePage, "words", names.And(code(termKeys()...))+".")
}

func TestTheReferenceHasTheLimits(t *testing.T) {
	text := "| What | At most |\n|---|---|\n"
	for _, limit := range []struct {
		what string
		most int
	}{
		{"MB in a file", MaxFileSize >> 20},
		{"MB in a pack and its overlays together", tomlfile.MaxBytes >> 20},
		{"Keys and list items in them together; each part of a dotted key counts", tomlfile.MaxValues},
		{"Files in a pack", MaxFiles},
		{"Overlays in a game", MaxOverlays},
		{"Depth of `[ ]` and `{ }`", tomlfile.MaxNesting},
		{"Parts in a key, with the tables that hold it", tomlfile.MaxKeyParts},
		{"Bytes in a key, with the tables that hold it", tomlfile.MaxKeyBytes},
		{"Characters in a name", names.MaxLength},
		{"Units in a list such as `[\"scout*3\"]`, in a line, or on one side of a battle", board.MaxForce},
		{"Totals in all dice tables together; a d6 table has 6 for each unit that rolls on it", MaxTotals},
		{"Invaders in a game", board.MaxInvaders},
		{"Planets in a game", board.MaxPlanets},
		{"Areas in a game", board.MaxAreas},
		{"Paths in a game", board.MaxPaths},
		{"Problems reported for one pack or overlay", tomlfile.MaxProblems},
	} {
		text += fmt.Sprintf("| %s | %d |\n", limit.what, limit.most)
	}
	golden.Section(t, referencePage, "limits", text)
}

func TestTheLanguagesPageHasEveryWordVerbAndInheritedOrder(t *testing.T) {
	page, r := readFile(t, "../docs/language-board.md"), sound(t)
	var all []string
	for _, word := range r.Vocabulary().Words[1:] { // round needs no board
		all = append(all, word.Name)
	}
	for _, verb := range r.Vocabulary().Verbs {
		all = append(all, verb.Name)
	}
	for _, name := range r.Program.Names {
		if order, ok := strings.CutPrefix(name, "orders."); ok {
			all = append(all, order)
		}
	}
	for _, name := range all {
		if !regexp.MustCompile("(?m)^\\| [^|]*`" + name + "[`( ]").MatchString(page) {
			t.Errorf("no row has %s", name)
		}
	}
}

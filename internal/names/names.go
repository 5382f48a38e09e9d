// Package names matches what people type to ids, and lists names in sentences.
// An id is a folded name: the one spelling that all ways of typing it share.
package names

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// MaxLength is the most characters in an id.
const MaxLength = 40

var (
	fold     = cases.Fold()
	straight = strings.NewReplacer("’", "'", "‘", "'")
)

// Fold gives the one spelling of a name that ignores letter case and width, the way its
// accents are encoded, and whether words are parted by spaces, _ or -. A curly apostrophe is a straight one.
func Fold(name string) string {
	if isPlain(name) {
		name = strings.ToLower(name)
		if strings.IndexByte(name, ' ') < 0 && strings.IndexByte(name, '_') < 0 {
			return name
		}
	} else {
		name = norm.NFC.String(fold.String(norm.NFD.String(width.Fold.String(straight.Replace(name)))))
	}
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || r == '_' }), "-")
}

// isPlain tells whether a text is printable ASCII, as most are. Such a one needs none of Unicode's slow tables.
func isPlain(text string) bool {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' {
			return false
		}
	}
	return true
}

// Bare is a folded name without its accents and apostrophes, which are easily left out or overlooked.
func Bare(name string) string {
	return strings.Map(func(r rune) rune {
		accent := '\u0300' <= r && r <= '\u036f'
		if accent || r == '\'' || r == 'ʼ' {
			return -1
		}
		return r
	}, norm.NFD.String(Fold(name)))
}

// Valid tells whether a folded name can stand in a script.
func Valid(id string) bool {
	bad := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '-' && r != '\''
	}
	return id != "" && utf8.RuneCountInString(id) <= MaxLength && !strings.ContainsFunc(id, bad)
}

// Title is the name to show for a key that gives none: "siege-tank" is "Siege Tank".
func Title(key string) string {
	words := strings.FieldsFunc(key, func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	for i, w := range words {
		words[i] = Capital(w)
	}
	return strings.Join(words, " ")
}

// Capital raises the first letter.
func Capital(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToTitle(r)) + text[size:]
}

// A puts "a" or "an" before a noun, by the sound that it most likely starts with.
func A(noun string) string {
	word := strings.ToLower(norm.NFD.String(noun))
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(word, p) })
	}
	vowel := starts("a", "e", "i", "o", "u")
	soundsLikeConsonant := starts("unit", "unio", "unic", "univ", "unif", "use", "uti", "eu", "one-")
	if vowel && !soundsLikeConsonant || starts("hour", "honour", "honor", "heir") {
		return "an " + noun
	}
	return "a " + noun
}

// Count writes "1 card" or "3 cards".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Singular is one of what a plural most likely names. Any other noun comes back as it is.
func Singular(noun string) string {
	for _, ending := range [][2]string{
		{"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"chaos", "chaos"}, {"gas", "gas"}, {"zombies", "zombie"},
		{"wolves", "wolf"}, {"elves", "elf"}, {"dwarves", "dwarf"}, {"thieves", "thief"}, {"lives", "life"},
		{"heroes", "hero"}, {"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"s", ""},
	} {
		if stem, ok := strings.CutSuffix(noun, ending[0]); ok && len(noun) > 2 {
			return stem + ending[1]
		}
	}
	return noun
}

// Span writes "1 to 4", or "2" for a range of one number.
func Span(low, high int) string {
	if low == high {
		return fmt.Sprint(low)
	}
	return fmt.Sprint(low, " to ", high)
}

// And joins a list as "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or joins a list as "a, b or c".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Unprintable tells whether a character could steer a terminal or hide text.
func Unprintable(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == unicode.MaxASCII
	}
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Printable makes outside text safe to show on one line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case Unprintable(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// Quote shows what someone typed, cut to a length that fits a message.
func Quote(text string) string { return `"` + Printable(Clip(text, 2*MaxLength)) + `"` }

// Clip cuts a text that has more than so many characters.
func Clip(text string, most int) string {
	for i := range text {
		if most <= 0 {
			return text[:i] + "…"
		}
		most--
	}
	return text
}

// Tidy puts a text on one line, with single spaces and its accents composed.
func Tidy(text string) string {
	if isPlain(text) && !strings.Contains(text, "  ") {
		return strings.TrimSpace(text)
	}
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// Suggest is the likely fix for a name that is none of the known ones.
func Suggest(typed string, known []string) string {
	const listed = 20
	if len(known) == 0 {
		return "there are none to choose from"
	}
	if near := Nearest(typed, known); near != "" {
		return fmt.Sprintf("did you mean %s?", near)
	}
	if len(known) > listed {
		return "use one of " + strings.Join(known[:listed], ", ") + ", …"
	}
	return "use " + Or(known)
}

// Nearest is the only name that starts as typed, or else the only one that is a slip or two away.
func Nearest(typed string, known []string) string {
	if typed == "" || len(typed) > 4*MaxLength {
		return ""
	}
	var starts, closest []string
	length := utf8.RuneCountInString(typed)
	best := 1 + length/4
	for _, name := range known {
		if strings.HasPrefix(name, typed) {
			starts = append(starts, name)
		}
		if gap := length - utf8.RuneCountInString(name); max(gap, -gap) > best {
			continue
		}
		switch d := levenshtein.ComputeDistance(typed, name); {
		case d < best:
			best, closest = d, []string{name}
		case d == best:
			closest = append(closest, name)
		}
	}
	for _, found := range [][]string{starts, closest} {
		if len(found) == 1 {
			return found[0]
		}
	}
	return ""
}

// Each names every one of some things.
func Each[T any](things iter.Seq[T], name func(T) string) (all []string) {
	for thing := range things {
		all = append(all, name(thing))
	}
	return all
}

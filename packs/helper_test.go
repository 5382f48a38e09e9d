package packs

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/lang"
)

func TestMain(m *testing.M) {
	xdg.ConfigHome = filepath.Join("testdata", "no user's folder")
	os.Exit(m.Run())
}

// ownFolder gives a test an empty user's folder.
func ownFolder(t *testing.T) string {
	before := xdg.ConfigHome
	xdg.ConfigHome = t.TempDir()
	t.Cleanup(func() { xdg.ConfigHome = before })
	return UserDir()
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// write makes a file and its folders, and gives its path.
func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func tinyText(t testing.TB) string { return readFile(t, "testdata/tiny/pack.toml") }

// onTiny compiles overlays, which messages call a.toml, b.toml and so on, on the tiny pack.
func onTiny(t testing.TB, overlays ...string) (*game.Rules, error) {
	files := []game.File{{Name: mainFile, Text: tinyText(t)}}
	for i, text := range overlays {
		files = append(files, game.File{Name: string(rune('a'+i)) + ".toml", Text: text})
	}
	return Compile(game.Recipe{}, files)
}

func sound(t testing.TB, overlays ...string) *game.Rules {
	t.Helper()
	r, err := onTiny(t, overlays...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustLoad(t testing.TB, pack string, with ...string) *game.Rules {
	t.Helper()
	r, err := Load(game.Recipe{Pack: pack, With: with})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got %.600v\nwant an error with %q", err, part)
		}
	}
}

// sameRules compares two books, with their written rules as sentences, wherever those were written.
func sameRules(a, b *game.Rules) bool {
	plain := func(r *game.Rules) (book rules.Book, sentences []string) {
		book = *r.Book
		for _, rule := range book.Program.Rules {
			if !strings.Contains(rule.Name, ".research.") {
				sentences = append(sentences, lang.Speaker{Program: r.Program}.Rule(rule))
			}
		}
		slices.Sort(sentences)
		for _, table := range book.Research {
			for _, row := range table.Rows {
				sentence := lang.Speaker{Program: r.Program}.Rule(row.Rule)
				sentences = append(sentences, fmt.Sprint(table.Dice, row.Source, sentence))
			}
		}
		book.Clock.Cards = slices.Clone(book.Clock.Cards)
		for i := range book.Clock.Cards {
			book.Clock.Cards[i].Do = nil
		}
		book.Written, book.Research = rules.Written{}, nil
		return book, sentences
	}
	first, firstSentences := plain(a)
	second, secondSentences := plain(b)
	return reflect.DeepEqual(first, second) && slices.Equal(firstSentences, secondSentences)
}

// findings is a report, with all that was told on the way.
type findings struct {
	*Report
	Sound []string
}

func checked(base string, all []string) (f findings) {
	f.Report = Check(base, all, func(line string) { f.Sound = append(f.Sound, line) })
	return f
}

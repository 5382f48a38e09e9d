package tomlfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

const awkward = `# a = [ "
a = """
b = '[[[[[[[[ \"""
"""""
[c . "d.e]"] # ]
f.g = { h = 1.5, i = [
  { j = '\' },
  { k = "\"=" },
], l = {
  m = 1979-05-27T07:32:00.5Z, # n = 1
} }
[[o]]
p = '''
'''
q = 1`

func keyLines(n *node) (lines []string) {
	for _, key := range n.keys {
		lines = append(append(lines, fmt.Sprint(key.key, ":", key.line)), keyLines(key)...)
	}
	return lines
}

func TestEachKeyHasItsLine(t *testing.T) {
	for _, text := range []string{awkward, "\ufeff" + strings.ReplaceAll(awkward, "\n", "\r\n")} {
		d, err := new(Budget).parse("a.toml", text, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := strings.Join(keyLines(d.root),
			" "), "a:2 c:5 d.e]:5 f:6 g:6 h:6 i:6 j:7 k:8 l:9 m:10 o:12 p:13 q:15"; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPeekReadsOneTableHoweverItIsWritten(t *testing.T) {
	type head struct {
		At
		Name Ref `key:"name"`
	}
	for text, line := range map[string]int{
		"[a]\nname = 'no'\n[ \"Head\" ]\nname = 'yes'\n[b]\nbroken": 4,
		"\ufeffHEAD.name = 'yes'\nb = [\n1]":                        1,
		"a = 1\r\nhead = { name = 'yes' }\r\n[a.head]":              2,
	} {
		got, err := Peek[head]("a.toml", text, "head")
		if err != nil || got.Name.ID != "yes" || got.Name.Line() != line {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

// FuzzScan holds that the scan sees the keys that the library does, or its limits would guard nothing.
func FuzzScan(f *testing.F) {
	f.Add(awkward)
	f.Fuzz(func(t *testing.T, text string) {
		found, err := new(Budget).scan("a.toml", text)
		if err != nil {
			return
		}
		_, _ = Peek[struct{ At }]("a.toml", text, "a") // it must not panic
		meta, err := toml.Decode(text, new(map[string]any))
		if err != nil {
			return
		}
		if len(found.lines) != len(meta.Keys()) {
			t.Fatalf("the scan found %d keys, and the library %d", len(found.lines), len(meta.Keys()))
		}
		for _, key := range meta.Keys() {
			if len(key) > MaxKeyParts {
				t.Fatalf("%s passed the scan", key)
			}
		}
	})
}

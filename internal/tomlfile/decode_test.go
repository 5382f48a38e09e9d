package tomlfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func builtInTexts(t testing.TB) map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{"../../packs/*/*.toml", "../../packs/*/*/*.toml"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[path] = string(text)
		}
	}
	if len(texts) == 0 {
		t.Fatal("there are no built-in files")
	}
	return texts
}

func TestBuiltInFilesAreReadQuickly(t *testing.T) {
	for path, text := range builtInTexts(t) {
		if _, ok := decodeQuickly(text); !ok {
			t.Errorf("%s needs the slow library", path)
		}
	}
}

func FuzzBothLibrariesReadAlike(f *testing.F) {
	for _, text := range builtInTexts(f) {
		f.Add(text)
	}
	for _, text := range []string{
		"", "\ufeffa = 1\r\n", "a = {\n b = 1,\n}", `"é\u00e9".'b c' = [1.5, true, {c.d = []}, [{e = ""}]]`,
		"[[a]]\nb = 1", "a = 1979-05-27", "a = \"\"\"\r\nb\\\r\n c\r\nd\"\"\"", "[a.b]\n[a]\nc = 0x1f",
		"a = '''\r\nb'''",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if new(Budget).Spend("", text) != nil {
			return
		}
		got, ok := decodeQuickly(text)
		if !ok {
			return
		}
		want, err := decodeSurely(text)
		spell := func(d decoded) string {
			return strings.NewReplacer("[]map[string]interface", "[]interface", "map[string]interface {}", "").
				Replace(fmt.Sprintf("%#v %q", d.root, d.keys))
		}
		if err != nil || spell(got) != spell(want) {
			t.Errorf("%q is read as\n%s\nand not\n%s, %v", text, spell(got), spell(want), err)
		}
	})
}

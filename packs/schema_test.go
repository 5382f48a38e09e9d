package packs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"invader/internal/ai/commander"
	"invader/internal/golden"
	"invader/internal/tomlfile"
)

// tomlFiles lists the rule files under a folder.
func tomlFiles(t *testing.T, fsys fs.FS) (files []string) {
	err := fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".toml" && name != "measures.toml" {
			files = append(files, name)
		}
		return err
	})
	if err != nil || files == nil {
		t.Fatal("no files: ", err)
	}
	return files
}

// validator checks TOML texts against a format's schema.
func validator(t *testing.T, f format) func(text string) error {
	text, err := f.schema()
	if err != nil {
		t.Fatal(err)
	}
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource(f.schemaFile, doc) != nil {
		t.Fatal("the schema is not JSON: ", err)
	}
	schema := compiler.MustCompile(f.schemaFile)
	return func(text string) error {
		var value map[string]any
		if _, err := toml.Decode(text, &value); err != nil {
			t.Fatal(err)
		}
		asJSON, _ := json.Marshal(value) // as an editor sees it
		plain, err := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(plain)
	}
}

func TestTheSchemaFilesAreCurrent(t *testing.T) {
	for _, f := range formats {
		text, err := f.schema()
		if err != nil {
			t.Fatal(err)
		}
		golden.File(t, "../schemas/"+f.schemaFile, string(text))
	}
}

func TestTheSchemasAcceptEveryShippedFile(t *testing.T) {
	for _, f := range formats {
		validate := validator(t, f)
		for _, file := range tomlFiles(t, os.DirFS(".")) {
			if formatOf(file).schemaFile != f.schemaFile {
				continue
			}
			if err := validate(readFile(t, file)); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

func TestTheSchemaAcceptsEveryMechanic(t *testing.T) {
	const dir = "../tests/mechanics/"
	validate := validator(t, formats[0])
	for _, file := range tomlFiles(t, os.DirFS(dir)) {
		if err := validate(readFile(t, dir+file)); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestTheSchemaRefusesWhatTheLoaderDoes(t *testing.T) {
	validate := validator(t, formats[0])
	for _, m := range misshapen {
		if validate(m.text) == nil {
			t.Errorf("the schema accepts\n%s", m.text)
		}
	}
}

// leaves visits each key that takes a value, with a path that leads to it.
func leaves(s *tomlfile.Shape, path []string, visit func(key string, s *tomlfile.Shape)) {
	switch s.Kind {
	case tomlfile.Table:
		for i := range s.Keys {
			leaves(&s.Keys[i], append(slices.Clip(path), s.Keys[i].Key), visit)
		}
	case tomlfile.Entries:
		leaves(s.Item, append(slices.Clip(path), append(slices.Clip(s.Choices), "1")[0]), visit)
	default:
		visit(strings.Join(path, "."), s)
	}
}

// Every key gets values of each type, and values on both sides of its limits.
func TestTheSchemasAndTheLoaderAgreeOnEveryKey(t *testing.T) {
	for _, f := range formats {
		validate, shape := validator(t, f), f.shape()
		leaves(&shape, nil, func(key string, s *tomlfile.Shape) {
			values := []string{"true", "1.5", "[[1]]"}
			for _, n := range []int{s.Low - 1, s.Low, s.High, s.High + 1} {
				values = append(values, fmt.Sprint(n), `"`+strings.Repeat("é", max(0, n))+`"`)
				if s.Kind == tomlfile.List {
					item := append(slices.Clip(s.Item.Choices), "x")[0]
					values = append(values, "["+strings.Repeat(`"`+item+`",`, max(0, n))+"]")
				}
			}
			for _, choice := range s.Choices {
				values = append(values, `"`+choice+`"`)
			}
			for _, value := range values {
				text := key + " = " + value
				loader, schema := mergeRefuses(f, text), schemaRefuses(validate(text))
				if loader != schema {
					t.Errorf("%.100s: the loader refuses it: %v; the schema: %v", text, loader, schema)
				}
			}
		})
	}
}

// mergeRefuses tells whether a file has a wrong value, whatever else it lacks.
func mergeRefuses(f format, text string) bool {
	c := &tomlfile.Checker{}
	mergers[f.schemaFile](c, c.Parse("a.toml", text))
	for _, p := range c.Problems {
		if !strings.HasSuffix(p.What, "is missing") && !strings.HasPrefix(p.Fix, "give it at least") {
			return true
		}
	}
	return false
}

var mergers = map[string]func(*tomlfile.Checker, *tomlfile.Doc){
	"pack.schema.json":      func(c *tomlfile.Checker, d *tomlfile.Doc) { tomlfile.Merge[packFile](c, d) },
	"commander.schema.json": func(c *tomlfile.Checker, d *tomlfile.Doc) { tomlfile.Merge[commander.Preset](c, d) },
}

// schemaRefuses is the same for a schema.
func schemaRefuses(err error) bool {
	if err == nil {
		return false
	}
	return slices.ContainsFunc(strings.Split(err.Error(), "\n")[1:], func(line string) bool {
		return !slices.ContainsFunc([]string{"missing propert", "validation failed"},
			func(excuse string) bool { return strings.Contains(line, excuse) })
	})
}

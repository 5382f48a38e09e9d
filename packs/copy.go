package packs

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/textfile"
)

// Copy writes a built-in pack into a folder that is new or empty, with the
// schemas that its files point editors to.
func Copy(name, dir string) error {
	ids, folders := listing(builtIn, ".", "")
	i := slices.Index(ids, names.Fold(name))
	if i < 0 {
		return fmt.Errorf("there is no built-in pack %s; %s", names.Quote(name), names.Suggest(names.Fold(name), ids))
	}
	dir = filepath.Clean(dir)
	if info, err := os.Stat(dir); err == nil && (!info.IsDir() || !isEmpty(dir)) {
		return textfile.Problem{File: dir, What: "is already there, and nothing is overwritten", Fix: "name a new or empty folder"}
	}
	files, err := editable(folders[i])
	if err != nil {
		return err
	}
	for name, text := range files {
		to := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(to), 0o777), os.WriteFile(to, text, 0o666)); err != nil {
			return textfile.Unwritable(dir, err)
		}
	}
	return nil
}

func isEmpty(dir string) bool {
	entries, err := os.ReadDir(dir)
	return err == nil && len(entries) == 0
}

// editable is a built-in pack's files as they are handed out.
func editable(folder string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, f := range formats {
		schema, err := f.schema()
		if err != nil {
			return nil, err
		}
		files[f.schemaFile] = schema
	}
	return files, fs.WalkDir(builtIn, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := builtIn.ReadFile(name)
		name = strings.TrimPrefix(name, folder+"/")
		if path.Ext(name) == ".toml" {
			text = append(fmt.Appendf(nil, "#:schema %s\n", schemaPath(name)), text...)
		}
		files[name] = text
		return err
	})
}

// schemaPath leads from one of a pack's files to its schema.
func schemaPath(name string) string {
	if path.Dir(name) == "." {
		return "./" + formatOf(name).schemaFile
	}
	return "../" + formatOf(name).schemaFile
}

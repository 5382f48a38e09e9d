package packs

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"invader/internal/names"
	"invader/internal/textfile"
)

// Copy writes out something built in, to edit: a pack into a folder, or into a
// file some inherited rules, or one of the presets and overlays that serve every pack.
func Copy(name, to string) error {
	id := names.Fold(name)
	if folder, ok := listed(builtIn, ".", "", id); ok {
		return copyPack(folder, to)
	}
	if id == ordersID || id == yourSideID {
		return copyCommon(id+".toml", to)
	}
	known := append(BuiltIn(), ordersID, yourSideID)
	for _, x := range extras {
		if file, ok := listed(common, x.folder, ".toml", id); ok {
			return copyCommon(file, to)
		}
		ids, _ := listing(common, x.folder, ".toml")
		known = append(known, ids...)
	}
	return fmt.Errorf("there is nothing called %s to copy; %s", names.Quote(name), names.Suggest(id, known))
}

func copyCommon(file, to string) error {
	if !strings.EqualFold(filepath.Ext(to), ".toml") {
		return textfile.Problem{
			File: to, What: "is not a name for a copy of the one file " + path.Base(file), Fix: "end it in .toml",
		}
	}
	if _, err := os.Lstat(to); err == nil {
		return textfile.Problem{File: to, What: alreadyThere, Fix: "name a new file"}
	}
	text, err := fs.ReadFile(common, file)
	if err != nil {
		return err
	}
	return writeFile(to, text)
}

const alreadyThere = "is already there, and nothing is overwritten"

// writeFile writes a file, and any folders that it needs.
func writeFile(name string, text []byte) error {
	if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, text, 0o666)); err != nil {
		return textfile.Unwritable(name, err)
	}
	return nil
}

// copyPack adds the schemas that the files point editors to.
func copyPack(folder, dir string) error {
	files, err := editable(folder)
	if err != nil {
		return err
	}
	return fill(dir, files)
}

// fill writes files into a folder that is new or empty.
func fill(dir string, files map[string][]byte) error {
	dir = filepath.Clean(dir)
	if info, err := os.Stat(dir); err == nil && (!info.IsDir() || !isEmpty(dir)) {
		return textfile.Problem{File: dir, What: alreadyThere, Fix: "name a new or empty folder"}
	}
	for name, text := range files {
		if err := writeFile(filepath.Join(dir, name), text); err != nil {
			return err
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

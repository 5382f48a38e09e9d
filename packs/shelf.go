package packs

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
)

// shelf is a folder of named files.
type shelf struct {
	fsys     fs.FS
	dir, sub string
}

// shelves is where a pack's named files of one kind are: in the pack, among those
// that serve every pack, and then in the user's folder.
func (p *Pack) shelves(sub string) []shelf {
	return []shelf{{p.FS, p.Dir, sub}, {common, commonDir, sub}, {os.DirFS(UserDir()), UserDir(), sub}}
}

// Some of a pack's shelves: its own, the common one, those that every pack has, and those that are not the user's.
func ownShelf(all []shelf) []shelf      { return all[:1] }
func commonShelf(all []shelf) []shelf   { return all[1:2] }
func sharedShelves(all []shelf) []shelf { return all[1:] }
func givenShelves(all []shelf) []shelf  { return all[:len(all)-1] }

func shelved(shelves []shelf) (all []string) {
	for _, s := range shelves {
		ids, _ := listing(s.fsys, s.sub, ".toml")
		all = append(all, slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(all, id) })...)
	}
	return all
}

// fetch reads a file by its name on one of some shelves, or else by its path.
func fetch(what, name string, shelves []shelf) (game.File, error) {
	for _, s := range shelves {
		if file, ok := listed(s.fsys, s.sub, ".toml", names.Fold(name)); ok {
			return read(s.fsys, s.dir, file)
		}
	}
	if _, err := os.Stat(name); err != nil {
		return game.File{}, fmt.Errorf("there is no %s or file %s; %s",
			what, names.Quote(name), names.Suggest(names.Fold(name), shelved(shelves)))
	}
	return read(os.DirFS(filepath.Dir(name)), filepath.Dir(name), filepath.Base(name))
}

// stem is the id that a file's name gives it.
func stem(file game.File) string { return Stem(file.Name) }

// Stem is the id of the pack, overlay or preset with a name or a path.
func Stem(name string) string {
	if strings.EqualFold(filepath.Base(name), mainFile) {
		name = filepath.Dir(name)
	}
	return strings.TrimSuffix(names.Fold(filepath.Base(name)), ".toml")
}

// isFolder is asked before anything is opened as one, since opening a pipe would wait for ever.
func isFolder(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}

// listing is the files of a folder that have a suffix, or with no suffix its
// folders, by folded name. It leaves out the hidden ones.
func listing(fsys fs.FS, dir, suffix string) (ids, files []string) {
	if !isFolder(fsys, dir) {
		return nil, nil
	}
	entries, _ := fs.ReadDir(fsys, dir) // an unreadable folder lists nothing
	for _, e := range entries {
		name := path.Join(dir, e.Name())
		id, ok := strings.CutSuffix(names.Fold(e.Name()), suffix)
		if ok && !strings.HasPrefix(id, ".") && id != "" && (suffix != "" || isFolder(fsys, name)) {
			ids = append(ids, names.Printable(id))
			files = append(files, name)
		}
	}
	return ids, files
}

// listed finds one of a listing's files by its id.
func listed(fsys fs.FS, dir, suffix, id string) (file string, ok bool) {
	ids, files := listing(fsys, dir, suffix)
	if i := slices.Index(ids, id); i >= 0 {
		return files[i], true
	}
	return "", false
}

// read reads one rule file of a folder.
func read(fsys fs.FS, dir, name string) (game.File, error) {
	shown := filepath.Join(dir, name)
	info, err := fs.Stat(fsys, name)
	if err != nil {
		problem := textfile.Unreadable(shown, err)
		if link, err := fs.Lstat(fsys, name); err == nil && link.Mode()&fs.ModeSymlink != 0 {
			problem.What = "is a link that is broken, or leads out of its pack's folder"
			problem.Fix = "put the file itself here"
		}
		return game.File{}, problem
	}
	if !info.Mode().IsRegular() {
		return game.File{}, textfile.Problem{File: shown, What: "is not an ordinary file", Fix: "name a .toml file"}
	}
	f, err := fsys.Open(name)
	if err != nil {
		return game.File{}, textfile.Unreadable(shown, err)
	}
	defer f.Close()
	text, err := textfile.Read(shown, f, MaxFileSize)
	return game.File{Name: shown, Text: text}, err
}

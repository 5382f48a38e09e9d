package packs

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

//go:embed starcraft garden
var builtIn embed.FS

// Default is the pack that is played unless another is named.
const Default = "starcraft"

// Limits on what is read.
const (
	MaxFileSize = 1 << 20
	MaxPackSize = 4 << 20
	MaxFiles    = 200
	MaxOverlays = 32
)

const mainFile = "pack.toml"

// UserDir is the folder whose packs and overlays folders hold the user's own.
func UserDir() string { return filepath.Join(xdg.ConfigHome, "invader") }

// Pack is a folder of rule files. Close it when done.
type Pack struct {
	ID   string
	Dir  string // as messages show it
	FS   fs.FS
	root *os.Root
}

// Close releases the folder.
func (p *Pack) Close() {
	if p.root != nil {
		_ = p.root.Close() // it was only read
	}
}

// listing is the entries of a folder that are not hidden, by folded name without the suffix.
func listing(fsys fs.FS, dir, suffix string) (ids, files []string) {
	entries, _ := fs.ReadDir(fsys, dir) // a missing folder lists nothing
	for _, e := range entries {
		name := e.Name()
		if id, ok := strings.CutSuffix(names.Fold(name), suffix); ok && !strings.HasPrefix(name, ".") {
			ids, files = append(ids, id), append(files, path.Join(dir, name))
		}
	}
	return ids, files
}

// Names lists the built-in packs, the default first, and then the user's.
func Names() []string {
	ours, _ := listing(builtIn, ".", "")
	theirs, _ := listing(os.DirFS(UserDir()), "packs", "")
	all := []string{Default}
	for _, id := range append(ours, theirs...) {
		if !slices.Contains(all, id) {
			all = append(all, id)
		}
	}
	return all
}

// Find opens a pack by its built-in name, its name in the user's folder, or its path.
func Find(name string) (*Pack, error) {
	id := names.Fold(name)
	if ids, dirs := listing(builtIn, ".", ""); slices.Contains(ids, id) {
		sub, err := fs.Sub(builtIn, dirs[slices.Index(ids, id)])
		return &Pack{ID: id, Dir: id, FS: sub}, err
	}
	dir := name
	if strings.EqualFold(filepath.Base(name), mainFile) {
		dir = filepath.Dir(name)
	}
	if _, err := os.Stat(dir); err != nil {
		ids, dirs := listing(os.DirFS(UserDir()), "packs", "")
		i := slices.Index(ids, id)
		if i < 0 {
			return nil, fmt.Errorf("there is no pack or folder %s; %s", names.Quote(name), names.Suggest(id, Names()))
		}
		dir = filepath.Join(UserDir(), dirs[i])
	}
	// A Root keeps links from leading out of the pack's folder.
	root, err := os.OpenRoot(dir)
	if err != nil {
		problem := textfile.Unreadable(dir, err)
		problem.Fix = "a pack is a folder that holds " + mainFile
		return nil, problem
	}
	return &Pack{ID: names.Fold(filepath.Base(dir)), Dir: dir, FS: root.FS(), root: root}, nil
}

// read reads one rule file of a folder.
func read(fsys fs.FS, dir, name string) (game.File, error) {
	shown := filepath.Join(dir, name)
	if info, err := fs.Stat(fsys, name); err != nil {
		return game.File{}, textfile.Unreadable(shown, err)
	} else if !info.Mode().IsRegular() {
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

// Files reads the pack's own files: pack.toml, and then the other .toml files by name.
func (p *Pack) Files() (files []game.File, err error) {
	ids, all := listing(p.FS, ".", ".toml")
	i := slices.Index(ids, strings.TrimSuffix(mainFile, ".toml"))
	if i < 0 {
		return nil, textfile.Problem{File: p.Dir, What: "has no " + mainFile, Fix: "`invader pack copy " + Default + " DIR` writes a pack to start from"}
	}
	size := 0
	for n, name := range slices.Concat(all[i:i+1], all[:i], all[i+1:]) {
		file, err := read(p.FS, p.Dir, name)
		if err != nil {
			return nil, err
		}
		if size += len(file.Text); size > MaxPackSize || n == MaxFiles {
			return nil, textfile.Problem{File: p.Dir, What: fmt.Sprintf("holds more than %d files or %d MB of rules", MaxFiles, MaxPackSize>>20), Fix: "move other .toml files out of it"}
		}
		files = append(files, file)
	}
	return files, nil
}

// Overlay is a file of changes to a pack.
type Overlay struct {
	ID, Title, About string
	Kind             Kind
	Needs            string
	File             game.File
}

// shelf is a folder of named files.
type shelf struct {
	fsys     fs.FS
	dir, sub string
}

// shelves is where a pack's named files of one kind are: in the pack, then in the user's folder.
func (p *Pack) shelves(sub string) []shelf {
	return []shelf{{p.FS, p.Dir, sub}, {os.DirFS(UserDir()), UserDir(), sub}}
}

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
		ids, files := listing(s.fsys, s.sub, ".toml")
		if i := slices.Index(ids, names.Fold(name)); i >= 0 {
			return read(s.fsys, s.dir, files[i])
		}
	}
	if _, err := os.Stat(name); err != nil {
		return game.File{}, fmt.Errorf("there is no %s or file %s; %s", what, names.Quote(name), names.Suggest(names.Fold(name), shelved(shelves)))
	}
	return read(os.DirFS(filepath.Dir(name)), filepath.Dir(name), filepath.Base(name))
}

// stem is the id that a file's name gives it.
func stem(file game.File) string {
	return strings.TrimSuffix(names.Fold(filepath.Base(file.Name)), ".toml")
}

// OverlayNames lists the pack's overlays, and then the user's.
func (p *Pack) OverlayNames() []string { return shelved(p.shelves("overlays")) }

// Overlay reads an overlay by its name or its path.
func (p *Pack) Overlay(name string) (Overlay, error) {
	file, err := fetch("overlay", name, p.shelves("overlays"))
	if err != nil {
		return Overlay{}, err
	}
	doc, err := tomlfile.Parse(file.Name, file.Text)
	if err != nil {
		return Overlay{}, err
	}
	// Its problems are reported when it is laid on a pack.
	head := tomlfile.Peek[overlayFile](doc, "overlay")
	id := stem(file)
	return Overlay{id, cmp.Or(head.Name, names.Title(names.Printable(id))), head.About, head.Kind, head.Needs.ID, file}, nil
}

package packs

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

// Overlay is a file of changes to a pack.
type Overlay struct {
	ID, Title, About string
	Kind             Kind
	Pack, Needs      string
	File             game.File
	needsLine        int
}

// shelf is a folder of named files.
type shelf struct {
	fsys     fs.FS
	dir, sub string
}

// shelves is where a pack's named files of one kind are: in the pack, among those
// that serve every pack, and then in the user's folder.
func (p *Pack) shelves(sub string) []shelf {
	return []shelf{{p.FS, p.Dir, sub}, {common, "common", sub}, {os.DirFS(UserDir()), UserDir(), sub}}
}

// Some of a pack's shelves: its own, those that every pack has, and those that are not the user's.
func ownShelf(all []shelf) []shelf      { return all[:1] }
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

// OverlayNames lists the pack's overlays, and then those of the user's that are not for another pack.
func (p *Pack) OverlayNames() []string {
	shelves := p.shelves(overlayFolder)
	given := shelved(givenShelves(shelves))
	return slices.DeleteFunc(shelved(shelves), func(id string) bool {
		if slices.Contains(given, id) {
			return false
		}
		o, _ := p.Overlay(id) // a broken one stays listed, and says what is wrong when chosen
		return o.Pack != "" && o.Pack != p.ID
	})
}

// Overlay reads an overlay by its name or its path.
func (p *Pack) Overlay(name string) (Overlay, error) {
	file, err := fetch("overlay", name, p.shelves(overlayFolder))
	if err != nil {
		return Overlay{}, err
	}
	// Its other problems are reported when it is laid on a pack.
	head, err := tomlfile.Peek[overlayFile](file.Name, file.Text, "overlay")
	if err != nil {
		return Overlay{}, err
	}
	id := stem(file)
	return Overlay{
		ID: id, Title: cmp.Or(head.Name, names.Title(names.Printable(id))), About: head.About,
		Kind: head.Kind, Pack: head.Pack.ID, Needs: head.Needs.ID, File: file, needsLine: head.Needs.Line(),
	}, nil
}

package packs

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

//go:embed starcraft garden keep wildfire
var builtIn embed.FS

// Default is the pack that is played unless another is named.
const Default = "starcraft"

// Limits on what is read.
const (
	MaxFileSize = 1 << 20
	MaxFiles    = 200
	MaxOverlays = 32
)

const (
	mainID        = "pack"
	mainFile      = mainID + ".toml"
	packFolder    = "packs"
	overlayFolder = "overlays"
)

// UserDir is the folder whose packs and overlays folders hold the user's own.
func UserDir() string { return filepath.Join(xdg.ConfigHome, "invader") }

// Pack is a folder of rule files. Close it when done.
type Pack struct {
	ID      string
	Dir     string // as messages show it
	FS      fs.FS
	name    string // that it was found by
	root    *os.Root
	boarded *bool          // once it is known
	files   []game.File    // once they are read
	plain   *game.Rules    // once it is loaded
	parsed  tomlfile.Cache // nil unless it is to be loaded many times
}

// Close releases the folder.
func (p *Pack) Close() {
	if p.root != nil {
		_ = p.root.Close() // it was only read
	}
}

// BuiltIn lists the packs that come with the program.
func BuiltIn() []string {
	ids, _ := listing(builtIn, ".", "")
	return ids
}

// Names lists the built-in packs, the default first, and then the user's.
func Names() []string {
	theirs, _ := listing(os.DirFS(UserDir()), packFolder, "")
	all := []string{Default}
	for _, id := range append(BuiltIn(), theirs...) {
		if !slices.Contains(all, id) {
			all = append(all, id)
		}
	}
	return all
}

// Find opens a pack by its built-in name, its name in the user's folder, or its path.
func Find(name string) (*Pack, error) {
	id := names.Fold(name)
	if dir, ok := listed(builtIn, ".", "", id); ok {
		sub, err := fs.Sub(builtIn, dir)
		return &Pack{ID: id, Dir: id, FS: sub, name: name}, err
	}
	dir := name
	if strings.EqualFold(filepath.Base(name), mainFile) {
		dir = filepath.Dir(name)
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		own, ok := listed(os.DirFS(UserDir()), packFolder, "", id)
		switch {
		case ok:
			dir = filepath.Join(UserDir(), own)
		case err == nil:
			return nil, textfile.Problem{
				File: name, What: "is not a pack, which is a folder that holds " + mainFile,
				Fix: "a single file is an overlay, so name it after with= or --with",
			}
		default:
			return nil, fmt.Errorf("there is no pack or folder %s; %s", names.Quote(name), names.Suggest(id, Names()))
		}
	}
	// A Root keeps links from leading out of the pack's folder.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, textfile.Unreadable(dir, err)
	}
	return &Pack{ID: names.Fold(filepath.Base(dir)), Dir: dir, FS: root.FS(), name: name, root: root}, nil
}

// Files reads the pack's own files: pack.toml, and then the other .toml files by name.
func (p *Pack) Files() (_ []game.File, err error) {
	if p.files == nil {
		p.files, err = p.readFiles()
	}
	return slices.Clone(p.files), err
}

func (p *Pack) readFiles() (files []game.File, err error) {
	ids, all := listing(p.FS, ".", ".toml")
	i := slices.Index(ids, mainID)
	if i < 0 {
		return nil, textfile.Problem{
			File: p.Dir, What: "has no " + mainFile,
			Fix: "`invader pack new DIR` writes a pack to start from",
		}
	}
	size := 0
	for n, name := range slices.Concat(all[i:i+1], all[:i], all[i+1:]) {
		file, err := read(p.FS, p.Dir, name)
		if err != nil {
			return nil, err
		}
		size += len(file.Text)
		if size > tomlfile.MaxBytes || n == MaxFiles {
			return nil, textfile.Problem{
				File: p.Dir,
				What: fmt.Sprintf("holds more than %d files or %d MB of rules", MaxFiles, tomlfile.MaxBytes>>20),
				Fix:  "move other .toml files out of it",
			}
		}
		files = append(files, file)
	}
	return files, nil
}

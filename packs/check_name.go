package packs

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/names"
)

// named checks whatever a name stands for. A known name wins over a path, as it does in play.
func (r *Report) named(name string) {
	id := names.Fold(name)
	if slices.Contains(Names(), id) {
		r.choose(name)
		return
	}
	if id == commander.Classic {
		r.pass(id, "as it has no file")
		return
	}
	if r.shelvedAs(id) {
		return
	}
	info, err := os.Stat(name)
	switch {
	case err != nil:
		r.unknown(name)
	case info.IsDir():
		r.choose(name)
	case holdsPack(filepath.Dir(name)):
		r.choose(folderOf(name))
	default:
		r.file(name)
	}
}

// shelvedAs checks the overlay or preset of some name on the first pack that has one, and tells whether any has.
func (r *Report) shelvedAs(id string) (found bool) {
	candidates := []string{r.pack}
	if !r.chosen {
		candidates = append(candidates, Names()...)
	}
	for i := 0; i < len(candidates) && !found; i++ {
		r.in(candidates[i], func(p *Pack) {
			for _, x := range extras {
				if slices.Contains(shelved(p.shelves(x.folder)), id) {
					x.check(r, p, id)
					found = true
				}
			}
		})
	}
	return found
}

func (r *Report) unknown(name string) {
	known := Names()
	r.in(r.pack, func(p *Pack) {
		for _, x := range extras {
			known = append(known, shelved(p.shelves(x.folder))...)
		}
	})
	r.fail(fmt.Errorf("there is no pack, overlay, commander or file %s; %s",
		names.Quote(name), names.Suggest(names.Fold(name), known)))
}

// file checks an overlay or a preset by its path. Its folder tells which it is, or else its keys do.
func (r *Report) file(name string) {
	kind := overlayExtra
	pack := r.pack
	dir := filepath.Dir(name)
	file, _ := fetch("file", name, nil) // whatever is wrong is reported when it is checked
	folder := filepath.Base(dir)
	if folder == commanderFolder || folder != overlayFolder && isPreset(file) {
		kind = presetExtra
	}
	if folder == kind.folder && !r.chosen && holdsPack(filepath.Dir(dir)) {
		pack = folderOf(dir)
	}
	r.in(pack, func(p *Pack) { kind.check(r, p, name) })
}

// folderOf is the folder that holds a file, spelled so that it is not taken for a built-in pack.
func folderOf(name string) string { return filepath.Dir(name) + string(filepath.Separator) }

func holdsPack(dir string) bool {
	_, ok := listed(os.DirFS(dir), ".", ".toml", mainID)
	return ok
}

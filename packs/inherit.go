package packs

import (
	"io/fs"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/tomlfile"
)

const inheritedOrders = "common/orders.toml"

// inheritable is the keys of [game] by which a pack inherits the house rule of that name.
var inheritable = []string{"active_path_builds", "two_step_depletion"}

// writes tells whether any of some files has one of some top-level keys.
func writes(docs []*tomlfile.Doc, keys ...string) bool {
	return slices.ContainsFunc(docs, func(d *tomlfile.Doc) bool { return slices.ContainsFunc(keys, d.Top().Has) })
}

// doneWithout is the parts that a pack has something of its own in place of.
func doneWithout(docs []*tomlfile.Doc) (parts []string) {
	if writes(docs, "turn", "actions") && !writes(docs, "factions", "planets") {
		return []string{"board", "deck", "target"}
	}
	if writes(docs, "turn") {
		parts = append(parts, "deck")
	}
	if writes(docs, "endings") {
		parts = append(parts, "target")
	}
	return parts
}

// inheritance is the built-in files that lie under a pack with a board. A save has its own copies, which are kept.
func inheritance(docs []*tomlfile.Doc, files []game.File) (inherited []game.File) {
	wanted := []string{"orders.toml"}
	for _, key := range inheritable {
		on := false
		for _, d := range docs {
			if table := d.Top().Key("game"); table.Has(key) {
				on = table.Key(key).True()
			}
		}
		if on {
			wanted = append(wanted, "overlays/"+strings.ReplaceAll(key, "_", "-")+".toml")
		}
	}
	for _, name := range wanted {
		text, _ := fs.ReadFile(common, name) // it is embedded
		file := game.File{Name: "common/" + name, Text: string(text), Inherited: true}
		if i := slices.IndexFunc(files, func(f game.File) bool { return f.Inherited && f.Name == file.Name }); i >= 0 {
			file = files[i]
		}
		inherited = append(inherited, file)
	}
	return inherited
}

package packs

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/tomlfile"
)

// The written rules that lie under every pack with a board, as `pack copy` names them.
const ordersID, yourSideID = "orders", "your-side"

var inheritedRules = []string{commonDir + "/" + ordersID + ".toml", commonDir + "/" + yourSideID + ".toml"}

// inheritance is the built-in files that lie under a pack with a board. A save has its own copies, which are kept.
func inheritance(docs []*tomlfile.Doc, files []game.File) (inherited []game.File) {
	wanted := []string{ordersID + ".toml", yourSideID + ".toml"}
	for _, key := range tomlfile.Keys[inheritsFile]() {
		on := false
		for _, d := range docs {
			if table := d.Top().Key("game"); table.Has(key) {
				on = table.Key(key).True()
			}
		}
		if on {
			wanted = append(wanted, overlayFolder+"/"+strings.ReplaceAll(key, "_", "-")+".toml")
		}
	}
	for _, name := range wanted {
		text, _ := fs.ReadFile(common, name) // it is embedded
		file := game.File{Name: commonDir + "/" + name, Text: string(text), Inherited: true}
		if i := slices.IndexFunc(files, func(f game.File) bool { return f.Inherited && f.Name == file.Name }); i >= 0 {
			file = files[i]
		}
		inherited = append(inherited, file)
	}
	return inherited
}

// isCommon tells whether a file is one of the overlays that serve every pack with a board.
func isCommon(file game.File) bool {
	name, within := strings.CutPrefix(filepath.ToSlash(file.Name), commonDir+"/"+overlayFolder+"/")
	_, err := fs.Stat(common, overlayFolder+"/"+name)
	return within && err == nil
}

// replacedOrders is the inherited orders that a later file has replaced or dropped, with the rule that each cited.
func replacedOrders(docs []*tomlfile.Doc) map[string]string {
	replaced := map[string]string{}
	for i, doc := range docs {
		if !slices.Contains(inheritedRules, doc.Name) {
			break
		}
		inherited := doc.Top().Key("orders")
		for _, name := range inherited.Keys() {
			if slices.ContainsFunc(docs[i+1:], func(d *tomlfile.Doc) bool { return d.Top().Key("orders").Has(name) }) {
				replaced["orders."+name] = inherited.Key(name).Key("rule").Written()
			}
		}
	}
	return replaced
}

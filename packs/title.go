package packs

import (
	"cmp"

	"invader/internal/names"
	"invader/internal/tomlfile"
)

// Describe is a pack's title and its line about itself, without the cost of loading it.
// A pack that cannot be read goes by its name, and loading it says what is wrong.
func Describe(name string) (title, about string) {
	title = names.Title(names.Printable(name))
	pack, err := Find(name)
	if err != nil {
		return title, ""
	}
	defer pack.Close()
	file, err := read(pack.FS, pack.Dir, mainFile)
	if err != nil {
		return title, ""
	}
	doc, err := tomlfile.Parse(file.Name, file.Text)
	if err != nil {
		return title, ""
	}
	head := tomlfile.Peek[gameFile](doc, "game")
	return cmp.Or(head.Name, title), head.About
}

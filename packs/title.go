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
	head, err := tomlfile.Peek[gameFile](file.Name, file.Text, "game")
	if err != nil {
		return title, ""
	}
	return cmp.Or(head.Name, title), head.About
}

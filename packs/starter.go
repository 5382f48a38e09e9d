package packs

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"invader/internal/names"
)

//go:embed starter.toml
var starter string

// New writes a small pack that plays at once into a folder that is new or empty. The game takes the folder's name.
func New(dir string) error {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	schema, err := formatOf(mainFile).schema()
	if err != nil {
		return err
	}
	const longest = 36 // with room for the mark of a cut
	title := strconv.Quote(names.Clip(names.Title(names.Printable(filepath.Base(whole))), longest))
	text := fmt.Sprintf("#:schema %s\n%s", schemaPath(mainFile), strings.Replace(starter, `"NAME"`, title, 1))
	return fill(dir, map[string][]byte{mainFile: []byte(text), formatOf(mainFile).schemaFile: schema})
}

package packs

import (
	"path"
	"slices"

	"invader/internal/tomlfile"
)

// format is a kind of file that people write.
type format struct {
	title, schemaFile string
	folder            string // of a pack, if its files have one of their own
	shape             func() tomlfile.Shape
}

var formats = []format{
	{title: "Invader pack or overlay", schemaFile: "pack.schema.json", shape: packShape},
}

// formatOf goes by the folder that one of a pack's files is in.
func formatOf(file string) format {
	folder := path.Base(path.Dir(file))
	return formats[max(0, slices.IndexFunc(formats, func(f format) bool { return f.folder == folder }))]
}

func (f format) schema() ([]byte, error) {
	shape := f.shape()
	return shape.Schema(f.title)
}

func packShape() tomlfile.Shape {
	shape := tomlfile.ShapeOf[packFile]()
	for key, choices := range map[string][]string{"words": termKeys(), "rules": ruleNumbers()} {
		shape.Keys[slices.IndexFunc(shape.Keys, func(s tomlfile.Shape) bool { return s.Key == key })].Choices = choices
	}
	return shape
}

package packs

import (
	"path"
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/game"
	"invader/internal/tomlfile"
	"invader/rules"
	"invader/rules/event"
)

// format is a kind of file that people write.
type format struct {
	title, schemaFile string
	folder            string // of a pack, if its files have one of their own
	shape             func() tomlfile.Shape
}

var formats = []format{
	{title: "Invader pack or overlay", schemaFile: "pack.schema.json", shape: packShape},
	{
		title: "Invader commander preset", schemaFile: "commander.schema.json", folder: commanderFolder,
		shape: presetShape,
	},
}

// formatOf goes by the folder that one of a pack's files is in.
func formatOf(file string) format {
	folder := path.Base(path.Dir(file))
	return formats[max(0, slices.IndexFunc(formats, func(f format) bool { return f.folder == folder }))]
}

// isPreset tells whether a file has more of a preset's keys than of a pack's.
func isPreset(file game.File) bool {
	return tomlfile.Fit[commander.Preset](file.Text) > tomlfile.Fit[packFile](file.Text)
}

func (f format) schema() ([]byte, error) {
	shape := f.shape()
	return shape.Schema(f.title)
}

func packShape() tomlfile.Shape {
	shape := tomlfile.ShapeOf[packFile]()
	shape.At("words").Choices = termKeys()
	shape.At("rules").Choices = rules.Citations()
	shape.At("headquarters").At("missions").Choices = event.NoMission.Names()[1:]
	return shape
}

func presetShape() tomlfile.Shape {
	shape := tomlfile.ShapeOf[commander.Preset]()
	for _, priority := range shape.At("priorities").Keys {
		if priority.Kind == tomlfile.Entries {
			for _, input := range commander.Inputs {
				priority.Item.Choices = append(priority.Item.Choices, input.Name)
			}
		}
	}
	return shape
}

package packs

import "invader/internal/tomlfile"

// Shapes is the keys of a pack or an overlay, and those of a commander's preset.
func Shapes() (pack, preset tomlfile.Shape) { return packShape(), presetShape() }

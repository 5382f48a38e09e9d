package history

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/BurntSushi/toml"

	"invader/internal/game"
	"invader/internal/textfile"
)

// compareRules refuses a change to the user's own rule files, with which a script
// would play another game. It tells whether the built-in ones have changed.
func compareRules(saved, now []game.File) (updated bool, err error) {
	changed := func(file game.File, how string) error {
		return textfile.Problem{
			File: file.Name, What: how + " since this game began, so a script would play another game",
			Fix: "put it back as it was to export the game; the save still plays by its own copy",
		}
	}
	for _, file := range missingFrom(saved, now) {
		if !file.Inherited && exists(file.Name) { // the built-in files are on no disk
			return false, changed(file, "has changed")
		}
		updated = true
	}
	for _, file := range missingFrom(now, saved) {
		stillRead := slices.ContainsFunc(now, func(other game.File) bool { return other.Name == file.Name })
		if !stillRead && !file.Inherited && (filepath.IsAbs(file.Name) || exists(filepath.Dir(file.Name))) {
			return false, changed(file, "has gone")
		}
		updated = true
	}
	return updated, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// missingFrom is those of some files whose rules none of the known ones has.
func missingFrom(known, files []game.File) []game.File {
	return slices.DeleteFunc(slices.Clone(files), func(file game.File) bool {
		return slices.ContainsFunc(known, func(other game.File) bool {
			return filepath.Base(other.Name) == filepath.Base(file.Name) && sameRules(other.Text, file.Text)
		})
	})
}

// sameRules lets comments, spacing and line endings differ. The order of keys may matter, so it may not.
func sameRules(a, b string) bool {
	if a == b {
		return true
	}
	var x, y map[string]any
	xKeys, xErr := toml.Decode(a, &x)
	yKeys, yErr := toml.Decode(b, &y)
	return xErr == nil && yErr == nil && reflect.DeepEqual(x, y) && reflect.DeepEqual(xKeys.Keys(), yKeys.Keys())
}

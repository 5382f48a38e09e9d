package save

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"invader/internal/textfile"
)

// Suffix ends a save's name.
const Suffix = ".save"

// Dir is the user's folder of saves.
func Dir() string { return filepath.Join(xdg.DataHome, "invader", "saves") }

// Saved is a game in the user's folder.
type Saved struct {
	Name, Path string
	Played     time.Time
}

// List is the user's saves, the last played first.
func List() (saves []Saved) {
	entries, _ := os.ReadDir(Dir()) // no folder, no saves
	for _, e := range entries {
		name, isSave := strings.CutSuffix(e.Name(), Suffix)
		if info, err := e.Info(); isSave && err == nil {
			saves = append(saves, Saved{name, filepath.Join(Dir(), e.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b Saved) int { return b.Played.Compare(a.Played) })
	return saves
}

// Locate is the path of a save that is given by its path, or by its name in the user's folder.
func Locate(name string) string {
	if _, err := os.Stat(name); err != nil {
		for _, s := range List() {
			if strings.EqualFold(s.Name, strings.TrimSuffix(name, Suffix)) {
				return s.Path
			}
		}
	}
	return name
}

// KeepAs saves a game under a new name, made of a word and the day, in the user's folder, and every step from now on.
func (l *Log) KeepAs(word string) error {
	if err := os.MkdirAll(Dir(), 0o750); err != nil {
		return unwritable(Dir(), err)
	}
	name := word + time.Now().Format("-2006-01-02")
	return l.Keep(textfile.UnusedPath(filepath.Join(Dir(), name), Suffix))
}

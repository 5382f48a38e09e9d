package packs

import (
	"os"
	"path/filepath"
)

// Folders is where a saved file may change what Check says of some names. Some may not be there yet.
func Folders(all []string) []string {
	withShelves := func(dir string) []string {
		return []string{dir, filepath.Join(dir, overlayFolder), filepath.Join(dir, commanderFolder)}
	}
	own := filepath.Join(UserDir(), packFolder)
	folders := append(withShelves(UserDir()), own)
	_, theirs := listing(os.DirFS(UserDir()), packFolder, "")
	for _, dir := range theirs {
		folders = append(folders, withShelves(filepath.Join(UserDir(), dir))...)
	}
	for _, name := range all {
		// A file that is saved by renaming, or a folder that is replaced, shows only in the folder above it.
		folders = append(folders, withShelves(filepath.Dir(filepath.Clean(name)))...)
		if target, err := filepath.EvalSymlinks(name); err == nil {
			folders = append(folders, filepath.Dir(target))
		}
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			folders = append(folders, withShelves(name)...)
		}
	}
	return folders
}

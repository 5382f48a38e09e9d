package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"invader/internal/game"
	"invader/packs"
)

// writeTenfold writes the default pack and its overlays to a folder, with ten of each faction, unit, planet and card.
// Every card's first order stays with the first factions, so that a game among those is busy.
func writeTenfold(dir string) error {
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		return err
	}
	pack, err := packs.Find(packs.Default)
	if err != nil {
		return err
	}
	defer pack.Close()
	if err := os.CopyFS(dir, pack.FS); err != nil {
		return err
	}
	overlays, _ := filepath.Glob(filepath.Join(dir, "overlays", "*")) // the pattern is sound
	for _, path := range overlays {
		// A deck of its own would leave the added factions with no orders.
		if text, _ := os.ReadFile(path); bytes.Contains(text, []byte("[deck")) {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	name, card := namesIn(r), regexp.MustCompile(`(?m)^(\d+)( = \{ orders = \["\w+)-\d:`)
	more := map[string]string{"seats.toml": fmt.Sprint("game.invaders = ", len(r.Factions)-1)}
	for _, file := range r.Files[1:] {
		if _, err := fs.Stat(pack.FS, filepath.Base(file.Name)); err != nil {
			continue // it is inherited
		}
		for n := 1; n < 10; n++ {
			text := file.Text
			for range 2 { // names can share the dot between them
				text = name.ReplaceAllString(text, fmt.Sprintf("${1}${2}-%d${3}", n))
			}
			text = card.ReplaceAllString(text, fmt.Sprintf("${1}-%d${2}:", n))
			more[fmt.Sprint("with-", n, "-", filepath.Base(file.Name))] = text
		}
	}
	return writeFiles(dir, more)
}

// namesIn matches a faction, a unit or a planet, with the character on each side.
func namesIn(r *game.Rules) *regexp.Regexp {
	var ids []string
	for _, u := range r.Units[1:] {
		ids = append(ids, u.ID)
	}
	for _, f := range r.Factions {
		ids = append(ids, f.ID)
	}
	for _, tile := range r.Tiles {
		ids = append(ids, tile.ID)
	}
	return regexp.MustCompile(`([\n."])(` + strings.Join(ids, "|") + `)([.\]"*: ])`)
}

func writeFiles(dir string, texts map[string]string) error {
	for name, text := range texts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

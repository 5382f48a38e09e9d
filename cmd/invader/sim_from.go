package main

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/save"
	"invader/internal/script"
	"invader/internal/sim"
	"invader/internal/textfile"
	"invader/packs"
)

// loadOrigin reads --from, whose rules take the place of the flags'.
func (f *simFlags) loadOrigin(cmd *cobra.Command) error {
	if f.from == "" {
		return nil
	}
	read := f.readScript
	path := save.Locate(f.from)
	if _, isSave := save.PackOf(path); isSave || filepath.Ext(path) == save.Suffix {
		read = readSave
	}
	h, err := read(cmd, f.from)
	if err != nil {
		return err
	}
	f.From, f.recipe = &sim.Origin{Name: filepath.Base(f.from), History: h}, h.Game.Rules.Recipe
	return nil
}

// readScript gives a `new` with no seed the batch's, so that every run starts from one position.
func (f *simFlags) readScript(cmd *cobra.Command, name string) (*history.History, error) {
	in, err := openInput(name, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	defer in.Close()
	s := script.Session{Seed: &f.Seed}
	if err := s.Run(name, in, script.Silent); err != nil {
		return nil, err
	}
	if s.History == nil {
		return nil, textfile.Problem{File: name, What: "starts no game", Fix: "begin it with `new`"}
	}
	return s.History, nil
}

// rulesOf loads a rule set. A save holds its own rule files, and they stand, so that a comparison is only of
// what it names.
func (f *simFlags) rulesOf(recipe game.Recipe) (*game.Rules, error) {
	if f.From == nil {
		return packs.Load(recipe)
	}
	own := f.From.History.Game.Rules
	if slices.Equal(recipe.With, tidied(own.With)) && slices.Equal(recipe.Commanders, tidied(own.Commanders)) {
		return own, nil
	}
	r, err := packs.Load(recipe)
	if err != nil {
		return nil, err
	}
	files := slices.Clone(r.Files)
	for i, file := range files {
		if j := slices.IndexFunc(own.Files, func(o game.File) bool { return o.Name == file.Name }); j >= 0 {
			files[i].Text = own.Files[j].Text
		}
	}
	r, err = packs.Compile(recipe, files)
	if err != nil {
		return nil, errors.Join(err, textfile.Problem{File: f.from, What: "its rules do not go with those compared"})
	}
	return r, nil
}

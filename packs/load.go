// Package packs reads TOML packs and overlays, and compiles them into a checked
// rule set. The built-in packs are embedded here.
package packs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

// Load reads a pack, lays its overlays on it in order, and checks the result.
// With problems in the files, the error is a textfile.Problems.
func Load(recipe game.Recipe) (*game.Rules, error) {
	pack, err := Find(cmp.Or(recipe.Pack, Default))
	if err != nil {
		return nil, err
	}
	defer pack.Close()
	return pack.load(recipe)
}

func (p *Pack) load(recipe game.Recipe) (*game.Rules, error) {
	files, err := p.Files()
	if err != nil {
		return nil, err
	}
	overlays, notes, err := p.stack(recipe.With)
	if err != nil {
		return nil, err
	}
	for _, o := range overlays {
		files = append(files, o.File)
	}
	r, err := build(recipe, files, p.parsed, p.commander)
	if err == nil {
		r.Notes = notes
	}
	return r, err
}

// stack reads overlays, and puts each after the one that it needs.
func (p *Pack) stack(with []string) (stack []Overlay, notes []string, err error) {
	if len(with) > MaxOverlays {
		return nil, nil, fmt.Errorf("there are more than %d overlays; merge some", MaxOverlays)
	}
	var waiting []Overlay
	var budget tomlfile.Budget
	for _, name := range with {
		o, err := p.Overlay(name)
		if err != nil {
			return nil, nil, err
		}
		if !slices.ContainsFunc(waiting, func(w Overlay) bool { return w.File.Name == o.File.Name }) {
			waiting = append(waiting, o)
			if err := budget.Spend(o.File.Name, o.File.Text); err != nil {
				return nil, nil, err
			}
		}
	}
	ready := func(o Overlay) bool {
		return o.Needs == "" || slices.ContainsFunc(stack, func(s Overlay) bool { return s.ID == o.Needs })
	}
	for i := slices.IndexFunc(waiting, ready); i >= 0; i = slices.IndexFunc(waiting, ready) {
		stack, waiting = append(stack, waiting[i]), slices.Delete(waiting, i, i+1)
	}
	for _, o := range waiting {
		notes = append(notes, names.Printable(fmt.Sprintf("%s changes nothing without %s.", o.ID, o.Needs)))
	}
	return stack, notes, nil
}

// Compile checks rule files, such as the copy in a save, and builds their rule set.
func Compile(recipe game.Recipe, files []game.File) (*game.Rules, error) {
	return build(recipe, files, nil, func(name string) (game.File, error) {
		return game.File{}, fmt.Errorf("the rule files lack the commander %s", names.Quote(name))
	})
}

// build compiles rule files, and finds any commander that is not among them.
func build(recipe game.Recipe, files []game.File, parsed tomlfile.Cache, find func(name string) (game.File, error)) (*game.Rules, error) {
	if len(files) == 0 {
		return nil, errors.New("there are no rule files")
	}
	checker := &tomlfile.Checker{Main: files[0].Name, Cache: parsed}
	var docs []*tomlfile.Doc
	for _, file := range files {
		if file.Commander == "" {
			docs = append(docs, checker.Parse(file.Name, file.Text))
		}
	}
	// Checks on what is left of a file that does not parse would only mislead.
	if err := checker.Err(); err != nil {
		return nil, err
	}
	file := tomlfile.Merge[packFile](checker, docs...)
	r := &game.Rules{Book: compile(checker, file), Recipe: recipe, Files: files}
	if err := checker.Err(); err != nil {
		return nil, err
	}
	if err := appoint(r, file.Game.Commander, find); err != nil {
		return nil, err
	}
	return r, nil
}

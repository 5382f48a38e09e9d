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
	"invader/internal/textfile"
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
	files, err := pack.Files()
	if err != nil {
		return nil, err
	}
	overlays, notes, err := pack.stack(recipe.With)
	if err != nil {
		return nil, err
	}
	for _, o := range overlays {
		files = append(files, o.File)
	}
	r, err := Compile(recipe, files)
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
	for _, name := range with {
		o, err := p.Overlay(name)
		if err != nil {
			return nil, nil, err
		}
		if !slices.ContainsFunc(waiting, func(w Overlay) bool { return w.File.Name == o.File.Name }) {
			waiting = append(waiting, o)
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
	if len(files) == 0 {
		return nil, errors.New("there are no rule files")
	}
	checker := &tomlfile.Checker{Main: files[0].Name}
	var docs []*tomlfile.Doc
	for _, file := range files {
		doc, err := tomlfile.Parse(file.Name, file.Text)
		if problem, ok := errors.AsType[textfile.Problem](err); ok {
			checker.Problems = append(checker.Problems, problem)
		}
		docs = append(docs, doc)
	}
	// Checks on what is left of a file that does not parse would only mislead.
	if err := checker.Err(); err != nil {
		return nil, err
	}
	book := compile(checker, tomlfile.Merge[packFile](checker, docs...))
	if err := checker.Err(); err != nil {
		return nil, err
	}
	return &game.Rules{Book: book, Recipe: recipe, Files: files}, nil
}

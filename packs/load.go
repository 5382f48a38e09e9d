// Package packs reads TOML packs and overlays, and compiles them into a checked
// rule set. The built-in packs are embedded here.
//
// A pack is a folder of rule files. An overlay is one file of changes that is laid on a pack, and a preset is
// one file that describes a commander. A shelf is a folder where those are found by name. An account tells
// the author of an overlay what it adds, replaces and keeps.
package packs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/packs/language"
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

// Plain loads the pack with no overlay, once.
func (p *Pack) Plain() (_ *game.Rules, err error) {
	if p.plain == nil {
		p.plain, err = p.load(game.Recipe{Pack: p.name})
	}
	return p.plain, err
}

func (p *Pack) load(recipe game.Recipe) (*game.Rules, error) {
	r, _, err := p.assemble(&tomlfile.Checker{}, recipe, false)
	return r, err
}

// assemble loads a pack, and accounts for the user's overlays, or for all.
func (p *Pack) assemble(checker *tomlfile.Checker, recipe game.Recipe, all bool) (*game.Rules, []account, error) {
	files, err := p.Files()
	if err != nil {
		return nil, nil, err
	}
	overlays, notes, err := p.stack(recipe.With)
	if err != nil {
		return nil, nil, err
	}
	checker.Cache = p.parsed
	if p.root != nil {
		checker.Peers = names.Each(slices.Values(files), func(f game.File) string { return f.Name })
	}
	for _, o := range overlays {
		files = append(files, o.File)
		if all || !shipped(o.File) {
			checker.Watched = append(checker.Watched, o.File.Name)
		}
	}
	r, err := build(recipe, files, checker, p.commander)
	if err != nil {
		return nil, nil, err
	}
	checker.Doubts = append(checker.Doubts, checker.Overruling...)
	notes = append(notes, names.Each(slices.Values(checker.Overruling), warning)...)
	var accounts []account
	for _, o := range overlays {
		if slices.Contains(checker.Watched, o.File.Name) {
			a := accountOf(o.File, checker)
			accounts = append(accounts, a)
			notes = append(notes, a.notes()...)
		}
	}
	for _, note := range notes {
		r.Notes = append(r.Notes, names.Printable(note))
	}
	return r, accounts, nil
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
		if err == nil {
			err = p.suits(o.File)
		}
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
	waiting = p.byEdition(waiting)
	ready := func(o Overlay) bool {
		return o.Needs == "" || slices.ContainsFunc(stack, func(s Overlay) bool { return s.ID == o.Needs })
	}
	for slices.ContainsFunc(waiting, ready) {
		i := slices.IndexFunc(waiting, ready)
		stack = append(stack, waiting[i])
		waiting = slices.Delete(waiting, i, i+1)
	}
	for _, o := range waiting {
		notes = append(notes, fmt.Sprintf("%s changes nothing without %s.", o.ID, o.Needs))
	}
	return stack, notes, Choices(stack).together()
}

// Compile checks rule files, such as the copy in a save, and builds their rule set.
func Compile(recipe game.Recipe, files []game.File) (*game.Rules, error) {
	return build(recipe, files, &tomlfile.Checker{}, func(name string) (game.File, error) {
		return game.File{}, fmt.Errorf("the rule files lack the commander %s", names.Quote(name))
	})
}

func parse(checker *tomlfile.Checker, file game.File) *tomlfile.Doc {
	if file.Inherited || isCommon(file) {
		return checker.ParseBuiltIn(file.Name, file.Text)
	}
	return checker.Parse(file.Name, file.Text)
}

// fileFinder reads a commander's preset by its name.
type fileFinder = func(name string) (game.File, error)

// build compiles rule files, and finds any commander that is not among them.
func build(recipe game.Recipe, files []game.File, checker *tomlfile.Checker, find fileFinder) (*game.Rules, error) {
	if len(files) == 0 {
		return nil, errors.New("there are no rule files")
	}
	checker.Main, checker.Exact = files[0].Name, tomlfile.Keys[language.File]()
	var docs []*tomlfile.Doc
	for _, file := range files {
		if file.Commander == "" && !file.Inherited {
			docs = append(docs, parse(checker, file))
		}
	}
	if len(checker.Problems) == 0 {
		checker.Without = doneWithout(docs)
	}
	if len(checker.Problems) == 0 && !slices.Contains(checker.Without, boardPart) {
		inherited := inheritance(docs, files)
		// They go before any commander's, so that a save's files keep the order that they were first loaded in.
		files = slices.DeleteFunc(slices.Clone(files), func(f game.File) bool { return f.Inherited })
		files = slices.Insert(files, len(docs), inherited...)
		for i, file := range inherited {
			docs = slices.Insert(docs, i, parse(checker, file))
		}
	}
	// Checks on what is left of a file that does not parse would only mislead.
	if err := checker.Err(); err != nil {
		return nil, err
	}
	r, file := compile(checker, docs)
	r.Recipe, r.Files = recipe, files
	if len(checker.Problems) > 0 {
		blame(checker, files, docs)
		return nil, checker.Err()
	}
	r.Replaced = replacedOrders(docs)
	for i := range r.Factions {
		r.Complete(&r.Factions[i])
	}
	if err := appoint(r, file.Game.Commander, find); err != nil {
		return nil, err
	}
	return r, nil
}

package packs

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
)

// Report is what checking some files found.
type Report struct {
	Sound    []string // a line for each thing that has no problem
	Problems []error  // each one once, though many things may share it

	seen   map[string]bool
	pack   string // that overlays are laid on
	chosen bool   // whether the user named that pack
}

// Check checks packs, overlays and commander presets, by name or path. An
// overlay is laid on the pack named before it, or else on base, or else on the
// one that it belongs to. With no names, it checks all that is built in or in the user's folder.
func Check(base string, all []string) *Report {
	r := &Report{seen: map[string]bool{}, pack: cmp.Or(base, Default), chosen: base != ""}
	if len(all) == 0 {
		r.everything()
	}
	for _, name := range all {
		r.named(name)
	}
	return r
}

func (r *Report) fail(err error) {
	found := []error{err}
	if problems, ok := errors.AsType[textfile.Problems](err); ok {
		found = nil
		for _, p := range problems {
			found = append(found, p)
		}
	}
	for _, problem := range found {
		if text := problem.Error(); !r.seen[text] {
			r.seen[text], r.Problems = true, append(r.Problems, problem)
		}
	}
}

func (r *Report) pass(subject, template string, args ...any) {
	if line := names.Printable(subject + ": ok, " + fmt.Sprintf(template, args...)); !r.seen[line] {
		r.seen[line], r.Sound = true, append(r.Sound, line)
	}
}

// in does something with an open pack.
func (r *Report) in(pack string, do func(*Pack)) {
	p, err := Find(pack)
	if err != nil {
		r.fail(err)
		return
	}
	defer p.Close()
	do(p)
}

func (r *Report) everything() {
	if r.chosen {
		r.wholePack(r.pack)
	} else {
		for _, pack := range Names() {
			r.wholePack(pack)
		}
	}
	r.in(r.pack, func(p *Pack) {
		for _, s := range p.shelves(overlayFolder)[1:] {
			for _, id := range shelved([]shelf{s}) {
				r.overlay(r.pack, id)
			}
		}
	})
	r.hidden()
}

// hidden reports the user's packs and overlays that built-in ones of the same name keep from being used.
func (r *Report) hidden() {
	ours, _ := listing(builtIn, ".", "")
	r.clashes(packFolder, "", ours)
	for _, pack := range ours {
		r.in(pack, func(p *Pack) {
			shelves := p.shelves(overlayFolder)
			r.clashes(overlayFolder, ".toml", shelved(shelves[:len(shelves)-1]))
		})
	}
}

func (r *Report) clashes(folder, suffix string, taken []string) {
	ids, files := listing(os.DirFS(UserDir()), folder, suffix)
	for i, id := range ids {
		if slices.Contains(taken, id) {
			r.fail(textfile.Problem{File: filepath.Join(UserDir(), files[i]), What: "has a built-in name, so that name never finds it", Fix: "rename it"})
		}
	}
}

func (r *Report) named(name string) {
	info, err := os.Stat(name)
	isFile := err == nil && !info.IsDir()
	owner := r.ownerOf(names.Fold(name))
	switch {
	case slices.Contains(Names(), names.Fold(name)) || err == nil && !isFile && owner == "":
		r.choose(name)
	case isFile && holdsPack(filepath.Dir(name)):
		r.choose(folderOf(name))
	case isFile && !r.chosen && filepath.Base(filepath.Dir(name)) == overlayFolder && holdsPack(filepath.Dir(filepath.Dir(name))):
		r.overlay(folderOf(filepath.Dir(name)), name)
	case isFile || owner != "":
		r.overlay(cmp.Or(owner, r.pack), name)
	default:
		known := Names()
		r.in(r.pack, func(p *Pack) { known = append(known, p.OverlayNames()...) })
		r.fail(fmt.Errorf("there is no pack, overlay, commander or file %s; %s", names.Quote(name), names.Suggest(names.Fold(name), known)))
	}
}

// folderOf is the folder that holds a file, spelled so that it is not taken for a built-in pack.
func folderOf(name string) string { return filepath.Dir(name) + string(filepath.Separator) }

func holdsPack(dir string) bool {
	ids, _ := listing(os.DirFS(dir), ".", ".toml")
	return slices.Contains(ids, mainID)
}

// ownerOf is the pack that has an overlay of some name, if any has.
func (r *Report) ownerOf(id string) (owner string) {
	candidates := []string{r.pack}
	if !r.chosen {
		candidates = append(candidates, Names()...)
	}
	for _, pack := range candidates {
		if p, err := Find(pack); err == nil {
			has := slices.Contains(shelved(p.shelves(overlayFolder)), id)
			if p.Close(); has {
				return pack
			}
		}
	}
	return ""
}

func (r *Report) choose(pack string) {
	r.pack, r.chosen = pack, true
	r.wholePack(pack)
}

// wholePack checks a pack, and each overlay in its folder.
func (r *Report) wholePack(name string) {
	r.in(name, func(p *Pack) {
		if rules, err := Load(game.Recipe{Pack: name}); err != nil {
			r.fail(err)
		} else {
			r.pass(p.described(), "%s", contents(rules))
		}
		for _, id := range shelved(p.shelves(overlayFolder)[:1]) {
			r.lay(name, p, id)
		}
	})
}

// described tells a built-in pack from a folder of the same name.
func (p *Pack) described() string {
	if p.root == nil {
		return p.Dir + " (built in)"
	}
	return p.Dir
}

func contents(r *game.Rules) string {
	return names.And([]string{
		r.Words.Count(len(r.Factions), "faction"), r.Words.Count(len(r.Units)-1, "unit"),
		r.Words.Count(len(r.Tiles), "planet"), names.Count(len(r.Deck.Cards), "card", "cards"),
	})
}

// overlay checks an overlay on a pack, or on the one that it is for if the user named none.
func (r *Report) overlay(pack, name string) {
	r.in(pack, func(p *Pack) {
		if o, err := p.Overlay(name); err == nil && o.Pack != "" && !r.chosen {
			r.in(o.Pack, func(own *Pack) { r.lay(o.Pack, own, name) })
		} else {
			r.lay(pack, p, name)
		}
	})
}

func (r *Report) lay(pack string, p *Pack, name string) {
	with, file, err := p.withNeeds(name)
	if err == nil {
		_, err = Load(game.Recipe{Pack: pack, With: with})
	}
	if err != nil {
		r.fail(err)
		return
	}
	on := p.described()
	if len(with) > 1 {
		on += " with " + names.And(with[1:])
	}
	r.pass(file, "on %s", on)
}

// withNeeds is an overlay, then the one that it needs, and so on; and the first one's file.
func (p *Pack) withNeeds(name string) (with []string, file string, err error) {
	var chain []string
	for {
		o, err := p.Overlay(name)
		if err != nil {
			return nil, "", err
		}
		with, chain, file = append(with, name), append(chain, o.ID), cmp.Or(file, o.File.Name)
		if o.Needs == "" {
			return with, file, nil
		}
		if slices.Contains(chain, o.Needs) {
			return nil, "", o.needsProblem("overlays cannot need each other in a loop", "take needs out of one")
		}
		if name = p.needed(o); name == "" {
			return nil, "", o.needsProblem("there is no overlay "+names.Quote(o.Needs), names.Suggest(o.Needs, p.OverlayNames()))
		}
	}
}

// needed finds the overlay that another needs: by its name, or else beside that one.
func (p *Pack) needed(o Overlay) string {
	if slices.Contains(shelved(p.shelves(overlayFolder)), o.Needs) {
		return o.Needs
	}
	dir := filepath.Dir(o.File.Name)
	if ids, files := listing(os.DirFS(dir), ".", ".toml"); slices.Contains(ids, o.Needs) {
		return filepath.Join(dir, files[slices.Index(ids, o.Needs)])
	}
	return ""
}

func (o Overlay) needsProblem(what, fix string) error {
	return textfile.Problem{File: o.File.Name, Line: o.needsLine, What: what, Fix: fix}
}

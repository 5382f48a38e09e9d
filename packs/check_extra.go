package packs

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

// preset checks a commander preset against a pack's roles.
func (r *Report) preset(p *Pack, name string) {
	file, err := p.commander(name)
	var rules *game.Rules
	if err == nil {
		rules, err = p.Plain()
	}
	checker := &tomlfile.Checker{}
	var preset *commander.Preset
	if err == nil {
		preset, err = loadPreset(checker, file, rules.Book, true)
	}
	if err != nil {
		r.fail(err)
		return
	}
	r.pass(file.Name, "a commander for %s", p.described())
	preset.DoubtUnread(checker, rules.Book)
	r.warn(checker.Doubts)
}

// overlay checks an overlay on a pack, or on the one that it says it is for if the user named none.
func (r *Report) overlay(p *Pack, name string) {
	o, err := p.Overlay(name)
	inPack := slices.Contains(shelved(ownShelf(p.shelves(overlayFolder))), name)
	if err == nil && o.Pack != "" && !r.chosen && !inPack {
		r.in(o.Pack, func(own *Pack) { r.lay(own, name) })
	} else {
		r.lay(p, name)
	}
}

func (r *Report) lay(p *Pack, name string) {
	with, file, err := p.withNeeds(name)
	var accounts []account
	checker := &tomlfile.Checker{}
	if err == nil {
		_, accounts, err = p.assemble(checker, game.Recipe{Pack: p.name, With: with}, true)
	}
	if err != nil {
		r.fail(err)
		return
	}
	on := p.described()
	if len(with) > 1 {
		on += " with " + names.And(with[1:])
	}
	if !r.pass(file, "on %s", on) {
		return
	}
	a := accounts[len(accounts)-1] // it is laid after those that it needs
	if !shipped(a.file) || !r.sweeping {
		for _, line := range slices.Concat(a.deeds, a.questions) {
			r.tell("  " + names.Printable(line))
		}
	}
	if !isCommon(a.file) { // what it leaves unused in the pack is no fault of the pack's
		r.warn(checker.Doubts)
	}
}

// withNeeds is an overlay, then the one that it needs, and so on; and the first one's file.
func (p *Pack) withNeeds(name string) (with []string, file string, err error) {
	var chain []string
	for {
		o, err := p.Overlay(name)
		if err != nil {
			return nil, "", err
		}
		with = append(with, name)
		chain = append(chain, o.ID)
		file = cmp.Or(file, o.File.Name)
		if o.Needs == "" {
			return with, file, nil
		}
		if slices.Contains(chain, o.Needs) {
			return nil, "", o.needsProblem("overlays cannot need each other in a loop", "take needs out of one")
		}
		name = p.needed(o)
		if name == "" {
			return nil, "", o.needsProblem("there is no overlay "+names.Quote(o.Needs),
				names.Suggest(o.Needs, p.OverlayNames()))
		}
	}
}

// needed finds the overlay that another needs: by its name, or else beside that one.
func (p *Pack) needed(o Overlay) string {
	if slices.Contains(shelved(p.shelves(overlayFolder)), o.Needs) {
		return o.Needs
	}
	dir := filepath.Dir(o.File.Name)
	if file, ok := listed(os.DirFS(dir), ".", ".toml", o.Needs); ok {
		return filepath.Join(dir, file)
	}
	return ""
}

func (o Overlay) needsProblem(what, fix string) error {
	return textfile.Problem{File: o.File.Name, Line: o.needsLine, What: what, Fix: fix}
}

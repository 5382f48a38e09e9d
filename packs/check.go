package packs

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// Report is what checking some files found.
type Report struct {
	Problems []error // each one once, though many things may share it

	tell     func(line string)
	seen     map[string]bool
	pack     string // that overlays are laid on
	chosen   bool   // whether the user named that pack
	sweeping bool   // through a folder, where the built-in overlays need no account
}

// Check checks packs, overlays and commander presets, by name or path. An
// overlay or a preset is tried on the pack named before it, or else on base, or else on the
// one that it belongs to. With no names, it checks all that is built in or in the user's folder.
// It tells a line as soon as a thing is found to have no problem, and indented ones for warnings and accounts.
func Check(base string, all []string, tell func(line string)) *Report {
	r := &Report{tell: tell, seen: map[string]bool{}, pack: cmp.Or(base, Default), chosen: base != ""}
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
			r.seen[text] = true
			r.Problems = append(r.Problems, problem)
		}
	}
}

// pass notes that something is sound, and tells whether that is news.
func (r *Report) pass(subject, template string, args ...any) bool {
	line := names.Printable(subject + ": ok, " + fmt.Sprintf(template, args...))
	if r.seen[line] {
		return false
	}
	r.seen[line] = true
	r.tell(line)
	return true
}

// warn notes each doubt once, under the first thing that it was found in.
func (r *Report) warn(doubts textfile.Problems) {
	byLine := func(a, b textfile.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) }
	for _, doubt := range slices.SortedStableFunc(slices.Values(doubts), byLine) {
		if line := "  " + warning(doubt); !r.seen[line] {
			r.seen[line] = true
			r.tell(line)
		}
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
	p.parsed = tomlfile.Cache{}
	do(p)
}

// extra is a kind of file that goes with a pack: an overlay or a preset.
type extra struct {
	folder string
	check  func(r *Report, p *Pack, name string)
}

var (
	overlayExtra = extra{overlayFolder, (*Report).overlay}
	presetExtra  = extra{commanderFolder, (*Report).preset}
	extras       = []extra{overlayExtra, presetExtra}
)

// each checks all the files of some kinds on some of a pack's shelves.
func (r *Report) each(p *Pack, some func([]shelf) []shelf, kinds ...extra) {
	r.sweeping = true
	defer func() { r.sweeping = false }()
	for _, x := range kinds {
		for _, id := range shelved(some(p.shelves(x.folder))) {
			x.check(r, p, id)
		}
	}
}

func (r *Report) everything() {
	all := Names()
	if r.chosen {
		all = []string{r.pack}
	}
	for _, pack := range all {
		r.wholePack(pack)
	}
	r.in(r.pack, func(p *Pack) {
		if p.HasBoard() {
			r.each(p, sharedShelves, extras...)
		}
	})
	r.hidden()
}

// hidden reports the user's files that built-in ones of the same name keep from being used.
func (r *Report) hidden() {
	r.clashes(packFolder, "", BuiltIn())
	r.clashes(commanderFolder, ".toml", []string{commander.Classic})
	for _, pack := range BuiltIn() {
		r.in(pack, func(p *Pack) {
			for _, x := range extras {
				r.clashes(x.folder, ".toml", shelved(givenShelves(p.shelves(x.folder))))
			}
		})
	}
}

func (r *Report) clashes(folder, suffix string, taken []string) {
	ids, files := listing(os.DirFS(UserDir()), folder, suffix)
	for i, id := range ids {
		if slices.Contains(taken, id) {
			r.fail(textfile.Problem{
				File: filepath.Join(UserDir(), files[i]), What: "has a built-in name, so that name never finds it",
				Fix: "rename it",
			})
		}
	}
}

func (r *Report) choose(pack string) {
	r.pack = pack
	r.chosen = true
	r.wholePack(pack)
}

// wholePack checks a pack, each overlay and preset in its folder, and the overlays that serve every pack.
func (r *Report) wholePack(name string) {
	r.in(name, func(p *Pack) {
		checker := &tomlfile.Checker{}
		rules, _, err := p.assemble(checker, game.Recipe{Pack: name}, false)
		if err != nil {
			r.fail(err)
		} else {
			r.pass(p.described(), "%s", contents(rules))
			r.warn(checker.Doubts)
		}
		r.each(p, ownShelf, extras...)
		if err == nil && rules.HasBoard() {
			r.each(p, commonShelf, overlayExtra)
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

// contents counts the parts that a pack has.
func contents(r *game.Rules) string {
	var parts []string
	count := func(n int, noun string) {
		if n > 0 {
			parts = append(parts, names.Count(n, noun, noun+"s"))
		}
	}
	p, cards := r.Program, len(r.Deck.Cards)
	for _, deck := range p.Decks {
		cards += len(deck.Cards)
	}
	if r.HasBoard() {
		parts = []string{
			r.Words.Count(len(r.Factions), "faction"), r.Words.Count(len(r.Units)-1, "unit"),
			r.Words.Count(len(r.Tiles), "planet"),
		}
	}
	if p.Turn != nil {
		parts = append(parts, "a turn")
	}
	count(len(p.Members(lang.Area)), "area")
	count(cards, "card")
	count(len(p.Counters)-len(p.Options()), "counter")
	count(len(p.Options()), "option")
	count(len(p.Actions), "action")
	count(len(p.Endings), "ending")
	return names.And(parts)
}

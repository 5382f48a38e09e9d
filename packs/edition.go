package packs

import (
	"cmp"
	"reflect"
	"slices"

	"invader/internal/game"
	"invader/rules/combat"
)

// EditionOf is a saved game's recipe, loaded with the edition that has that game's deck and combat rows.
// It is nil if no edition has them.
func EditionOf(saved *game.Rules) *game.Rules {
	pack, err := Find(cmp.Or(saved.Pack, Default))
	if err != nil {
		return nil
	}
	defer pack.Close()
	for _, id := range pack.OverlayNames() {
		o, _ := pack.Overlay(id) // a broken one is no edition
		if o.Kind != Edition || o.Needs != "" || slices.Contains(saved.With, id) {
			continue
		}
		recipe := saved.Recipe
		recipe.With = append(slices.Clone(saved.With), id)
		if r, err := pack.load(recipe); err == nil && sameTables(r, saved) {
			return r
		}
	}
	return nil
}

func sameTables(a, b *game.Rules) bool {
	sameRows := func(x, y combat.Profile) bool { return reflect.DeepEqual(x.Front, y.Front) }
	return reflect.DeepEqual(a.Deck, b.Deck) && slices.EqualFunc(a.Combat.Profiles, b.Combat.Profiles, sameRows)
}

// byEdition puts editions first, so that all other rows are laid on theirs. An edition may have its own form of
// a built-in overlay, named EDITION-OVERLAY. That follows the overlay if it needs it, and otherwise takes its place.
func (p *Pack) byEdition(overlays []Overlay) []Overlay {
	var editions, rest []Overlay
	for _, o := range overlays {
		if o.Kind == Edition {
			editions = append(editions, o)
		}
	}
	for _, o := range overlays {
		older, found := p.olderForm(o, editions)
		switch {
		case o.Kind == Edition:
		case !found:
			rest = append(rest, o)
		case older.Needs == o.ID:
			rest = append(rest, o, older)
		default:
			o.File = older.File
			rest = append(rest, o)
		}
	}
	return append(editions, rest...)
}

func (p *Pack) olderForm(o Overlay, editions []Overlay) (Overlay, bool) {
	for _, edition := range editions {
		if older, err := p.Overlay(edition.ID + "-" + o.ID); err == nil && shipped(o.File) {
			return older, true
		}
	}
	return Overlay{}, false
}

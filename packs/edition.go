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

// byEdition puts editions first, so that all other rows are laid on theirs. Where an edition has its own form
// of a built-in overlay, named EDITION-OVERLAY, that file takes the overlay's place.
func (p *Pack) byEdition(overlays []Overlay) []Overlay {
	var editions, rest []Overlay
	for _, o := range overlays {
		if o.Kind == Edition {
			editions = append(editions, o)
		} else {
			rest = append(rest, o)
		}
	}
	for _, edition := range editions {
		for i, o := range rest {
			if older, err := p.Overlay(edition.ID + "-" + o.ID); err == nil && shipped(o.File) {
				rest[i].File = older.File
			}
		}
	}
	return append(editions, rest...)
}
